"""Reads a list typed in a chat, an entry to a line among titles and talk."""

import re
from collections.abc import Iterable
from dataclasses import replace

from django.utils.translation import gettext as _

from tournament.signups.chat_lines import ChatLine, chat_lines
from tournament.signups.drafts import Draft, Findings, usual_size
from tournament.signups.headers import is_label, role_of
from tournament.signups.notes import BRACKETS
from tournament.signups.phrases import parse
from tournament.signups.reading import Column
from tournament.signups.words import Section, is_chatter, is_empty, is_proper_name, is_team_name, plain, section_of

_NOT_A_SLOT = re.compile(
    r"(torneio|campeonato|copa|festival|lugar|colocado|vagas|duplas|reais|horas|r \d|de \w+ de \d)"
)


def read_chat(texts: Iterable[tuple[int, str]], side_size: int | None) -> Findings:
    found = Findings()
    lines = _join_blocks(_latest_copy(list(chat_lines(texts)), found))
    listed = _listed(lines)
    counts = [len(_draft(line, None).players) for line in lines if line.number in listed]
    found.size = usual_size(counts, side_size)
    section, previous = Section.ENTRIES, None
    for line in lines:
        heading, line = _heading(line)
        section = heading or section
        if section is Section.ASIDE and _is_entry(line, found.size):
            section = Section.ENTRIES
        if section is Section.ASIDE or (heading and not line.body):
            found.skip(line.number, line.text)
        elif line.number in listed or (section is not Section.ENTRIES and _is_entry(line, found.size)):
            _add(line, section, found)
            previous = line.number
        else:
            _stray(line, previous, found)
    if found.size == 1 and side_size != 1 and _names_entries(lines, found.drafts):
        found.size = 0
        for draft in found.drafts:
            draft.name, draft.players = draft.name or " ".join(draft.players), []
    return found


def _draft(line: ChatLine, size: int | None) -> Draft:
    draft = Draft(line.number, line.text)
    parse(line.body, draft, size)
    return draft


def _is_talk(line: ChatLine) -> bool:
    words = BRACKETS.sub("", line.body).strip()
    return is_chatter(words) or is_label(words) or section_of(words) is not None or not plain(words)


def _is_entry(line: ChatLine, size: int) -> bool:
    """Whether the words alone, with no number before them, make an entry of at least this size."""
    if _is_talk(line):
        return False
    players = _draft(line, None).players
    modest = line.body.islower() and all(len(player.split()) <= 2 for player in players)
    return len(players) >= min(size, 2) and (modest or all(map(is_proper_name, players)))


def _listed(lines: list[ChatLine]) -> set[int]:
    """The lines that make up the list: the numbered ones, else those with bullets, else all that are not talk."""
    numbered = {line.number for line in lines if line.slot is not None and not _NOT_A_SLOT.match(plain(line.body))}
    sides = [line for line in lines if _is_entry(line, 2)]
    if numbered and sum(line.number in numbered for line in sides) * 2 >= len(sides):
        return numbered
    spoken = [line for line in lines if not _is_talk(line) or line.struck]
    bulleted = [line for line in spoken if line.bulleted]
    if len(bulleted) > len(spoken) / 2:
        return {line.number for line in bulleted}
    if sides and len(sides) >= len(spoken) / 3:
        spoken = [line for line in spoken if line.number >= sides[0].number or len(_draft(line, None).players) > 1]
    elif not any(_is_entry(line, 1) for line in spoken):
        return set()
    return {line.number for line in spoken}


def _heading(line: ChatLine) -> tuple[Section | None, ChatLine]:
    """The section that a line opens, and what follows the heading, as in "Espera: João e Zé"."""
    if line.slot is not None:
        return None, line
    title, _colon, rest = line.body.partition(":")
    section = section_of(title)
    after = replace(line, body=rest.strip())
    if section is None or (plain(title) == "reserva" and rest.strip() and not _is_entry(after, 2)):
        return None, line
    return section, after if section is not Section.ASIDE and _is_entry(after, 1) else replace(line, body="")


def _add(line: ChatLine, section: Section, found: Findings) -> None:
    draft = _draft(line, found.size)
    draft.waiting |= section is Section.WAITING
    empty = not (draft.players or draft.name or draft.problem)
    draft.withdrawn |= section is Section.WITHDRAWN or (line.struck and empty)
    if line.slot is not None and _is_talk(line) and not all(map(is_proper_name, draft.players)):
        found.remark(line.number, line.text, _not_read())
    elif empty and not line.struck:
        found.skip(line.number, line.text)
    else:
        if line.struck and not empty:
            draft.remarks.append(_("The part that is struck through was left out."))
        if found.size > 1 and not all(len(name.split()) < 4 or name != name.lower() for name in draft.players):
            draft.problem = _("This reads like a remark. Leave only the players' names, or delete the line.")
        found.drafts.append(draft)


def _stray(line: ChatLine, previous: int | None, found: Findings) -> None:
    """A line outside the list, which may yet be an entry that somebody added without a number."""
    if _is_entry(line, found.size) and previous is not None:
        found.block(line.number, line.text, _("This looks like an entry outside the list. Number it or delete it."))
    elif _is_entry(line, 2) or (previous is not None and _may_hide_entry(line, found.size)):
        found.remark(line.number, line.text, _not_read())
    else:
        found.skip(line.number, line.text)


def _may_hide_entry(line: ChatLine, size: int) -> bool:
    return len(_draft(line, None).players) >= size or _is_entry(line, 1) or line.body.lower().startswith("reserva")


def _not_read() -> str:
    return _("This was taken for a comment, not an entry.")


def _names_entries(lines: list[ChatLine], drafts: list[Draft]) -> bool:
    """Whether a list with one name to a line names entries ("Os Zaps"), not people."""
    titled = any(line.slot is None and is_label(line.body) and role_of(line.body) is Column.NAME for line in lines)
    return titled or sum(is_team_name(" ".join(draft.players)) for draft in drafts) > len(drafts) / 3


def _latest_copy(lines: list[ChatLine], found: Findings) -> list[ChatLine]:
    """Drops the earlier copies of a list that people sent again as they added themselves."""
    runs: list[list[ChatLine]] = [[]]
    for line in lines:
        if line.slot == 1 and any(earlier.slot is not None for earlier in runs[-1]):
            runs.append([])
        runs[-1].append(line)
    names = [
        {plain(" ".join(_draft(line, None).players)) for line in run if line.slot and not is_empty(line.body)} - {""}
        for run in (runs if len(runs) > 1 else [])
    ]
    first = next((run for run in names if run), set())
    last = max((at for at, run in enumerate(names) if first and len(run & first) > len(first) / 2), default=0)
    if not last or names[last] is first:
        return lines
    for line in (line for run in runs[:last] for line in run):
        found.skip(line.number, line.text)
    start = runs[last][0]
    found.remark(start.number, start.text, _("The list was sent more than once. Only the copy from here on was read."))
    return [line for run in runs[last:] for line in run]


def _join_blocks(lines: list[ChatLine]) -> list[ChatLine]:
    """Makes one line of a numbered name and the players on the lines right below it."""
    joined, at = [], 0
    while at < len(lines):
        head, below = lines[at], _lines_below(lines, at)
        players = " / ".join(line.body for line in below)
        block = replace(head, text=" / ".join(line.text for line in (head, *below)), body=f"{head.body}: {players}")
        if below and not _is_entry(head, 2) and len(_draft(replace(head, body=players), None).players) in (2, 3):
            head, at = block, at + len(below)
        joined.append(head)
        at += 1
    return joined


def _lines_below(lines: list[ChatLine], at: int) -> list[ChatLine]:
    below: list[ChatLine] = []
    for line in lines[at + 1 : at + 5] if lines[at].slot is not None else []:
        if line.slot is not None or line.number != lines[at].number + len(below) + 1 or not _is_entry(line, 1):
            break
        below.append(line)
    return below
