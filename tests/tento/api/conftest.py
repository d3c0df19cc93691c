import pytest

from tests.factories import make_club
from tests.tento.api.script import Script


@pytest.fixture
def club(db):
    return make_club()


@pytest.fixture
def api(club):
    return Script.with_token(club)
