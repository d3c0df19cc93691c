"""What the organiser chooses for a stage: how it is drawn and how it is ranked."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from enum import StrEnum
from typing import Any, Literal, Self

from .errors import FormatError

GAME_TENTOS = 12


class Format(StrEnum):
    SINGLE = "single"
    DOUBLE = "double"
    GROUPS = "groups"
    SWISS = "swiss"

    @property
    def is_elimination(self) -> bool:
        return self in (Format.SINGLE, Format.DOUBLE)


class TieBreak(StrEnum):
    WINS = "wins"
    HEAD_TO_HEAD = "head_to_head"
    GAME_DIFFERENCE = "game_difference"
    TENTO_DIFFERENCE = "tento_difference"
    TENTOS_SCORED = "tentos_scored"
    GAME_DIFFERENCE_AMONG_TIED = "game_difference_among_tied"
    TENTO_DIFFERENCE_AMONG_TIED = "tento_difference_among_tied"
    TENTOS_SCORED_AMONG_TIED = "tentos_scored_among_tied"
    BUCHHOLZ = "buchholz"
    LOT = "lot"


@dataclass(frozen=True)
class Options:
    """How a stage is drawn and how many go on from it. A format ignores the options of the others."""

    method: Literal["lot", "seed"] = "lot"
    keep_clubs_apart: bool = False
    third_place: bool = False
    consolation: bool = False
    reset: bool = True
    groups: int | None = None
    group_size: int = 4
    advance: int = 2
    best_next: int = 0
    rounds: int | None = None

    def __post_init__(self) -> None:
        _require(self, "method", self.method in ("lot", "seed"))
        _require_flags(self, "keep_clubs_apart", "third_place", "consolation", "reset")
        _require(self, "groups", self.groups is None or _at_least(self.groups, 1))
        _require(self, "group_size", _at_least(self.group_size, 2))
        _require(self, "advance", _at_least(self.advance, 1))
        _require(self, "best_next", _at_least(self.best_next, 0))
        _require(self, "rounds", self.rounds is None or _at_least(self.rounds, 1))

    @classmethod
    def from_json(cls, data: Mapping[str, Any] | None) -> Self:
        return cls(**_arguments(cls, data))

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class Scoring:
    """How groups and a Swiss are ranked. A W.O. or a bye is worth a score for each game: (winner, loser)."""

    tiebreaks: tuple[TieBreak, ...] = (
        TieBreak.WINS,
        TieBreak.HEAD_TO_HEAD,
        TieBreak.GAME_DIFFERENCE,
        TieBreak.TENTO_DIFFERENCE,
        TieBreak.TENTOS_SCORED,
        TieBreak.BUCHHOLZ,
        TieBreak.LOT,
    )
    walkover_tentos: tuple[int, int] = (GAME_TENTOS, 0)
    bye_tentos: tuple[int, int] = (GAME_TENTOS, 0)
    bye_is_win: bool = True
    annul_leavers: bool = False

    def __post_init__(self) -> None:
        known = tuple(TieBreak)
        _require(self, "tiebreaks", isinstance(self.tiebreaks, tuple) and all(name in known for name in self.tiebreaks))
        object.__setattr__(self, "tiebreaks", tuple(map(TieBreak, self.tiebreaks)))
        _require(self, "walkover_tentos", _is_score(self.walkover_tentos))
        _require(self, "bye_tentos", _is_score(self.bye_tentos))
        _require_flags(self, "bye_is_win", "annul_leavers")

    @classmethod
    def from_json(cls, data: Mapping[str, Any] | None) -> Self:
        return cls(**_arguments(cls, data))

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {
            "tiebreaks": [tiebreak.value for tiebreak in self.tiebreaks],
            "walkover_tentos": list(self.walkover_tentos),
            "bye_tentos": list(self.bye_tentos),
        }


def _arguments(kind: type[Options | Scoring], data: object) -> dict[str, Any]:
    if data is None:
        return {}
    if not isinstance(data, Mapping):
        raise FormatError("bad_option", name=kind.__name__.lower(), value=data)
    known = {field.name for field in fields(kind)}
    for name, value in data.items():
        if name not in known:
            raise FormatError("bad_option", name=name, value=value)
    return {name: tuple(value) if isinstance(value, list) else value for name, value in data.items()}


def _require(settings: Options | Scoring, name: str, holds: bool) -> None:
    if not holds:
        raise FormatError("bad_option", name=name, value=getattr(settings, name))


def _require_flags(settings: Options | Scoring, *names: str) -> None:
    for name in names:
        _require(settings, name, isinstance(getattr(settings, name), bool))


def _at_least(value: object, minimum: int) -> bool:
    return type(value) is int and value >= minimum


def _is_score(score: object) -> bool:
    match score:
        case tuple((winner, loser)):
            return _at_least(loser, 0) and _at_least(winner, loser) and winner <= GAME_TENTOS
    return False
