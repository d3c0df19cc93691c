"""What the readers of tables and chats collect, before it is checked."""

from dataclasses import dataclass, field

from tournament.signups.reading import Doubt, SignUp, Skipped, TableColumn
from tournament.text import NAME_LENGTH, called_by

_QUOTED = NAME_LENGTH * 2


@dataclass
class Draft:
    """An entry as one line gives it."""

    line: int
    text: str
    name: str = ""
    players: list[str] = field(default_factory=list)
    reserves: list[str] = field(default_factory=list)
    club: str = ""
    seed: int | None = None
    waiting: bool = False
    paid: bool = False
    withdrawn: bool = False
    problem: str = ""  # keeps the entry out
    remarks: list[str] = field(default_factory=list)  # do not

    @property
    def title(self) -> str:
        """An entry with no name is called by its players, in the same way whatever the screen's language."""
        return self.name or called_by(self.players)

    def sign_up(self) -> SignUp:
        players, reserves = tuple(self.players), tuple(self.reserves)
        return SignUp(self.line, self.title, players, reserves, self.club or None, self.seed, self.waiting, self.paid)


@dataclass
class Findings:
    drafts: list[Draft] = field(default_factory=list)
    size: int = 2  # how many players each draft should have: 0 in a list of entries' names alone
    columns: list[TableColumn] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    def skip(self, line: int, text: str) -> None:
        self.skipped.append(Skipped(line, _shorten(text)))

    def remark(self, line: int, text: str, message: str) -> None:
        self.doubts.append(Doubt(line, _shorten(text), message, blocking=False))

    def block(self, line: int, text: str, message: str, draft: Draft | None = None) -> None:
        guess = draft.sign_up() if draft else None
        self.doubts.append(Doubt(line, _shorten(text), message, blocking=True, guess=guess))


def usual_size(counts: list[int], side_size: int | None) -> int:
    """How many players a line should have: one where most have one, else the side's size or the commonest."""
    counts = [count for count in counts if count]
    if side_size == 1 or counts.count(1) > len(counts) * 2 / 3:
        return 1
    return side_size or max((2, 3), key=counts.count)


def _shorten(text: str) -> str:
    return text if len(text) <= _QUOTED else text[:_QUOTED] + "…"
