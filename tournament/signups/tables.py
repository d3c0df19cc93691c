"""Reads the entries in a table."""

import re
from collections.abc import Mapping

from django.utils.translation import gettext as _

from tournament.signups.chat_lines import chat_lines
from tournament.signups.drafts import Draft, Findings, usual_size
from tournament.signups.headers import header_score, is_label, role_of
from tournament.signups.layout import Layout, lay_out
from tournament.signups.notes import is_yes, says_paid, take_note, without_notes
from tournament.signups.phrases import EMOJI, is_side, parse, split_players
from tournament.signups.reading import Column, TableColumn
from tournament.signups.rows import Row
from tournament.signups.words import Section, is_chatter, is_empty, is_figure, plain, section_of
from tournament.text import clean

_SAMPLES = 3
_TOTAL = re.compile(r"(sub ?)?(total|totais|soma)( geral| de \w+| arrecadado| pago)?[ r\d]*( duplas| inscrit\w+)?")


def read_table(rows: list[Row], side_size: int | None, chosen: Mapping[int, Column]) -> Findings:
    layout = lay_out(rows, side_size, chosen)
    found = Findings(
        columns=[TableColumn(f.index, f.header, tuple(f.values[:_SAMPLES]), f.role) for f in layout.fields]
    )
    _report_layout(layout, found)
    if not layout.having(Column.PLAYER) and not layout.having(Column.NAME):
        found.block(0, "", _("No column holds names. Add a header row such as “Team, Player 1, Player 2”."))
        return found
    entries = _entry_rows(layout, found)
    counts = [len(_draft(row, layout, None).players) for row, _section in entries]
    found.size = usual_size(counts, side_size) if layout.having(Column.PLAYER) else 0
    if len(layout.having(Column.PLAYER)) > 1 and any(count > 1 for count in counts):
        found.size = side_size or max(found.size, 2)
    for row, section in entries:
        draft = _draft(row, layout, found.size)
        draft.waiting |= section is Section.WAITING
        draft.withdrawn |= section is Section.WITHDRAWN
        found.drafts.append(draft)
    _settle_names(layout, found, side_size)
    return found


def _report_layout(layout: Layout, found: Findings) -> None:
    names = [field.index for field in layout.having(Column.PLAYER)]
    for row in layout.titles:
        if len(names) > 1 and all(row[at] and not is_chatter(row[at]) and not is_label(row[at]) for at in names):
            found.remark(row.line, row.text, _("This row is above the header, so it was not read."))
        else:
            found.skip(row.line, row.text)
    if any(field.guessed for field in layout.fields):
        roles = ", ".join(f"{f.index + 1} = {f.role.label}" for f in layout.fields if f.role is not Column.IGNORE)
        found.remark(
            0, "", _("No header says what the columns hold, so they were guessed: %(roles)s.") % {"roles": roles}
        )


def _entry_rows(layout: Layout, found: Findings) -> list[tuple[Row, Section]]:
    entries, section = [], Section.ENTRIES
    names = [field.index for role in (Column.NAME, Column.PLAYER) for field in layout.having(role)]
    for row in layout.body:
        words = [cell for cell in row.filled if not is_figure(cell) and not is_empty(cell)]
        heading = section_of(words[0]) if len(set(words)) == 1 else None
        section = heading or section
        if heading or _is_filler(row, words, names):
            found.skip(row.line, row.text)
        elif header_score(row) > 1 or (layout.header and row.cells == layout.header.cells):
            _repeated_header(row, layout, found)
        elif layout.header and any(row.cells[len(layout.header.cells) :]) and not _is_ragged(layout):
            found.block(row.line, row.text, _("The row has more cells than the header. Quote names that hold a comma."))
        elif all(is_empty(row[index]) for index in names) or (len(row.filled) == 1 and is_chatter(row.text)):
            found.remark(row.line, row.text, _("The row names no entry and no player, so it was not read."))
        else:
            entries.append((row, section))
    return entries


def _is_filler(row: Row, words: list[str], names: list[int]) -> bool:
    """An empty slot, a ruled line or a total."""
    if not words:
        return all(is_empty(row[index]) or index == 0 for index in names) or len(names) > len(row.filled) - 1
    return len(words) < 3 and bool(_TOTAL.fullmatch(plain(words[0])))


def _is_ragged(layout: Layout) -> bool:
    """Whether the header is simply shorter than all the rows."""
    return (
        len(layout.body) > 1
        and len(layout.body[0].cells) == len(layout.body[-1].cells)
        and (len({len(row.cells) for row in layout.body}) == 1)
    )


def _repeated_header(row: Row, layout: Layout, found: Findings) -> None:
    used = [field for field in layout.fields if field.role in (Column.NAME, Column.PLAYER, Column.CLUB)]
    if row is layout.body[0] or all(role_of(row[field.index]) is role_of(field.header) for field in used):
        found.skip(row.line, row.text)
    else:
        found.block(row.line, row.text, _("Another table starts here, with other columns. Import one at a time."))


def _draft(row: Row, layout: Layout, size: int | None) -> Draft:
    def cells(role: Column) -> list[str]:
        return [row[field.index] for field in layout.having(role) if row[field.index]]

    draft = Draft(
        row.line, " | ".join(row[f.index] for f in layout.fields if f.role is not Column.IGNORE and row[f.index])
    )
    _read_players(row, layout, draft, size)
    draft.name = next(
        (name for name in cells(Column.NAME) if not is_empty(name) or EMOJI.search(name)),
        draft.name,
    )
    draft.club = next((club for club in cells(Column.CLUB) if not is_empty(club)), draft.club)
    for cell in cells(Column.RESERVE):
        draft.reserves += split_players(without_notes(cell, Draft(0, "")), draft, 1)
    for cell in cells(Column.STATUS) + cells(Column.PAID):
        take_note(cell, draft)
    draft.paid |= any(map(says_paid, cells(Column.PAID)))
    draft.waiting |= any(
        is_yes(cell) or (cell.isdecimal() and int(cell) > 0) or "espera" in plain(cell)
        for cell in cells(Column.WAITING)
    )
    for cell in cells(Column.SEED):
        _read_seed(cell, draft)
    return draft


def _read_players(row: Row, layout: Layout, draft: Draft, size: int | None) -> None:
    fields = layout.having(Column.PLAYER)
    surnames = dict(zip((field.index for field in fields), layout.having(Column.SURNAME), strict=False))
    if len(fields) == 1 and not surnames:
        lines = row.raw[fields[0].index].split("\n") if row[fields[0].index] else []
        parse(" / ".join(line.body for line in chat_lines(enumerate(lines))), draft, size)
        return
    for field in fields:
        surname = row[surnames[field.index].index] if field.index in surnames else ""
        name = without_notes(clean(f"{row[field.index]} {surname}"), draft)
        if not is_empty(name):
            draft.players.append(name)
    if len(draft.players) == 1 and len(fields) > 1 and size != 1:  # both typed in the first player's cell
        draft.players = split_players(draft.players[0], draft, size)
    elif any(is_side(name) and len(split_players(name, Draft(0, ""), 1)) > 1 for name in draft.players):
        draft.remarks.append(_("A player's cell seems to hold more than one name. Check it."))


def _read_seed(cell: str, draft: Draft) -> None:
    if number := re.fullmatch(r"#?(\d{1,4})(?:[.,]0+|[ºª°o.])?", cell):
        draft.seed = int(number[1]) or None
    elif not is_empty(cell):
        draft.remarks.append(_("The seed “%(seed)s” is not a whole number, so it was left out.") % {"seed": cell})


def _settle_names(layout: Layout, found: Findings, side_size: int | None) -> None:
    """Gathers one row a player into entries, and drops names that only number the rows."""
    names = layout.having(Column.NAME)
    if found.size == 1 and side_size != 1 and any(draft.name for draft in found.drafts):
        found.drafts = _gather_players(found.drafts)
        found.size = side_size or max(usual_size([len(draft.players) for draft in found.drafts], None), 2)
    if found.size and names and names[0].counts_up:
        for draft in found.drafts:
            draft.name = ""


def _gather_players(drafts: list[Draft]) -> list[Draft]:
    """Rows share an entry by its name, which a merged cell gives to the first row only."""
    entries: dict[str, Draft] = {}
    key = ""
    for draft in drafts:
        key = plain(draft.name) or draft.name or key
        entry = entries.setdefault(key, draft)
        if entry is draft:
            continue
        if draft.withdrawn:
            entry.remarks.append(_("%(name)s withdrew, and was left out.") % {"name": ", ".join(draft.players)})
        else:
            (entry.reserves if draft.waiting and not entry.waiting else entry.players).extend(draft.players)
        entry.reserves += draft.reserves
        entry.remarks += draft.remarks
        entry.club, entry.seed = entry.club or draft.club, entry.seed or draft.seed
        entry.paid &= draft.paid or not draft.name
        entry.problem = entry.problem or draft.problem
    return list(entries.values())
