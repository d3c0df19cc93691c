"""Reads a list typed in a chat, an entry to a line among titles and talk."""

from collections.abc import Iterable
from dataclasses import replace

from django.utils.translation import gettext as _

from tournament.signups.chat_blocks import join_blocks, latest_copy
from tournament.signups.chat_lines import ChatLine, chat_lines
from tournament.signups.chat_oddities import notice_lone_clubs, notice_side_lists
from tournament.signups.chat_sifting import is_entry, is_talk, listed, players_in, starts_with_players
from tournament.signups.drafts import Draft, Findings, usual_size
from tournament.signups.headers import is_label, role_of
from tournament.signups.phrases import parse
from tournament.signups.reading import Column
from tournament.signups.words import (
    Section,
    is_proper_name,
    is_sentence,
    is_team_name,
    plain,
    section_of,
)


def read_chat(texts: Iterable[tuple[int, str]], side_size: int | None) -> Findings:
    found = Findings()
    lines = join_blocks(latest_copy(chat_lines(texts), found))
    in_list = listed(lines)
    found.size = usual_size([len(players_in(line)) for line in lines if line.number in in_list], side_size)
    section, last = Section.ENTRIES, 0
    for line in lines:
        heading, line = _heading(line, below_entries=bool(found.drafts))
        if section is Section.ASIDE and (line.number > last + 1 or is_entry(line, found.size)):
            section = Section.ENTRIES
        section = heading or section
        last = line.number + bool(heading)  # an empty line ends an aside, except right below its heading
        if heading and not line.body:
            found.skip(line.number, line.text)
        elif section is Section.ASIDE:
            _stray(line, found)
        elif line.number in in_list or (section is not Section.ENTRIES and is_entry(line, found.size)):
            _add(line, section, found)
        else:
            _stray(line, found)
    notice_lone_clubs(found.drafts)
    notice_side_lists(lines, found.drafts)
    if found.size == 1 and side_size != 1 and _names_entries(lines, found.drafts):
        found.size = 0
        for draft in found.drafts:
            draft.name, draft.players = draft.name or " ".join(draft.players), []
    return found


def _heading(line: ChatLine, *, below_entries: bool) -> tuple[Section | None, ChatLine]:
    """The section that a line opens, and what follows the heading, as in "Espera: João e Zé"."""
    if line.slot is not None:
        return None, line
    title, _colon, rest = line.body.partition(":")
    section = section_of(title, below_entries=below_entries)
    after = replace(line, body=rest.strip())
    one_reserve = plain(title) in ("reserva", "suplente") and rest.strip() and not is_entry(after, 2)
    if section is None or one_reserve:
        return None, line
    return section, after if section is not Section.ASIDE and is_entry(after, 1) else replace(line, body="")


def _draft_of(line: ChatLine, size: int) -> Draft:
    draft = Draft(line.number, line.text)
    parse(line.body, draft, size)
    return draft


def _add(line: ChatLine, section: Section, found: Findings) -> None:
    draft = _draft_of(line, found.size)
    draft.waiting |= section is Section.WAITING
    empty = not (draft.players or draft.name or draft.problem)
    draft.withdrawn |= section is Section.WITHDRAWN or (line.struck and empty)
    if line.slot is not None and is_talk(line) and not all(map(is_proper_name, draft.players)):
        found.remark(line.number, line.text, _not_read())
    elif empty and not line.struck:
        found.skip(line.number, line.text)
    else:
        if line.struck and not empty:
            draft.remarks.append(_("The part that is struck through was left out."))
        if found.size > 1 and any(map(is_sentence, draft.players)):
            draft.problem = _("This reads like a remark. Leave only the players' names, or delete the line.")
        elif not line.marked and not all(map(is_proper_name, draft.players)) and not is_entry(line, 1):
            draft.remarks.append(_("This was read as an entry. Check that it is not a comment."))
        found.drafts.append(draft)


def _stray(line: ChatLine, found: Findings) -> None:
    """A line outside the list, which may yet be an entry that somebody added without a number."""
    plausible = len(players_in(line)) >= found.size or is_entry(line, 1) or plain(line.body).startswith("reserva")
    if found.drafts and is_entry(line, found.size):
        message = _("This looks like an entry outside the list. Number it or delete it.")
        found.block(line.number, line.text, message, _draft_of(line, found.size))
    elif is_entry(line, found.size) or starts_with_players(line) or (plausible and (found.drafts or line.slot)):
        found.remark(line.number, line.text, _not_read())
    else:
        found.skip(line.number, line.text)


def _not_read() -> str:
    return _("This was taken for a comment, not an entry.")


def _names_entries(lines: list[ChatLine], drafts: list[Draft]) -> bool:
    """Whether a list with one name to a line names entries ("Os Zaps"), not people."""
    titled = any(line.slot is None and is_label(line.body) and role_of(line.body) is Column.NAME for line in lines)
    return titled or sum(is_team_name(" ".join(draft.players)) for draft in drafts) > len(drafts) / 3
