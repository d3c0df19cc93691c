import pytest

from referee.seating import first_seating, seating
from tests.referee.taps import start, tap

FOUR = ["A1", "B1", "A2", "B2"]


def test_partners_sit_opposite_in_the_order_of_their_entry(match):
    assert first_seating(match.entries, 4) == ["Ana 1", "Ana 4", "Beto 1", "Beto 4"]
    assert first_seating((match.entry_a, None), 6) == ["Ana 1", "", "Beto 1", "", "", ""]


def test_seats_follow_the_start_swaps_and_reserves_that_are_in_force():
    events = [start(note={"order": [0, 3, 2, 1]}), tap("swap_seats", side=0), tap("substitute", seat=1, name="B3")]
    assert seating(FOUR, events) == ["A2", "B3", "A1", "B1"]
    assert seating(FOUR, [*events, tap("undo"), tap("undo")]) == ["A1", "B2", "A2", "B1"]


@pytest.mark.parametrize("note", ["words", {"order": [1, 0, 2, 3]}, {"order": [0, 1]}, {"order": [0, 1, 2, "3"]}, {}])
def test_a_note_that_is_no_seating_is_ignored(note):
    assert seating(FOUR, [start(note=note)]) == FOUR
