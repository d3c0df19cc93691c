"""Strips a chat's lines of what the app and the typist put around the words."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from unicodedata import numeric

from tournament.signups.phrases import EMOJI
from tournament.signups.rows import gather

_DATE = r"\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{2,4})?"
_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?| da \w+)?"
_STAMP = re.compile(
    rf"\[(?:{_DATE},? {_TIME}|{_TIME}(?:,? {_DATE})?)\] ?(?:[^:]{{1,60}}:)?|{_DATE},? {_TIME} - [^:]{{1,60}}:",
    re.IGNORECASE,
)
_EDITED = re.compile(r"<(?:mensagem editada|esta mensagem foi editada|this message was edited)>", re.IGNORECASE)
_KEYCAPS = re.compile("^\\W*?((?:[0-9]\ufe0f?\u20e3\ufe0f?|🔟)+)")
_CIRCLED = re.compile("^[①-⑳❶-❿➀-➓]")
_NUMBER = re.compile(
    r"(?:(?:dupla|equipe|trio|time|team|vaga|n[º°o]?\.?) ?|[#(\[])?(\d{1,4})(?!\d|[/:.,]\d|h\b|h\d|hs\b)"
    r"(?:[ºª°]|[oa]\b(?= dupla))?(?: dupla\b)?(?:[ .):\]\-–—=>]+|$|(?=(?-i:[A-ZÀ-Ý][a-zà-ÿ])))",
    re.IGNORECASE,
)
_BULLET = re.compile(r"[-–—•·‣⁃>]+ ?|\* ")
_STRUCK = re.compile(r"~+([^~]+)~+")
_STYLE = re.compile(r"[*`]|(?<![^\W_])_+|_+(?![^\W_])")


@dataclass(frozen=True)
class ChatLine:
    number: int
    text: str
    body: str  # the words, less the timestamp, the slot's number or bullet, and whatever is struck through
    slot: int | None
    bulleted: bool
    struck: bool

    @property
    def marked(self) -> bool:
        return self.slot is not None or self.bulleted


def chat_lines(texts: Iterable[tuple[int, str]]) -> list[ChatLine]:
    rows = gather((number, [_keycaps_as_digits(text)]) for number, text in texts if text.strip())
    lines = [_chat_line(row.line, row.text) for row in rows]
    slots = {line.slot for line in lines}
    return [replace(line, body=line.text, slot=None) if _number_is_a_name(line, slots) else line for line in lines]


def _number_is_a_name(line: ChatLine, slots: set[int | None]) -> bool:
    """A number with no punctuation and no neighbour in the count, as in "7 Belo"."""
    if line.slot is None or line.slot == 1 or not re.match(r"[1-9]\d* \w", line.text):
        return False
    return slots.isdisjoint({line.slot - 2, line.slot - 1, line.slot + 1})


def _keycaps_as_digits(text: str) -> str:
    text = _CIRCLED.sub(lambda digit: f"{int(numeric(digit[0]))}. ", text)
    return _KEYCAPS.sub(lambda caps: re.sub(r"\D", "", caps[1].replace("🔟", "10")) + ". ", text)


def _chat_line(number: int, text: str) -> ChatLine:
    stamp = _STAMP.match(text)
    body = _keycaps_as_digits(_EDITED.sub("", text[stamp.end() if stamp else 0 :]).strip())
    if re.fullmatch(r'"([^"]|"")*"', body):  # a spreadsheet of one column, saved as CSV
        body = body[1:-1].replace('""', '"')
    bullet = _BULLET.match(body)
    body = _STYLE.sub("", body[bullet.end() if bullet else 0 :]).strip()
    icon = EMOJI.match(body)
    start = re.match(rf"(?:{EMOJI.pattern})?[ ~]*", body)
    at = start.end() if start else 0
    slot = _NUMBER.match(body, at)
    if slot:
        body = body[:at] + body[slot.end() :]
    kept = _STRUCK.sub(" ", body).strip()
    return ChatLine(number, text, kept, int(slot[1]) if slot else None, bool(bullet or icon), kept != body.strip())
