"""Which font prints each letter. With `press`, this is all that knows ReportLab."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from threading import RLock
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

from tournament.paper.right_to_left import as_drawn

UNKNOWN = "?"
_LOOK_ALIKES = dict(zip("★☆✩✓✗✘♡♤♧♢", "⭐⭐⭐✔✖✖♥♠♣♦", strict=True))
_SKIN_TONES = range(0x1F3FB, 0x1F400)
# Too large to ship. Every PDF reader has a stand-in for these, each of which covers one old encoding.
_READERS_FONTS = {"shift_jis": "HeiseiKakuGo-W5", "gbk": "STSong-Light", "euc_kr": "HYGothic-Medium"}
_font_files = RLock()  # ReportLab keeps one read position for each, whichever thread is using it


class _Embedded(TTFont):
    def addObjects(self, doc: Any) -> None:  # noqa: N802
        """ReportLab names an emoji by its code point where PDF wants UTF-16, which would garble search and copy."""
        face: Any = self.face
        with _font_files:
            for subset in self.state[doc].subsets:
                for index, code in enumerate(subset):
                    if code > 0xFFFF:
                        subset[index] = pair = int.from_bytes(chr(code).encode("utf-16-be"))
                        face.charToGlyph[pair], face.charWidths[pair] = face.charToGlyph[code], face.charWidths[code]
            super().addObjects(doc)


def runs(text: str, bold: bool) -> list[tuple[str, str]]:
    """The text as (font, letters), with no letter that its font lacks."""
    glyphs = (glyph for letter in as_drawn(text) for glyph in _glyphs(letter, bold))
    return [(font, "".join(letter for _, letter in run)) for font, run in groupby(glyphs, lambda glyph: glyph[0])]


@lru_cache(maxsize=20_000)
def ems(text: str, bold: bool) -> float:
    """The text's width at a size of one point."""
    return sum(pdfmetrics.stringWidth(letters, font, 1) for font, letters in runs(text, bold))


def main_font(bold: bool) -> str:
    return str(next(_embedded_fonts(bold)).fontName)


@lru_cache(maxsize=20_000)
def _glyphs(letter: str, bold: bool) -> tuple[tuple[str, str], ...]:
    if _is_invisible(letter):
        return ()
    letter = _LOOK_ALIKES.get(letter, letter)
    if font := next(_fonts_with(letter, bold), None):
        return ((font, letter),)
    if (plain := unicodedata.normalize("NFKC", letter)) != letter:  # such as the ornate alphabets of chat nicknames
        return tuple(glyph for part in plain for glyph in _glyphs(part, bold))
    return ((main_font(bold), UNKNOWN),)


def _is_invisible(letter: str) -> bool:
    is_selector = unicodedata.name(letter, "").startswith("VARIATION SELECTOR")
    return is_selector or unicodedata.category(letter) in {"Cc", "Cf", "Cs"} or ord(letter) in _SKIN_TONES


def _fonts_with(letter: str, bold: bool) -> Iterator[str]:
    for font in _embedded_fonts(bold):
        if font.face.charToGlyph.get(ord(letter)):
            yield font.fontName
    for encoding, name in _READERS_FONTS.items():
        if letter.encode(encoding, "ignore"):
            pdfmetrics.registerFont(UnicodeCIDFont(name))
            yield name


def _embedded_fonts(bold: bool) -> Iterator[_Embedded]:
    """Roboto, and then Noto's emoji, symbols and scripts, each read only if it comes to that."""
    yield _load("font_roboto", "files/Roboto-Bold.ttf" if bold else "files/Roboto-Regular.ttf")
    for name in sorted(file.name for file in files("manimgx_fonts").iterdir()):
        if name.endswith(".ttf") and "Italic" not in name:
            yield _load("manimgx_fonts", name)


@cache
def _load(package: str, name: str) -> _Embedded:
    with _font_files, files(package).joinpath(name).open("rb") as file:
        font = _Embedded(name, file)
        pdfmetrics.registerFont(font)
    return font
