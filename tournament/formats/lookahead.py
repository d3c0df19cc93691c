"""Whether the rounds still to come can all be paired without a rematch.

Seats are numbered from 0, and `strangers[seat]` is a bit mask of the seats that it has not met.
"""

from collections.abc import Iterable, Iterator, Sequence

from .values import Pair

LARGEST_FIELD = 32
_STEPS = 5_000  # a search gives up by steps, not by time, so that every machine pairs alike


def may_get_stuck(strangers: Sequence[int], rounds: int) -> bool:
    """A round can always be paired while everyone is a stranger to half the field (Dirac's theorem)."""
    return rounds > 1 and fewest_strangers(strangers) - (rounds - 1) < len(strangers) // 2


def fewest_strangers(strangers: Sequence[int]) -> int:
    return min(mask.bit_count() for mask in strangers)


def after(strangers: Sequence[int], pairs: Iterable[Pair]) -> list[int]:
    masks = list(strangers)
    for a, b in pairs:
        masks[a] &= ~(1 << b)
        masks[b] &= ~(1 << a)
    return masks


def schedule(strangers: Sequence[int], rounds: int) -> list[list[Pair]] | None:
    """That many rounds with no rematch, or None if none were found."""
    return _Search().rounds(strangers, rounds)


class _Search:
    def __init__(self) -> None:
        self._steps_left = _STEPS

    def rounds(self, strangers: Sequence[int], count: int) -> list[list[Pair]] | None:
        if count == 0:
            return []
        for pairs in self._pairings(strangers, (1 << len(strangers)) - 1):
            rest = self.rounds(after(strangers, pairs), count - 1)
            if rest is not None:
                return [pairs, *rest]
        return None

    def _pairings(self, strangers: Sequence[int], unpaired: int) -> Iterator[list[Pair]]:
        """Every way to pair the unpaired, taking first the seat with the least choice."""
        if not unpaired:
            yield []
            return
        self._steps_left -= 1
        a = min(_seats(unpaired), key=lambda seat: (strangers[seat] & unpaired).bit_count())
        for b in _seats(strangers[a] & unpaired):
            if self._steps_left <= 0:
                return
            for rest in self._pairings(strangers, unpaired & ~(1 << a | 1 << b)):
                yield [(min(a, b), max(a, b)), *rest]


def _seats(mask: int) -> list[int]:
    return [seat for seat in range(mask.bit_length()) if mask >> seat & 1]
