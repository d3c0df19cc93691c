"""One log, as the rows of a filled scoresheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _

import engine
from referee.paper.heading import SIDES
from referee.seating import first_seating, seatings
from tournament import wording
from tournament.models import Log
from tournament.paper.grids import Cell, Row
from tournament.wording import Names

FORFEITS = ("walkover", "withdrawn", "expelled")  # the reasons that Tento itself writes, as codes


@dataclass(frozen=True)
class Telling:
    """A log that the engine refuses is told up to the event that it refuses."""

    log: Log
    events: Sequence[dict[str, Any]]  # those accepted
    story: engine.Story
    refused: Sequence[Any] = ()
    refusal: engine.Refusal | None = None

    @classmethod
    def of(cls, log: Log) -> "Telling":
        events, rules = log.read(), engine.Ruleset()
        try:
            rules = log.ruleset
            return cls(log, events, engine.story(rules, events))
        except engine.Refusal as refusal:
            good = refusal.index or 0
            return cls(log, events[:good], engine.story(rules, events[:good]), events[good:], refusal)

    def names(self, game: int) -> Names:
        """Who sat where in that game."""
        return next(names for since, _event, names in reversed(self._seatings) if since <= game)

    def hands(self, game: engine.GameStory) -> Iterator[Row]:
        names, seen = self.names(game.number), self.log.source != Log.Source.PAPER
        for hand in game.hands:
            yield [
                hand.number,
                names.seat(hand.dealer) if seen else "",
                hand.stake,
                *(
                    Cell(f"{hand.score[side]} (+{hand.points})" if won else str(hand.score[side]), bold=won)
                    for side in (0, 1)
                    for won in [hand.winner == side]
                ),
                Cell(_how(hand), "\n".join(_cards(hand))),
            ]

    def penalties(self) -> Iterator[Row]:
        for told in self.story.infractions:
            sanction = wording.sanction_name(told.sanction)
            yield [
                _when(told.game, told.hand),
                f"{SIDES[told.side]} · {self.names(told.game).seat(told.seat)}",
                Cell(wording.infraction_name(told.code), told.note if isinstance(told.note, str) else ""),
                told.article or "",
                f"{sanction} ({wording.points_text(told.points)})" if told.points else sanction,
            ]

    def happenings(self) -> Iterator[Row]:
        """What else the referee recorded, and last what was taken back."""
        story = self.story
        others = [*story.deck_changes, *story.swaps, *story.substitutes, *story.adjustments, *story.pauses]
        others += [*story.extensions, *filter(None, [story.forfeit])]
        for told in sorted(others, key=lambda told: (told.game, told.hand, told.at)):
            yield [_when(told.game, told.hand) if story.started else "", self._describe(told)]
        for event in story.corrections:
            yield [Cell(_("Undone"), bold=True), wording.describe_event(event, self.names(1))]
        for event in self.refused:
            yield [Cell(_("Not judged"), bold=True), wording.describe_event(event, self.names(1))]

    def _describe(self, told: engine.EventStory) -> str:
        event, names = told.event, self.names(told.game)
        if event["type"] == "forfeit" and event["reason"] in FORFEITS:
            event = event | {"reason": _forfeit_reason(event["reason"])}
        for (_game, _event, before), (game, change, _after) in zip(self._seatings, self._seatings[1:], strict=False):
            if (game, change) == (told.game, event):
                names = before
        return wording.describe_event(event, names)

    @cached_property
    def _seatings(self) -> list[tuple[int, Any, Names]]:
        """Each change of seats, which comes only between games: from which game, its event, and the names since."""
        entries = self.log.entry_a, self.log.entry_b
        sides, first = [entry.name for entry in entries], first_seating(entries, self.story.rules.players)
        games = {
            "start": iter([1]),
            "substitute": (told.game for told in self.story.substitutes),
            "swap_seats": (told.game for told in self.story.swaps),
        }
        changes = [(event, seats) for event, seats in seatings(first, self.events) if event["type"] in games]
        return [(1, None, Names(sides, first))] + [
            (next(games[event["type"]]), event, Names(sides, seats)) for event, seats in changes
        ]


def _when(game: int, hand: int) -> str:
    return _("Game %(game)s, hand %(hand)s") % {"game": game, "hand": hand}


def _forfeit_reason(code: str) -> str:
    return dict(zip(FORFEITS, ("W.O.", _("withdrawal"), _("expulsion")), strict=True))[code]


def _how(hand: engine.HandStory) -> str:
    parts = [] if hand.kind == "plain" else [wording.kind_name(hand.kind)]
    if hand.reason != "recorded":
        parts.append(wording.hand_reason(hand.reason, hand.infraction))
    elif hand.winner is None:
        parts.append(_("Tied hand"))
    text = " · ".join(parts)
    return text[:1].upper() + text[1:]


def _cards(hand: engine.HandStory) -> Iterator[str]:
    tricks = [
        _plays(trick.plays) + f" › {'=' if trick.winner is None else SIDES[trick.winner]}" for trick in hand.tricks
    ]
    vira = [_("Vira %(card)s") % {"card": wording.card_label(hand.vira)}] if hand.vira else []
    yield " | ".join(filter(None, [*vira, *tricks, _plays(hand.table)]))
    yield ", ".join(f"{SIDES[call.side]}: {_call(call)}" for call in hand.calls)


def _plays(plays: Sequence[engine.Play]) -> str:
    """Such as "A:K♣ B:(7♦)": each card after the letter of its side."""
    marks = {"up": "{}", "covered": "({})", "burnt": "[{}]"}
    return " ".join(
        f"{SIDES[play.seat % 2]}:" + marks[play.face].format(wording.card_label(play.card) if play.card else "–")
        for play in plays
    )


def _call(call: engine.CallStory) -> str:
    if call.type == "raise":
        return wording.call_name(call.value)
    return {"accept": _("accepts"), "run": _("runs"), "play": _("plays"), "decline": _("does not play")}[call.type]
