import pytest

from tests.referee.browser.tablet import Tablet


@pytest.fixture
def new_tablet(open_device, hall):
    return lambda **options: Tablet(open_device(hall, **{"size": (1024, 600)} | options))


@pytest.fixture
def pad(new_tablet, key, match):
    """A referee's tablet with the match open, not yet started."""
    return new_tablet().sign_in(key).open(match)
