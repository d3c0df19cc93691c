"""Fixtures for any test. Those that drive Chromium are in `tests.browser`."""

import os

import pytest
from django.conf import settings
from django.core.cache import cache
from django.utils import timezone, translation

pytest_plugins = ["tests.browser"]


@pytest.fixture(autouse=True)
def _clean_slate():
    """No language, time zone or cached page is left over from the test before."""
    cache.clear()
    yield
    translation.deactivate()
    timezone.deactivate()


@pytest.fixture
def english(client):
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = "en"
    with translation.override("en"):
        yield


def pytest_runtest_setup(item):
    if item.get_closest_marker("postgres") and not os.environ.get("DATABASE_URL"):
        pytest.skip("needs PostgreSQL: set DATABASE_URL")
    if item.get_closest_marker("redis") and not os.environ.get("REDIS_URL"):
        pytest.skip("needs Redis: set REDIS_URL")
