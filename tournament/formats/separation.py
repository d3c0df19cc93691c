"""Keeping group-mates and club-mates apart, by exchanging entrants of like standing."""

import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from .values import Entrant

# Each kind of bond outweighs any number of the next.
_TOP_TWO, _GROUP, _CLUB = 1 << 128, 1 << 64, 1
_PARTNERS_TRIED = 32  # to put off a later meeting; to part a first match or a group, all are tried

Bond = tuple[int, int | str]  # its weight, and the group or club that is shared


@dataclass(frozen=True, slots=True)
class Berth:
    """A place in a draw. `zones` are the parts that hold it, smallest first: its match, quarter and half, or its group.

    Entrants move only between berths of one `tier`, and give up an `earned_bye` only to part group-mates.
    """

    zones: tuple[int, ...]
    tier: Hashable
    earned_bye: bool = False


def bonds(entrant: Entrant, clubs: bool) -> frozenset[Bond]:
    """What an entrant may share with others that it should not meet early."""
    found: set[Bond] = set()
    if entrant.group is not None:
        found.add((_GROUP, entrant.group))
        if entrant.group_place in (1, 2):
            found.add((_TOP_TWO, entrant.group))
    if clubs and (club := _plain(entrant.club)):
        found.add((_CLUB, club))
    return frozenset(found)


def separate(ranked: Sequence[Entrant], berths: Sequence[Berth], clubs: bool) -> list[Entrant]:
    """Who takes each berth. The k-th entrant starts in the k-th, and the lowest-ranked are the first to move."""
    seating = _Seating(ranked, berths, clubs)
    moved = True
    while moved:
        moved = sum(seating.relieve(berth) for berth in reversed(range(len(berths)))) > 0
    return seating.entrants


def _plain(club: str) -> str:
    """A club's name without the case, accents and spacing that people type in different ways."""
    letters = unicodedata.normalize("NFKD", club.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter) and not letter.isspace())


class _Seating:
    """Entrants in berths, with a count of each bond in each zone. Every exchange lowers the weight of shared zones."""

    def __init__(self, ranked: Sequence[Entrant], berths: Sequence[Berth], clubs: bool) -> None:
        self.entrants = list(ranked)
        self.berths = berths
        self.bonds = [bonds(entrant, clubs) for entrant in ranked]
        widths = [max(zones) + 1 for zones in zip(*(berth.zones for berth in berths), strict=True)]
        self.counts: dict[Bond, list[list[int]]] = defaultdict(lambda: [[0] * width for width in widths])
        self.tiers: dict[Hashable, list[int]] = defaultdict(list)
        for index, berth in enumerate(berths):
            self.tiers[berth.tier].append(index)
            self._count(index, +1)

    def relieve(self, berth: int) -> bool:
        """Move a crowded berth's entrant, if an exchange helps."""
        levels = self._crowded_levels(berth)
        if not levels:
            return False
        for other in self._partners(berth)[: None if 0 in levels else _PARTNERS_TRIED]:
            worth_it = _GROUP // 2 if self._moves_a_bye(berth, other) else 0
            if self._gain(berth, other) + self._gain(other, berth) > worth_it:
                self._exchange(berth, other)
                return True
        return False

    def _crowded_levels(self, berth: int) -> set[int]:
        """Which of the berth's zones hold more of one of its entrant's bonds than an even spread would."""
        return {
            level
            for bond in self.bonds[berth]
            for level, (counts, zone) in enumerate(zip(self.counts[bond], self.berths[berth].zones, strict=True))
            if counts[zone] > 1 and counts[zone] > min(counts) + 1
        }

    def _partners(self, berth: int) -> list[int]:
        tier = self.tiers[self.berths[berth].tier]
        return sorted(tier, key=lambda other: (self._moves_a_bye(berth, other), abs(other - berth)))

    def _moves_a_bye(self, berth: int, other: int) -> bool:
        return self.berths[berth].earned_bye != self.berths[other].earned_bye

    def _gain(self, origin: int, target: int) -> int:
        """The weight shed by the entrant at `origin` if it took the place of the one at `target`."""
        total = 0
        for bond in self.bonds[origin] - self.bonds[target]:
            gain = 0
            levels = zip(self.counts[bond], self.berths[origin].zones, self.berths[target].zones, strict=True)
            for counts, old, new in levels:
                gain = gain * 16 + (counts[old] - 1 - counts[new] if old != new else 0)
            total += gain * bond[0]
        return total

    def _exchange(self, a: int, b: int) -> None:
        self._count(a, -1)
        self._count(b, -1)
        self.entrants[a], self.entrants[b] = self.entrants[b], self.entrants[a]
        self.bonds[a], self.bonds[b] = self.bonds[b], self.bonds[a]
        self._count(a, +1)
        self._count(b, +1)

    def _count(self, berth: int, step: int) -> None:
        for bond in self.bonds[berth]:
            for counts, zone in zip(self.counts[bond], self.berths[berth].zones, strict=True):
                counts[zone] += step
