import engine
from referee.pad.moves import state_with_moves

RULES = engine.PRESETS["federation"]


def after(cards):
    state = engine.replay(RULES, [{"type": "start", "dealer": 3}, {"type": "deal", "vira": "7d"}])
    for card in cards.split():
        state = engine.apply(state, {"type": "play", "seat": state.match.hand.on_turn, "card": card})
    return state_with_moves(state)["moves"]


def move(moves, **fields):
    return next(step for step in moves if fields.items() <= step["event"].items())


def test_each_move_says_whether_it_ends_the_hand_and_how():
    moves = after("3c 4c 5c 6c  2c 4h 5h")
    assert move(moves, card="3h")["open"] == {"stake": 1, "may_tie": False}
    assert move(moves, card="6h")["ends"]["winner"] == 0
    assert move(moves, code="slow_play")["ends"]["reason"] == "two_tricks"  # a burnt card completes the trick
    assert not any(step["event"].get("card") in ("7d", "3c") for step in moves)
