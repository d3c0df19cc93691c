"""The fixtures of a group, in which everyone plays everyone."""

from collections.abc import Sequence

from .values import Fixture, Pair, between


def lay_out(number: int, members: Sequence[int], latecomers: int) -> list[Fixture]:
    rounds = _circle(len(members) - latecomers)
    for late in range(len(members) - latecomers, len(members)):
        for other in range(late):
            _first_free(rounds, other, late).append((other, late))
    return [
        Fixture(f"G{number}-{a}v{b}", None, number, round_, position, round_, None, between((members[a], members[b])))
        for round_, pairs in enumerate(rounds, start=1)
        for position, (a, b) in enumerate(pairs)
    ]


def _circle(size: int) -> list[list[Pair]]:
    """The circle method, turned so that the first two meet last. In an odd group one rests in each round."""
    even = size + size % 2
    others = list(range(1, even))
    rounds = []
    for _ in others:
        ring = [0, *others]
        facing = [(ring[seat], ring[-1 - seat]) for seat in range(even // 2)]
        rounds.append([(min(pair), max(pair)) for pair in facing if max(pair) < size])
        others = [others[-1], *others[:-1]]
    return rounds


def _first_free(rounds: list[list[Pair]], a: int, b: int) -> list[Pair]:
    """The first round in which both rest, or a new one: a late entry moves no match that was already set."""
    for pairs in rounds:
        if not any(a in pair or b in pair for pair in pairs):
            return pairs
    rounds.append([])
    return rounds[-1]
