import pytest

from tests.factories import make_club, make_member


@pytest.fixture
def club(db):
    return make_club()


@pytest.fixture
def organiser(club, client):
    user = make_member(club)
    client.force_login(user)
    return user
