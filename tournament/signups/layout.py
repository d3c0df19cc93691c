"""Splits a table into its titles, its header and its body, and gives each column a role."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import takewhile

from tournament.signups.columns import Field, guess, having, recognise
from tournament.signups.headers import find_header, header_score, is_label, place_of
from tournament.signups.reading import Column
from tournament.signups.rows import Row
from tournament.signups.words import is_chatter, is_figure


@dataclass(frozen=True)
class Layout:
    titles: list[Row]
    header: Row | None
    body: list[Row]
    fields: list[Field]

    def having(self, role: Column) -> list[Field]:
        """The columns in a role, with "Jogador 1" before "Jogador 2" wherever they stand."""
        return sorted(having(self.fields, role), key=lambda field: place_of(field.header))


def lay_out(rows: list[Row], side_size: int | None, chosen: Mapping[int, Column]) -> Layout:
    header = find_header(rows)
    if header:
        titles, body = rows[: rows.index(header)], rows[rows.index(header) + 1 :]
    else:
        titles = list(takewhile(_is_title, rows))
        body = rows[len(titles) :]
    data = [row for row in body if not (header and header_score(row))]
    data = [row for row in data if len(row.filled) > 1] or data
    fields = [
        Field(index, _label(index, header, titles), [row[index] for row in data if row[index]])
        for index in range(max(len(row.cells) for row in rows))
    ]
    fields = [field for field in fields if field.header or any(row[field.index] for row in body)]
    (recognise if header else guess)(fields, side_size)
    for field in fields:
        if field.index in chosen:
            field.role, field.guessed = Column(chosen[field.index]), False
    return Layout(titles, header, body, fields)


def _is_title(row: Row) -> bool:
    words = [cell for cell in row.filled if not is_figure(cell)]
    return (
        len(row.filled) == 1
        or not words
        or (is_chatter(row.filled[0]) and not is_figure(row.filled[0]) and len(words) < 3)
    )


def _label(index: int, header: Row | None, titles: list[Row]) -> str:
    """A column's header, which in a header of two rows may be in the upper one."""
    if header is None:
        return ""
    above = titles[-1][index] if titles and titles[-1].line == header.line - 1 and len(titles[-1].filled) > 1 else ""
    return header[index] or (above if is_label(above) else "")
