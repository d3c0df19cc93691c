"""A real Chromium that reaches the server by a host name over plain HTTP, as a tablet in a hall does.

On 127.0.0.1 a browser offers service workers, `randomUUID` and more that a tablet will not have.
"""

import os
import shutil
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.conf import settings
from django.test import Client
from playwright.sync_api import expect, sync_playwright

HALL = "hall.test"
ARGUMENTS = [
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
]

expect.set_options(timeout=60_000)  # only keeps a broken test from hanging: a loaded machine outlasts the default 5 s


def find_chromium():
    names = (os.environ.get("TENTO_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
    return next(filter(None, map(shutil.which, names)), None)


@pytest.fixture(scope="module")
def browser():
    if not (chromium := find_chromium()):
        pytest.skip("needs Chromium: put it on PATH, or name it in TENTO_CHROMIUM")
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")  # Playwright runs an event loop in this thread
        browser = playwright.chromium.launch(executable_path=chromium, args=ARGUMENTS)
        yield browser
        browser.close()


@pytest.fixture
def hall(live_server):
    """The live server's origin as a tablet sees it."""
    return f"http://{HALL}:{urlsplit(live_server.url).port}"


@pytest.fixture
def open_device(browser):
    """`open_device(origin)` is a page on a device of its own. A script error or a CSP breach fails the test."""
    contexts, faults = [], []

    def open_device(origin, *, size=(1280, 800), user=None, locale="pt-BR", **options):
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(base_url=origin, viewport=viewport, locale=locale, **options)
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        if user:
            client = Client()
            client.force_login(user)
            cookie = client.cookies[settings.SESSION_COOKIE_NAME]
            context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": origin}])
        return context.new_page()

    yield open_device
    for context in contexts:
        context.close()
    assert not faults


def serious_axe_findings(page):
    violations = Axe().run(page).response["violations"]
    return [
        (violation["id"], [node["target"] for node in violation["nodes"]])
        for violation in violations
        if violation["impact"] in {"serious", "critical"}
    ]
