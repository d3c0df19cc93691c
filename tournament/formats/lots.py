"""Drawing lots. SHA-256 stands in for `random`, whose shuffle may change between Python versions."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

from .errors import FormatError

T = TypeVar("T")


def by_lot(numbers: Iterable[int], seed: int, purpose: str) -> tuple[int, ...]:
    """The numbers in an order that depends only on the seed and the purpose; adding one moves no other."""
    return tuple(sorted(numbers, key=lambda number: sha256(f"{purpose}:{seed}:{number}".encode()).digest()))


def tie_break_lot(entries: Iterable[int], seed: int) -> tuple[int, ...]:
    return by_lot(entries, seed, "tie-break")


def draw_partners(people: Sequence[T], size: int, seed: int) -> tuple[tuple[tuple[T, ...], ...], tuple[T, ...]]:
    """Draw individuals into teams of `size`. Gives the teams and the people left over."""
    if size < 1:
        raise FormatError("bad_option", name="size", value=size)
    drawn = tuple(people[index] for index in by_lot(range(len(people)), seed, "partners"))
    placed = len(drawn) - len(drawn) % size
    return tuple(drawn[start : start + size] for start in range(0, placed, size)), drawn[placed:]
