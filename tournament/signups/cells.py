"""Reads one row of a table into a draft."""

import re

from django.utils.translation import gettext as _

from tournament.signups.chat_lines import chat_lines
from tournament.signups.drafts import Draft
from tournament.signups.layout import Layout
from tournament.signups.notes import is_yes, says_paid, take_note, without_notes
from tournament.signups.phrases import EMOJI, is_side, parse, split_players
from tournament.signups.reading import Column
from tournament.signups.rows import Row
from tournament.signups.words import is_empty, plain
from tournament.text import clean


def draft_of(row: Row, layout: Layout, size: int | None) -> Draft:
    def cells(role: Column) -> list[str]:
        return [row[field.index] for field in layout.having(role) if row[field.index]]

    draft = Draft(
        row.line, " | ".join(row[f.index] for f in layout.fields if f.role is not Column.IGNORE and row[f.index])
    )
    _read_players(row, layout, draft, size)
    draft.name = next(
        (name for name in cells(Column.NAME) if _is_a_name(name)),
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


def _is_a_name(cell: str) -> bool:
    """An entry may go by an emoji, or by a word that would mean nobody in a player's place."""
    return not is_empty(cell) or bool(EMOJI.search(cell)) or plain(cell) in ("x", "livre", "parceiro", "alguem")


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
