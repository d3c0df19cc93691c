"""The rows of a table, from a sheet or from text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tournament.signups.limits import (
    MAX_COLUMNS,
    MAX_HEADING_ROWS,
    MAX_PHRASE,
    MAX_ROWS,
    too_many_columns,
    too_many_rows,
)
from tournament.text import clean


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]
    raw: tuple[str, ...]  # the cells with their line breaks

    def __getitem__(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " | ".join(self.filled)


def gather(records: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """The records that hold anything, cleaned. Stops at the first one beyond the limits."""
    rows = []
    for line, cells in records:
        if "".join(cells[MAX_COLUMNS:]).strip():
            raise too_many_columns()
        raw = tuple(cell[: MAX_PHRASE + 1] for cell in cells[:MAX_COLUMNS])
        row = Row(line, tuple(clean(cell) if cell else "" for cell in raw), raw)
        if row.filled:
            rows.append(row)
        if len(rows) > MAX_ROWS + MAX_HEADING_ROWS:
            raise too_many_rows()
    return rows


def width(rows: Sequence[Row]) -> int:
    """How many columns hold anything."""
    return len({index for row in rows for index, cell in enumerate(row.cells) if cell})
