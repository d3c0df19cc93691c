"""How a hand ends: a winner, the points and the reason."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.hand import Hand
from engine.infractions import INFRACTIONS
from engine.seats import Score, Seat, Side

#: Each reason why a hand ends, with its article.
REASONS: Mapping[str, str | None] = {
    "recorded": None,  # entered by its outcome alone
    "two_tricks": None,
    "first_trick_won": "19",  # a trick tied, so the first side to have won one takes the hand
    "three_ties": "19",  # and nobody scores
    "three_ties_dark": "19",  # won by the side that raised in the dark
    "three_ties_exposed": "19",  # lost by the side that raised on an exposed card
    "three_ties_nine": "19",  # from nine points on, raising again did not move the tie
    "exposed_raise_tied": "19",  # the trick in which an exposed raise was made tied
    "eleven_tie": "20",  # three ties lose the mão de onze
    "iron_tie": "20",  # the mão de ferro is dealt again
    "ran": None,
    "declined": "21",
    "infraction": None,  # the article is the infraction's
}


class Outcome(NamedTuple):
    winner: Side | None
    points: int
    reason: str
    infraction: str | None = None
    sanction: str | None = None

    @property
    def article(self) -> str | None:
        return INFRACTIONS[self.infraction].article if self.infraction else REASONS[self.reason]


class EndedHand(NamedTuple):
    outcome: Outcome
    dealer: Seat
    score: Score  # of its game, with this hand counted
    cards: Hand | None  # as it lay at the end, if it was recorded card by card
