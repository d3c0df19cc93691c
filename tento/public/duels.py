"""A match as every screen draws it: two duplas, one above the other, each with its score."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from tento.public.roster import Roster
from tournament.models import Match, Result
from tournament.titles import side_title

__all__ = ["Duel", "Side", "duel", "final_score"]

AT_A_TABLE = (Match.Status.CALLED, Match.Status.PLAYING, Match.Status.REPORTED)


@dataclass(frozen=True)
class Side:
    number: str  # empty until the dupla is known
    name: tuple[str, ...]  # see `telling_pieces`
    outcome: str  # "won", "lost" or empty
    score: str
    games: str  # won so far, while the match is under way


@dataclass(frozen=True)
class Duel:
    match: Match
    url: str
    status: str
    state: str  # in a few words
    live: bool  # whether a pad or a phone is keeping its score
    sides: tuple[Side, Side]


def duel(match: Match, roster: Roster) -> Duel:
    status = match.status
    live = status == Match.Status.PLAYING and match.score is not None
    sides = _side(match, 0, roster, live), _side(match, 1, roster, live)
    return Duel(match, roster.match_url(match), status.value, _state(match, status), live, sides)


def final_score(result: Result, side: int) -> str:
    """Games won or, in a match of one game, tentos. A W.O. is written against whoever did not come."""
    if result.walkover:
        return "" if result.winner == side else "W.O."
    if result.games_to_win == 1 and result.scores:
        return str(result.scores[-1][side])
    return str((result.games_a, result.games_b)[side])


def _side(match: Match, side: int, roster: Roster, live: bool) -> Side:
    entry, result = match.entries[side], match.result
    if entry is None:
        return Side("", (side_title(match, side),), "", "", "")
    number, name = str(entry.number), roster.pieces[entry.name]
    if result:
        return Side(number, name, "won" if result.winner == side else "lost", final_score(result, side), "")
    if live and match.score:
        return Side(number, name, "", str(match.score[side]), str(match.games_won[side]) if match.games else "")
    return Side(number, name, "", "", "")


def _state(match: Match, status: Match.Status) -> str:
    if match.result:
        if match.result.ending in {Result.Ending.TIME, Result.Ending.SANCTION}:
            return match.result.get_ending_display()
        several = match.result.games_to_win > 1 and not match.result.walkover
        return "  ".join(f"{a}×{b}" for a, b in match.result.scores or []) if several else ""
    if status == Match.Status.WAITING:
        return _("If needed") if match.conditional else ""
    if status in AT_A_TABLE and match.table:
        return f"{_('Table %(table)s') % {'table': match.table}} · {status.label}"
    return str(status.label)
