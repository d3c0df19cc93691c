import pytest

from engine import PRESETS
from tournament.errors import BadInput
from tournament.outcomes import Scores, Tally, read_outcome

RULES = PRESETS["federation"]


@pytest.mark.parametrize(
    "text",
    [
        "12x7 5x12 12x9",
        "12-7, 5-12, 12-9",
        "12 a 7 5 a 12 e 12 a 9",
        " 12 X 7 / 5×12 / 12 – 9 ",
        "12*7+5*12+12*9",
        "2×1 (12×7, 5×12, 12×9)",
        "12:7; 05:12; 12:09",
    ],
)
def test_the_ways_that_people_write_a_score(text):
    assert read_outcome(text, RULES) == Scores(((12, 7), (5, 12), (12, 9)))


def test_games_alone():
    assert read_outcome("2 a 1", RULES) == Tally((2, 1))
    assert read_outcome("0x1", PRESETS["casual"]) == Tally((0, 1))


@pytest.mark.parametrize("text", ["12x7 4x9 tempo", "12x7 4x9t", "12x7 4x9 (por tempo)", "12 to 7, 4 to 9 on time"])
def test_time_ran_out(text):
    assert read_outcome(text, RULES) == Scores(((12, 7), (4, 9)), time_up=True)


@pytest.mark.parametrize("text", ["", "12", "12 7", "12x7 12", "12x712x5", "120x7", "-3x12", "doze", "2x0 (12x7 5x12)"])
def test_nothing_is_guessed(text):
    with pytest.raises(BadInput):
        read_outcome(text, RULES)
