"""Where a bracket's boxes go, and how it is cut into pages. Nothing is drawn here.

Each match and all that feed it own a horizontal band, so boxes of any height never touch and lines never cross them.
A bracket that is too large is cut between rounds, and the branches of each slice are stacked on as few pages as can be.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil

from tournament.paper.geometry import Box

GAP = 2.0  # between boxes, at least
WIDEST_GAP = 44.0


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
    gutter: float
    height: Callable[[int, float], float]  # of a match's box, given its number and its width

    @property
    def most_columns(self) -> int:
        return max(1, int((self.room.width + self.gutter) / (self.narrowest + self.gutter)))

    def box_width(self, columns: int) -> float:
        return min(self.widest, (self.room.width + self.gutter) / columns - self.gutter)


@dataclass
class Leaf:
    """One page of a bracket."""

    columns: dict[int, Box]
    boxes: dict[int, Box] = field(default_factory=dict)  # by match number


def paginate(root: Node, scale: Scale) -> list[Leaf]:
    """No pages at all, if some box is too tall for one at this scale."""
    leaves: list[Leaf] = []
    first = 0
    while first <= root.column:
        if not (part := _widest_slice(root, first, scale)):
            return []
        leaves += [part.leaf(branches) for branches in part.stacks()]
        first = part.columns.stop
    return leaves


def _widest_slice(root: Node, first: int, scale: Scale) -> "_Slice | None":
    """The rounds are shared evenly among the slices, so that the final is not left alone on a page."""
    remaining = root.column + 1 - first
    for most in range(scale.most_columns, 0, -1):
        part = _Slice(root, range(first, first + ceil(remaining / ceil(remaining / most))), scale)
        if all(part.band(branch, GAP) <= scale.room.height for branch in part.branches(root)):
            return part
    return None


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
        room, gutter, count = self.scale.room, self.scale.gutter, len(self.columns)
        used = room.inset((room.width - count * self.width - (count - 1) * gutter) / 2)
        leaf = Leaf(dict(zip(self.columns, used.columns(*[None] * count, gap=gutter), strict=True)))
        gap = WIDEST_GAP
        while gap > GAP and sum(self.band(branch, gap) for branch in branches) > room.height:
            gap -= 1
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
