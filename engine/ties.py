"""Who wins a hand from its tricks, ties above all (Art. 19, 20)."""

from engine.cards import CARDS_EACH
from engine.hand import Bet, Hand
from engine.match import Match
from engine.outcome import Outcome
from engine.seats import Seat, opponents_of, other, side_of


def decide_hand(match: Match, hand: Hand) -> Outcome | None:
    """The outcome once the last trick taken settles it."""
    winners = [trick.winner for trick in hand.tricks]
    if len(winners) == 1:
        return None
    bet = hand.bet
    tied_on_exposed_raise = winners[-1] is None and bet.exposed_in == len(winners) - 1
    if tied_on_exposed_raise and bet.raiser is not None and match.rules.raised_tie == "any_trick":
        return Outcome(opponents_of(bet.raiser), bet.stake, "exposed_raise_tied")
    won = [side for side in winners if side is not None]
    if not won:
        return three_ties(match, bet) if len(winners) == CARDS_EACH else None
    if None in winners:
        return Outcome(won[0], bet.stake, "first_trick_won")
    return Outcome(won[-1], bet.stake, "two_tricks") if won.count(won[-1]) == 2 else None


def three_ties(match: Match, bet: Bet) -> Outcome:
    rules = match.rules
    if match.kind == "iron":  # Art. 20c
        return Outcome(None, 0, "iron_tie")
    if match.eleven_side is not None and rules.eleven_tie == "loses":  # Art. 20a
        return Outcome(other(match.eleven_side), rules.truco_stake, "eleven_tie")
    if bet.tie_holder is not None and rules.raised_tie != "void":
        return Outcome(bet.tie_holder, bet.stake, bet.tie_reason)
    return Outcome(None, 0, "three_ties")


def claim_tie(match: Match, hand: Hand, seat: Seat) -> Bet:
    """Art. 19: each raise, as it is called, decides who holds the tie."""
    bet, side = hand.bet, side_of(seat)
    if any(play.face == "up" and side_of(play.seat) != side for play in hand.table):
        return bet._replace(exposed_in=len(hand.tricks), tie_holder=other(side), tie_reason="three_ties_exposed")
    if bet.raiser is not None and max(match.game.score) >= match.rules.nine:
        reason = bet.tie_reason if bet.tie_holder == side else "three_ties_nine"
        return bet._replace(exposed_in=None, tie_reason=reason)
    return bet._replace(exposed_in=None, tie_holder=side, tie_reason="three_ties_dark")
