"""What each entry of a group or a Swiss has done, match by match."""

from collections.abc import Iterable, Iterator, Set
from typing import NamedTuple

from .layout import swiss_key
from .options import Format, Scoring
from .progress import results_that_hold
from .stored import Draw
from .values import Pair, Result, Results


class Outing(NamedTuple):
    """One match, or a bye, from one entry's side of the table."""

    opponent: int | None
    won: bool
    games: Pair
    tentos: Pair | None


Tally = dict[int, list[Outing]]


def tally(draw: Draw, results: Results, scoring: Scoring, left: Set[int]) -> Tally:
    outings: Tally = {entry: [] for entry in draw.entries}
    holding = results_that_hold(draw, results)
    struck = annulled(draw, scoring, left)
    for result in holding.values():
        if struck.isdisjoint(result.entries):
            for side, entry in enumerate(result.entries):
                outings[entry].append(_outing(result, side, scoring))
    for entry, games in _byes(draw, holding):
        worth = _awarded(None, True, games, scoring.bye_tentos)
        outings[entry].append(worth if scoring.bye_is_win else Outing(None, False, (0, 0), (0, 0)))
    return outings


def annulled(draw: Draw, scoring: Scoring, left: Set[int]) -> Set[int]:
    """Whose matches count for nothing. Never in a Swiss, where only those who met the leaver would lose a round."""
    return left if scoring.annul_leavers and draw.format is Format.GROUPS else frozenset()


def wins(outings: Iterable[Outing]) -> int:
    return sum(outing.won for outing in outings)


def games(outings: Iterable[Outing]) -> Pair:
    return _total([outing.games for outing in outings])


def tentos(outings: Iterable[Outing]) -> Pair:
    """For and against. A match whose tentos nobody wrote down adds nothing to either."""
    return _total([outing.tentos for outing in outings if outing.tentos is not None])


def _total(scores: list[Pair]) -> Pair:
    return sum(own for own, _ in scores), sum(theirs for _, theirs in scores)


def _outing(result: Result, side: int, scoring: Scoring) -> Outing:
    opponent, won = result.entries[1 - side], result.winner == result.entries[side]
    if result.walkover or result.winner is None:
        return _awarded(opponent, won, result.games_to_win, scoring.walkover_tentos)
    scored = None if result.tentos is None else (result.tentos[side], result.tentos[1 - side])
    return Outing(opponent, won, (result.games[side], result.games[1 - side]), scored)


def _awarded(opponent: int | None, won: bool, games_to_win: int, each_game: Pair) -> Outing:
    high, low = (score * games_to_win for score in each_game)
    if won:
        return Outing(opponent, True, (games_to_win, 0), (high, low))
    return Outing(opponent, False, (0, games_to_win), (low, high))


def _byes(draw: Draw, holding: Results) -> Iterator[tuple[int, int]]:
    """Each bye whose round is over, with the games that won a match in that round."""
    games_to_win = 1
    for number, round_ in enumerate(draw.rounds, start=1):
        keys = [swiss_key(number, position) for position in range(len(round_.pairings))]
        if all(key in holding for key in keys):
            games_to_win = max((holding[key].games_to_win for key in keys), default=games_to_win)
            if round_.bye is not None:
                yield round_.bye, games_to_win
