"""What reading a sign-up list gives."""

from dataclasses import dataclass
from enum import StrEnum

from django.utils.translation import pgettext


class Unreadable(Exception):
    """The list cannot be used. The message is translated, and names the cause and the fix."""


class Column(StrEnum):
    """What a table's column holds."""

    NAME = "name"
    PLAYER = "player"
    SURNAME = "surname"
    RESERVE = "reserve"
    CLUB = "club"
    SEED = "seed"
    PAID = "paid"
    WAITING = "waiting"
    STATUS = "status"
    IGNORE = "ignore"

    @property
    def label(self) -> str:
        return {
            Column.NAME: pgettext("sign-up column", "Entry name"),
            Column.PLAYER: pgettext("sign-up column", "Player"),
            Column.SURNAME: pgettext("sign-up column", "Surname"),
            Column.RESERVE: pgettext("sign-up column", "Reserve"),
            Column.CLUB: pgettext("sign-up column", "Club"),
            Column.SEED: pgettext("sign-up column", "Seed"),
            Column.PAID: pgettext("sign-up column", "Paid"),
            Column.WAITING: pgettext("sign-up column", "Waiting list"),
            Column.STATUS: pgettext("sign-up column", "Status"),
            Column.IGNORE: pgettext("sign-up column", "Ignore"),
        }[self]


@dataclass(frozen=True)
class SignUp:
    """An entry or, in a list of individuals, one person. Lines count from 1."""

    line: int
    name: str
    players: tuple[str, ...]
    reserves: tuple[str, ...] = ()
    club: str | None = None
    seed: int | None = None
    waiting: bool = False
    paid: bool = False


@dataclass(frozen=True)
class TableColumn:
    """A column of a table, counted from 0, and the role it was read in."""

    index: int
    header: str
    samples: tuple[str, ...]
    role: Column


@dataclass(frozen=True)
class Doubt:
    """Something to tell the organiser. One about the whole list has line 0.

    One that blocks gave no entry, and its `guess` holds what could be made out of the line, unchecked.
    """

    line: int
    text: str
    message: str
    blocking: bool
    guess: SignUp | None = None


@dataclass(frozen=True)
class Skipped:
    """A line that holds no entry: a title, chatter, an empty slot."""

    line: int
    text: str


@dataclass(frozen=True)
class Reading:
    entries: tuple[SignUp, ...]
    individuals: bool
    columns: tuple[TableColumn, ...]
    doubts: tuple[Doubt, ...]
    skipped: tuple[Skipped, ...]

    @property
    def blocked(self) -> bool:
        return any(doubt.blocking for doubt in self.doubts)
