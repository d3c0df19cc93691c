import pytest

from tests.factories import DESK, make_drawn, match_of
from tournament import actions


@pytest.fixture
def tournament(db):
    return make_drawn(4, players_may_score=True)


@pytest.fixture
def match(tournament):
    return match_of(tournament, 1)


@pytest.fixture
def key(tournament):
    return actions.referee_key(tournament, DESK)
