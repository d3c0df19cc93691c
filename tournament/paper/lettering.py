"""Breaking text into lines that fit."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tournament.paper.fonts import ems
from tournament.text import clean

SMALLEST = 7.0
START, CENTRE, END = 0.0, 0.5, 1.0
_SLACK = 0.01  # for rounding, in points


class Style(NamedTuple):
    size: float = 9
    bold: bool = False
    grey: float = 0
    across: float = START
    down: float = CENTRE

    @property
    def leading(self) -> float:
        return 1.18 * self.size

    def width(self, text: str) -> float:
        return ems(text, self.bold) * self.size

    def height(self, text: str, width: float) -> float:
        return len(wrap(text, self, width)) * self.leading


@lru_cache(maxsize=4096)
def wrap(text: str, style: Style, width: float) -> tuple[str, ...]:
    """Lines break at a newline, between words, and inside a word that is longer than a line."""
    return tuple(line for part in text.split("\n") for line in _lines(clean(part), style, width + _SLACK))


def fit(text: str, style: Style, width: float, height: float) -> tuple[Sequence[str], Style]:
    """The whole text, at the largest size up to the style's. If even the smallest is too large, its two ends."""
    while text and style.size > SMALLEST:
        lines = wrap(text, style, width)
        if len(lines) * style.leading <= height + _SLACK and not _splits_a_word(text, lines):
            return lines, style
        style = style._replace(size=max(SMALLEST, style.size * 0.92))
    room, kept = max(1, int((height + _SLACK) / style.leading)), len(text) // 2
    lines = wrap(text, style, width)
    while len(lines) > room and kept:
        kept = kept * 9 // 10
        lines = wrap(f"{text[:kept]}…{text[len(text) - kept :]}", style, width)
    return lines, style


def _splits_a_word(text: str, lines: Sequence[str]) -> bool:
    return len(lines) > 1 and sum(len(line.split()) for line in lines) > len(clean(text).split())


def _lines(text: str, style: Style, width: float) -> Iterator[str]:
    line, used = "", 0.0
    for word in text.split():
        if line and (longer := used + style.width(" ") + style.width(word)) <= width:
            line, used = f"{line} {word}", longer
            continue
        if line:
            yield line
        *full, line = _pieces(word, style, width)
        yield from full
        used = style.width(line)
    if line:
        yield line


def _pieces(word: str, style: Style, width: float) -> list[str]:
    if style.width(word) <= width:
        return [word]
    pieces, used = [""], 0.0
    for letter in word:
        used += style.width(letter)
        if used > width and pieces[-1]:
            pieces.append("")
            used = style.width(letter)
        pieces[-1] += letter
    return pieces
