from urllib.parse import urlsplit

import pytest

from tests.browser import HALL
from tests.referee.browser.tablet import Tablet
from tests.referee.browser.wifi import Wifi


@pytest.fixture
def new_tablet(live_server, open_device):
    """Each has its own storage, cache and Wi-Fi."""
    networks = []

    def new_tablet(host=HALL, **options):
        networks.append(wifi := Wifi(urlsplit(live_server.url).netloc))
        page = open_device(f"http://{host}:{wifi.server_port}", **{"size": (1024, 600)} | options)
        return Tablet(page, wifi)

    yield new_tablet
    for wifi in networks:
        wifi.down = True
        wifi.shutdown()
        wifi.server_close()


@pytest.fixture
def pad(new_tablet, key, match):
    """A referee's tablet with the match open, not yet started."""
    return new_tablet().sign_in(key).open(match)
