import pytest

from engine import INFRACTIONS, penalties_open
from tests.engine.table import at_score, started


def test_a_tento_costs_the_stake_as_accepted_so_far():
    table = started().deal().then("raise", seat=0)
    assert table.foul("talking", 0).score == [0, 1]
    assert table.then("raise", seat=1).foul("talking", 0).score == [0, 3]
    assert at_score(11, 0).deal().foul("talking", 0).score == [11, 1]
    assert at_score(11, 0).deal().eleven(True).foul("talking", 0).score == [11, 3]
    assert at_score(11, 11).foul("talking", 0).hands == [{"winner": 1, "points": 3}]
    assert at_score(11, 11, tento_penalty="one").foul("talking", 0).hands == [{"winner": 1, "points": 1}]


@pytest.mark.parametrize(
    ("score", "code", "seat", "stakes"),
    [
        ((0, 0), "talking", 0, [1, 3, 6, 9, 12]),
        ((0, 0), "out_of_turn", 0, [1, 3, 6, 9, 12]),
        ((11, 0), "talking", 0, [1, 3]),
        ((11, 11), "talking", 0, [3]),
        ((0, 0), "exposed_card", 3, [1]),
        ((11, 0), "extra_vira", 3, [1]),
        ((11, 11), "extra_vira", 3, [3]),
        ((0, 0), "slow_answer", 0, [1, 3, 6, 9]),
        ((11, 0), "slow_answer", 0, [1]),
        ((11, 0), "slow_answer", 1, []),
        ((11, 11), "slow_answer", 0, []),
        ((10, 10), "raise_at_eleven", 0, []),
        ((11, 11), "raise_at_eleven", 0, [3]),
    ],
)
def test_the_stakes_that_a_hand_not_recorded_could_have_had(score, code, seat, stakes):
    table = at_score(*score)
    for stake in range(14):
        if stake in stakes:
            assert table.foul(code, seat, stake=stake).story.infractions[0].code == code
        else:
            assert table.refuses_foul(code, seat, stake=stake)


def test_an_open_hand_knows_its_own_stake():
    assert started().deal().refuses_foul("talking", 0, stake=1) == "stake_in_open_hand"


def test_with_no_hand_open_a_burn_is_only_recorded():
    assert started().foul("slow_play", 2, card="Kc").foul("out_of_turn", 0).state == started().state


@pytest.mark.parametrize("code", INFRACTIONS)
def test_only_open_codes_take_a_sanction_and_only_burns_a_card(code):
    table = at_score(0, 11)
    if INFRACTIONS[code].open:
        assert table.foul(code, 3, sanction="match").winner == 0
    else:
        assert table.refuses_foul(code, 3, sanction="tento") == "fixed_sanction"
    if code not in ("out_of_turn", "slow_play"):
        assert table.refuses_foul(code, 3, card="Kc") == "card_without_burn"


def test_the_referee_overrides_the_tournament():
    table = started(sanctions={"marking": "game"})
    assert table.foul("marking", 0).games == [[0, 12]]
    assert table.foul("marking", 0, sanction="warning").games == []


def test_the_penalties_open_state_their_cost_with_the_default_first():
    found = {penalty["code"]: penalty for penalty in penalties_open(started().deal().calls(0).cards("Kc").state)}
    assert (found["slow_play"]["seats"], found["out_of_turn"]["seats"]) == ([1], [0, 2, 3])
    assert found["talking"]["choices"] == [{"fields": {}, "sanction": "tento", "points": 3}]
    assert [choice["sanction"] for choice in found["coded_signal"]["choices"]] == ["tento", "warning", "game", "match"]
    assert not found.keys() & {"exposed_card", "slow_answer", "raise_at_eleven"}


def test_a_burn_that_ends_the_hand_gives_no_points_of_its_own():
    table = started(players=2).deal().cards("3c 4c  3h")
    [burn] = [penalty for penalty in penalties_open(table.state) if penalty["code"] == "slow_play"]
    assert burn["choices"][0]["points"] == table.foul("slow_play", 1).story.infractions[0].points == 0
