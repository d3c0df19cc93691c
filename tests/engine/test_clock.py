import pytest

from tests.engine.table import at_score, started


def test_the_hand_in_progress_is_always_finished():
    table = at_score(2, 0, players=2).then("deal", vira="5d", at=6000).calls(0).cards("4c 3c  3h")
    assert not table.over
    assert table.cards("4h").winner == 1


def test_pauses_stop_the_clock_even_before_they_end():
    paused = started().then("pause", at=5000)
    assert not paused.wins(0, at=9000).over
    assert paused.refuses("pause").code == "already_paused"
    resumed = paused.then("resume", at=6000)
    assert resumed.refuses("resume").code == "not_paused"
    assert [resumed.wins(0, at=at).over for at in (6399, 6400)] == [False, True]
    assert resumed.clock == {
        "at": 6000,
        "elapsed": 5000,
        "paused": False,
        "paused_at": None,
        "paused_for": 1000,
        "limit": 5400,
        "time_up": False,
    }


def test_an_extension_helps_only_until_time_is_seen_to_be_up():
    assert not started().then("extend", seconds=600, at=5500).wins(0).over
    level = started().then("hand", winner=None, points=0, at=5400)
    assert level.then("extend", seconds=600).wins(0).over


def test_an_undo_takes_back_the_time_too_and_has_none_of_its_own():
    table = started().wins(0, at=100).wins(0, at=6000).then("undo", at=3)
    assert (table.over, table.clock["at"], table.wins(1, at=101).score) == (False, 100, [1, 1])
    assert table.refuses("pause", at=99).code == "time_backwards"


def test_a_game_event_never_reads_the_clock_but_heeds_a_time_that_is_up():
    assert not started().game(12, 0, at=9000).over
    assert started().game(3, 3, time_up=True).game(5, 12).winner == 1
    assert started().game(12, 5, time_up=True).ending == "time"


@pytest.mark.parametrize(
    ("code", "fields", "looked_at"),
    [
        ("misdeal_opponent", {}, False),
        ("talking", {}, False),
        ("conduct", {"sanction": "tento"}, False),
        ("conduct", {}, False),
        ("conduct", {"sanction": "game"}, True),
        ("slow_answer", {}, True),
    ],
)
def test_the_side_ahead_cannot_end_the_match_by_fouling(code, fields, looked_at):
    assert at_score(0, 8).foul(code, 3, at=5400, **fields).over == looked_at


def test_nor_does_a_foul_decide_it_once_time_is_up():
    fouled = started().game(4, 4, time_up=True).foul("talking", 0)
    assert (fouled.over, fouled.wins(1).winner) == (False, 1)


def test_under_iron_each_game_still_needed_is_one_hand():
    table = at_score(10, 0, time_rule="iron").foul("exposed_card", 3, at=5400)
    assert (table.score, table.kind) == ([11, 11], "iron")
    between = table.wins(1, 3)
    assert (between.score, between.game_begun) == ([11, 11], False)
    won = between.then("swap_seats", side=0).wins(1, 3)
    assert (won.games, won.score, won.ending) == ([[11, 12], [11, 12]], [0, 0], "games")
