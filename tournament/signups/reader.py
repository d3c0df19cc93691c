"""Sends a file or a paste to the reader for its kind."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from tournament.signups.chat import read_chat
from tournament.signups.checks import conclude
from tournament.signups.decoding import decode, mend
from tournament.signups.delimited import table_in
from tournament.signups.drafts import Findings
from tournament.signups.files import refuse_markup, workbook_suffix
from tournament.signups.headers import find_header
from tournament.signups.limits import MAX_LINES, check_size, too_many_rows
from tournament.signups.reading import Column, Reading, Unreadable
from tournament.signups.rows import Row, width
from tournament.signups.tables import read_table
from tournament.signups.words import Section, plain, section_of
from tournament.signups.workbooks import sheets
from tournament.text import clean


def read(data: bytes | str, *, side_size: int | None = 2, columns: Mapping[int, Column] | None = None) -> Reading:
    """Reads a file's bytes or pasted text.

    `side_size` is the number of players in an entry, or None to work it out. `columns` gives roles, by
    index, in place of those recognised. Raises Unreadable if there is nothing to preview.
    """
    if side_size not in (None, 1, 2, 3):
        raise ValueError(f"side_size must be 1, 2, 3 or None, not {side_size!r}")
    check_size(len(data))
    if isinstance(data, bytes) and (suffix := workbook_suffix(data)):
        found = _read_workbook(sheets(data, suffix), side_size, columns or {})
    else:
        found = _read_text(mend(data if isinstance(data, str) else decode(data)), side_size, columns or {})
    reading = conclude(found, side_size)
    if not reading.entries and not reading.blocked and not (columns or reading.doubts):
        raise Unreadable(_("The list is empty: it has no entries. Write one to a line, such as “1. João e Zé”."))
    return reading


def _read_text(text: str, side_size: int | None, columns: Mapping[int, Column]) -> Findings:
    refuse_markup(text)
    end = text.find("\n", len(text.rstrip(' \t\n,;"')))  # Excel may save a million rows of bare separators
    text = text if end < 0 else text[:end]
    if text.count("\n") > MAX_LINES:
        raise too_many_rows()
    if rows := table_in(text, side_size):
        return _read_rows(rows, side_size, columns)
    return read_chat(enumerate(text.split("\n"), 1), side_size)


def _read_rows(rows: list[Row], side_size: int | None, columns: Mapping[int, Column]) -> Findings:
    if width(rows) == 1:
        return read_chat(((row.line, " / ".join("".join(row.raw).strip().split("\n"))) for row in rows), side_size)
    return read_table(rows, side_size, columns)


def _read_workbook(book: dict[str, list[Row]], side_size: int | None, columns: Mapping[int, Column]) -> Findings:
    """Reads the sheet likeliest to be the list, and any that is named as the waiting list."""
    if not book:
        return Findings()
    main = max(book, key=lambda name: _promise(name, book[name], side_size))
    found = _read_rows(book.pop(main), side_size, columns)
    for name, rows in book.items():
        if section_of(name) is Section.WAITING:
            waiting = _read_rows(rows, side_size, {})
            for draft in waiting.drafts:
                draft.waiting = True
            found.drafts += waiting.drafts
            found.doubts += waiting.doubts
            found.skipped += waiting.skipped
        else:
            message = _("The sheet “%(other)s” was not read, only “%(main)s”. To import it, copy and paste its cells.")
            found.remark(0, "", message % {"other": clean(name), "main": clean(main)})
    return found


def _promise(name: str, rows: list[Row], side_size: int | None) -> tuple[bool, ...]:
    top = _read_rows(rows[:100], side_size, {})
    entries = [draft for draft in top.drafts if len(draft.players) == top.size]
    return (
        bool(entries),
        section_of(name) in (None, Section.ENTRIES),
        any(word in plain(name) for word in ("inscri", "resposta", "response", "entries", "sign", "dupla", "equipe")),
        top.size > 1,
        find_header(rows) is not None,
    )
