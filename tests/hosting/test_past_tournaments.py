import pytest

from tests.factories import make_drawn


@pytest.mark.sqlite
@pytest.mark.django_db
@pytest.mark.parametrize("which", ["undecided", "playable", "on_table"])
def test_a_tournaments_open_matches_are_found_without_reading_those_of_others(which):
    tournament = make_drawn(4)
    assert "tournament_id=?" in getattr(tournament.matches, which)().explain()
    assert "stage_id=?" in getattr(tournament.stages.get().matches, which)().explain()
