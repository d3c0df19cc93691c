"""Truco and its answers, and the decision in a mão de onze (Art. 18, 19, 21)."""

from engine.events import Event
from engine.hand import Hand
from engine.match import Match
from engine.outcome import Outcome
from engine.playing import carry_on
from engine.refusal import Illegal
from engine.scoring import end_hand
from engine.seats import Seat, Side, opponents_of, other, side_of
from engine.ties import claim_tie


def call_raise(match: Match, event: Event) -> Match:
    hand, seat, ladder = match.open_hand(), event["seat"], match.rules.ladder
    if match.kind != "plain":
        raise Illegal("no_raise_at_eleven")
    if hand.awaits != "answer":
        hand.require_turn(seat)
    if hand.bet.raiser is not None and side_of(hand.bet.raiser) == side_of(seat):
        raise Illegal("raised_last")
    stake = hand.bet.called or hand.bet.stake  # raising again accepts the call that it answers
    if stake == ladder[-1]:
        raise Illegal("top_of_ladder", top=stake)
    bet = claim_tie(match, hand, seat)._replace(stake=stake, called=ladder[ladder.index(stake) + 1], raiser=seat)
    return match.with_hand(hand._replace(bet=bet, awaits="answer"))


def accept(match: Match, event: Event) -> Match:
    hand = match.open_hand()
    called = _call_to_answer(match, hand, event["seat"])
    return carry_on(match, hand._replace(bet=hand.bet._replace(stake=called, called=None), awaits="card"))


def run(match: Match, event: Event) -> Match:
    hand = match.open_hand()
    _call_to_answer(match, hand, event["seat"])
    return end_hand(match, Outcome(opponents_of(event["seat"]), hand.bet.stake, "ran"))


def decide_eleven(match: Match, event: Event) -> Match:
    hand = match.open_hand()
    if hand.awaits != "decision":
        raise Illegal("no_decision_due")
    if event["side"] != match.eleven_side:
        raise Illegal("not_your_decision")
    if not event["play"]:
        return end_hand(match, Outcome(other(event["side"]), hand.bet.stake, "declined"))
    return carry_on(match, hand._replace(bet=hand.bet._replace(stake=match.rules.truco_stake), awaits="card"))


def answering_side(match: Match, hand: Hand) -> Side | None:
    """The side that owes an answer to a call, or the eleven decision."""
    if hand.awaits == "answer" and hand.bet.raiser is not None:
        return opponents_of(hand.bet.raiser)
    return match.eleven_side if hand.awaits == "decision" else None


def _call_to_answer(match: Match, hand: Hand, seat: Seat) -> int:
    if hand.bet.called is None:
        raise Illegal("no_call")
    if side_of(seat) != answering_side(match, hand):
        raise Illegal("own_call")
    return hand.bet.called
