"""What spans several lines of a chat: a list sent again, and an entry with its players below it."""

from dataclasses import replace

from django.utils.translation import gettext as _

from tournament.signups.chat_lines import ChatLine
from tournament.signups.chat_sifting import is_entry, players_in
from tournament.signups.drafts import Findings
from tournament.signups.words import is_empty, plain


def latest_copy(lines: list[ChatLine], found: Findings) -> list[ChatLine]:
    """Drops the earlier copies of a list that people sent again as they added themselves."""
    runs: list[list[ChatLine]] = [[]]
    for line in lines:
        if line.slot == 1 and any(earlier.slot is not None for earlier in runs[-1]):
            runs.append([])
        runs[-1].append(line)
    names = [
        {plain(" ".join(players_in(line))) for line in run if line.slot and not is_empty(line.body)} - {""}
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


def join_blocks(lines: list[ChatLine]) -> list[ChatLine]:
    """Makes one line of a numbered name and the players on the lines right below it."""
    joined, at = [], 0
    while at < len(lines):
        head, below = lines[at], _lines_below(lines, at)
        players = " / ".join(line.body for line in below)
        block = replace(head, text=" / ".join(line.text for line in (head, *below)), body=f"{head.body}: {players}")
        if below and not is_entry(head, 2) and len(players_in(replace(head, body=players))) in (2, 3):
            head, at = block, at + len(below)
        joined.append(head)
        at += 1
    return joined


def _lines_below(lines: list[ChatLine], at: int) -> list[ChatLine]:
    below: list[ChatLine] = []
    for line in lines[at + 1 : at + 5] if lines[at].slot is not None else []:
        if line.slot is not None or line.number != lines[at].number + len(below) + 1 or not is_entry(line, 1):
            break
        below.append(line)
    return below
