"""Where a bracket's boxes go, and how it is cut into pages. Nothing is drawn here.

Each match and all that feed it own a horizontal band, so boxes of any height never touch and lines never cross them.
A bracket that is too large is cut between rounds, and the branches of each slice are stacked on as few pages as can be.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil

from tournament.paper.geometry import Box

GAP = 2.0  # between boxes, at least
WIDEST_GAP = 96.0
CONNECTORS_SHARE = 0.4  # of the width that the narrowest boxes would leave over


@dataclass(frozen=True)
class Node:
    number: int
    column: int  # from 0
    feeders: tuple["Node", ...]


@dataclass(frozen=True)
class Scale:
    room: Box
    narrowest: float
    widest: float
    gutter: float  # at least
    height: Callable[[int, float], float]  # of a match's box, given its number and its width

    @property
    def most_columns(self) -> int:
        return max(1, int((self.room.width + self.gutter) / (self.narrowest + self.gutter)))

    def gutter_between(self, columns: int) -> float:
        spare = (self.room.width + self.gutter) / columns - self.gutter - self.narrowest
        return min(self.gutter + CONNECTORS_SHARE * spare, 3 * self.gutter)

    def box_width(self, columns: int) -> float:
        gutter = self.gutter_between(columns)
        return min(self.widest, (self.room.width + gutter) / columns - gutter)


@dataclass
class Leaf:
    """One page of a bracket."""

    columns: dict[int, Box]
    gutter: float
    boxes: dict[int, Box] = field(default_factory=dict)  # by match number


def paginate(root: Node, scale: Scale) -> dict[range, list[Leaf]]:
    """The columns of each slice, and its pages. Nothing at all, if some box is too tall for a page at this scale."""
    slices = {}
    first = 0
    while first <= root.column:
        remaining = root.column + 1 - first
        # The rounds are shared evenly among the slices, so that the final is not left alone on a page.
        counts = (ceil(remaining / ceil(remaining / most)) for most in range(scale.most_columns, 0, -1))
        for columns in (range(first, first + count) for count in counts):
            if leaves := lay_out(root, columns, scale):
                break
        else:
            return {}
        slices[columns], first = leaves, columns.stop
    return slices


def lay_out(root: Node, columns: range, scale: Scale) -> list[Leaf]:
    """The pages of one slice. None, if it is too wide or a branch of it too tall."""
    part = _Slice(root, columns, scale)
    if len(columns) > scale.most_columns or any(part.band(top, GAP) > scale.room.height for top in part.branches(root)):
        return []
    return [part.leaf(branches) for branches in part.stacks()]


@dataclass(frozen=True)
class _Slice:
    root: Node
    columns: range
    scale: Scale

    @property
    def width(self) -> float:
        return self.scale.box_width(len(self.columns))

    def branches(self, node: Node) -> Iterator[Node]:
        if node.column in self.columns:
            yield node
        elif node.column >= self.columns.stop:
            for feeder in node.feeders:
                yield from self.branches(feeder)

    def feeders(self, node: Node) -> list[Node]:
        return [feeder for feeder in node.feeders if feeder.column in self.columns]

    def band(self, node: Node, gap: float) -> float:
        fed = sum(self.band(feeder, gap) for feeder in self.feeders(node))
        return max(self.scale.height(node.number, self.width) + gap, fed)

    def stacks(self) -> list[list[Node]]:
        stacks: list[list[Node]] = []
        left = 0.0
        for branch in self.branches(self.root):
            if (band := self.band(branch, GAP)) > left:
                stacks.append([])
                left = self.scale.room.height
            stacks[-1].append(branch)
            left -= band
        return stacks

    def leaf(self, branches: Sequence[Node]) -> Leaf:
        room, count = self.scale.room, len(self.columns)
        gutter = self.scale.gutter_between(count)
        used = room.inset((room.width - count * self.width - (count - 1) * gutter) / 2)
        leaf = Leaf(dict(zip(self.columns, used.columns(*[None] * count, gap=gutter), strict=True)), gutter)
        gap = WIDEST_GAP
        while gap > GAP and sum(self.band(branch, gap) for branch in branches) > room.height:
            gap = max(GAP, gap - max(1, gap // 10))
        self._place(leaf, branches, room.top, gap)
        return leaf

    def _place(self, leaf: Leaf, nodes: Sequence[Node], top: float, gap: float) -> None:
        for node in nodes:
            feeders, band = self.feeders(node), self.band(node, gap)
            self._place(leaf, feeders, top + (band - sum(self.band(feeder, gap) for feeder in feeders)) / 2, gap)
            middles = [leaf.boxes[feeder.number].middle for feeder in feeders] or [top + band / 2]
            height = self.scale.height(node.number, self.width)
            box_top = min(max(sum(middles) / len(middles) - height / 2, top + GAP / 2), top + band - height - GAP / 2)
            leaf.boxes[node.number] = leaf.columns[node.column]._replace(top=box_top, height=height)
            top += band
