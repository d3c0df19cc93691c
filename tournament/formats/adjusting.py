"""Changing a draw by hand: two entries change places, or a late one joins."""

from collections.abc import Iterator, Set
from dataclasses import replace

from .drawing import require_playable_groups, seed_order
from .errors import FormatError
from .lots import tie_break_lot
from .options import Format
from .progress import resolve
from .stored import Deviation, Draw, Pairing, SwissRound
from .values import Entrant, Results


def swap(draw: Draw, a: int, b: int) -> Draw:
    """Two entries change places; in a Swiss, in the last round drawn. Their results, if any, go stale."""
    present = draw.rounds[-1].entries if draw.format is Format.SWISS else draw.entries
    for entry in (a, b):
        if entry not in present:
            raise FormatError("unknown_entry", entry=entry)
    if a == b:
        return draw
    other = {a: b, b: a}
    if draw.format is Format.SWISS:
        return _with_last_round(draw, _swapped(draw.rounds[-1], other))
    lines = tuple(None if entry is None else other.get(entry, entry) for entry in draw.lines)
    groups = tuple(tuple(other.get(entry, entry) for entry in group) for group in draw.groups)
    return replace(draw, lines=lines, groups=groups)


def admit(draw: Draw, entrant: Entrant, results: Results, *, now: bool = False, busy: Set[str] = frozenset()) -> Draw:
    """Let a late entry in, disturbing no match that is decided or `busy` (under way). Fixtures keep their keys.

    It joins the smallest group, fills a bye of an elimination, or enters a Swiss from the next round: `now` sets it
    against the current round's bye instead.
    """
    if entrant.entry in draw.entries:
        raise FormatError("duplicate_entry", entry=entrant.entry)
    entrants = tuple(sorted((*draw.entrants, entrant), key=lambda each: each.entry))
    grown = replace(draw, entrants=entrants, lot=tie_break_lot((*draw.entries, entrant.entry), draw.seed))
    if draw.format is Format.SWISS:
        return _against_the_bye(grown, entrant.entry) if now else _from_next_round(grown)
    if draw.format is Format.GROUPS:
        return _into_smallest_group(grown, entrant.entry)
    before = resolve(draw, results).slots
    fixed = {key: slot for key, slot in before.items() if slot.state == "decided" or key in busy}
    for candidate in _into_each_bye(grown, entrant.entry):
        if fixed.items() <= resolve(candidate, results).slots.items():
            return candidate
    raise FormatError("no_bye")


def _with_last_round(draw: Draw, round_: SwissRound) -> Draw:
    return replace(draw, rounds=(*draw.rounds[:-1], round_))


def _swapped(round_: SwissRound, other: dict[int, int]) -> SwissRound:
    pairings = []
    for pairing in round_.pairings:
        a, b = (other.get(entry, entry) for entry in pairing.entries)
        pairings.append(pairing if (a, b) == pairing.entries else Pairing((a, b), Deviation.BY_HAND))
    if round_.bye is not None and round_.bye in other:
        return SwissRound(tuple(pairings), other[round_.bye], Deviation.BY_HAND)
    return replace(round_, pairings=tuple(pairings))


def _from_next_round(draw: Draw) -> Draw:
    if len(draw.rounds) == draw.planned_rounds:
        raise FormatError("no_round_left", rounds=draw.planned_rounds)
    return draw


def _against_the_bye(draw: Draw, entry: int) -> Draw:
    current = draw.rounds[-1]
    if current.bye is None:
        raise FormatError("no_bye")
    return _with_last_round(draw, SwissRound((*current.pairings, Pairing((current.bye, entry), Deviation.LATE_ENTRY))))


def _into_smallest_group(draw: Draw, entry: int) -> Draw:
    smallest = min(draw.groups, key=len)
    groups = tuple((*group, entry) if group is smallest else group for group in draw.groups)
    require_playable_groups(map(len, groups))
    latecomers = tuple(late + (group is smallest) for group, late in zip(draw.groups, draw.latecomers, strict=True))
    return replace(draw, groups=groups, latecomers=latecomers)


def _into_each_bye(draw: Draw, entry: int) -> Iterator[Draw]:
    """The draw with the entry in each bye in turn, starting with that of the lowest seed."""
    ranks = seed_order(len(draw.lines))
    for line in sorted((line for line, holder in enumerate(draw.lines) if holder is None), key=ranks.__getitem__):
        yield replace(draw, lines=(*draw.lines[:line], entry, *draw.lines[line + 1 :]))
