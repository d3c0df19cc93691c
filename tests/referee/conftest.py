import pytest

from tests.factories import DESK, make_drawn, match_of
from tournament import actions
from tournament.models import Tournament


@pytest.fixture
def rules():
    """Overrides of the federation's rules. Parametrize a test by `rules` to set some."""
    return {}


@pytest.fixture
def tournament(db, rules):
    tournament = make_drawn(4, players_may_score=True)
    Tournament.objects.update(rules=tournament.rules | rules)
    tournament.refresh_from_db()
    return tournament


@pytest.fixture
def match(tournament):
    return match_of(tournament, 1)


@pytest.fixture
def key(tournament):
    return actions.referee_key(tournament, DESK)
