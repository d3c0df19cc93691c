import pytest

from engine import legal
from tests.engine.table import at_score, started, unstarted


def outcomes(table):
    return {(event["winner"], event["points"]) for event in legal(table.state, "hand")}


def either(*points):
    return {(side, value) for side in (0, 1) for value in points}


def test_the_outcomes_of_a_whole_hand():
    assert outcomes(started()) == either(1, 3, 6, 9, 12) | {(None, 0)}
    assert outcomes(at_score(11, 4)) == either(3) | {(1, 1)}
    assert outcomes(at_score(4, 11, eleven_tie="void")) == either(3) | {(0, 1), (None, 0)}
    assert outcomes(at_score(11, 11)) == either(3) | {(None, 0)}
    assert started().refuses("hand", winner=None, points=1).code == "points_without_winner"


def test_the_outcomes_that_close_an_open_hand():
    table = started(players=2).deal()
    assert (None, 0) in outcomes(table.cards("Kc Kh  Ac"))
    assert (None, 0) not in outcomes(table.cards("Kc Ah"))
    assert outcomes(table.then("raise", seat=0)) == either(1, 3, 6, 9, 12)
    assert outcomes(table.calls(0, 1)) == either(6, 9, 12)
    assert outcomes(started(raised_tie="void").deal().calls(0, 1, 0)) == either(9, 12) | {(None, 0)}
    assert outcomes(at_score(11, 4).deal().eleven(True)) == either(3)


@pytest.mark.parametrize("fields", [{"score": [12, 12]}, {"score": [13, 4]}, {"score": [9, 9], "time_up": False}])
def test_a_game_from_paper_ends_on_twelve(fields):
    assert started().refuses("game", **fields).code == "game_unfinished"


def test_a_game_from_paper_carries_on_from_the_score_and_keeps_the_dealer():
    assert at_score(5, 4).refuses("game", score=[12, 3]).code == "score_goes_down"
    assert started().deal().refuses("game", score=[12, 3]).code == "hand_open"
    assert started("casual").refuses("game", score=[5, 3], time_up=True).code == "no_time_limit"
    assert at_score(5, 4).game(12, 4).dealer == 3


def test_an_adjustment_or_a_forfeit_drops_the_open_hand_unlisted():
    table = started().deal().cards("Kc")
    for after in (table.then("adjust", score=[3, 2], reason="x"), table.then("forfeit", side=0, reason="x")):
        assert (after.hand, after.hands, after.dealer) == (None, [], 3)
    assert table.refuses("adjust", score=[12, 2], reason="x").code == "adjust_too_high"


def test_only_a_forfeit_and_its_undo_come_without_a_start():
    both = unstarted().then("forfeit", side=None, reason="W.O.")
    assert (both.over, both.winner, both.dealer, both.ending) == (True, None, None, "forfeit")
    assert both.then("undo").state == unstarted().state
    assert unstarted().refuses("pause").code == "not_started"
    assert unstarted().refuses("undo").code == "nothing_to_undo"
    assert started().refuses("start", dealer=0).code == "already_started"


def test_what_begins_a_game():
    table = started().game(12, 0)
    begun = [table.deal(), table.foul("exposed_card", 3), table.then("adjust", score=[0, 0], reason="")]
    assert {after.refuses("substitute", seat=0, name="Ana").code for after in begun} == {"substitute_too_late"}
    assert started().game(0, 0, time_up=True).game_begun
    assert not table.foul("conduct", 0).then("dealer", seat=1).then("deck_change", seat=1).game_begun
