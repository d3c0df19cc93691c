"""A game's score, hand by hand, as the coordinates of a small SVG."""

from collections.abc import Sequence
from dataclasses import dataclass

__all__ = ["Chart", "chart"]

LEFT, RIGHT, TOP, BOTTOM = 24, 308, 10, 106  # of the plot, in a 320 by 124 view box
TENTOS_BETWEEN_RULES = 3
FEWEST_HANDS = 8  # so that a game's first hand does not fill the chart
MOST_LABELS = 12


@dataclass(frozen=True)
class Chart:
    lines: list[list[tuple[int, int]]]  # for each side
    rules: list[tuple[int, int]]  # tentos, y
    hands: list[tuple[int, int]]  # number, x


def chart(scores: Sequence[Sequence[int]], target: int) -> Chart:
    span = max(len(scores), FEWEST_HANDS)

    def x(hand: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * hand / span)

    def y(tentos: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * min(tentos, target) / target)

    step = -(-span // MOST_LABELS)
    return Chart(
        [[(x(hand), y(score[side])) for hand, score in enumerate([(0, 0), *scores])] for side in (0, 1)],
        [(tentos, y(tentos)) for tentos in range(target, -1, -TENTOS_BETWEEN_RULES)],
        [(hand, x(hand)) for hand in range(step, len(scores) + 1, step)],
    )
