"""A referee's finger on a real pad."""

import math
import time

from playwright.sync_api import expect

from tournament.links import referee_path

NERVOUS = 0.47  # seconds: the pad takes a second tap on one spot within this for a nervous repeat
SIZES = [(1024, 600), (1280, 800), (360, 740)]


class Tablet:
    def __init__(self, page):
        self.page = page
        self.page.set_default_timeout(15_000)
        self._last = (None, (0, 0), 0)

    def sign_in(self, key, name="Zé"):
        self.page.goto(referee_path(key))
        self.page.get_by_role("textbox").fill(name)
        return self.tap("named")

    def open(self, match):
        self.tap(f"open-{match.pk}")
        expect(self.find(f"match-{match.pk}")).to_be_visible()
        return self

    def find(self, key):
        """In the dialog, if one is open."""
        return self.page.locator(f'dialog[open] [data-key="{key}"], #pad:not(:has(~ dialog[open])) [data-key="{key}"]')

    def tap(self, *keys):
        """Deliberately: never so soon after a tap on the same spot as to look nervous."""
        for key in keys:
            spot = self.centre_of(key)
            last_key, last_spot, when = self._last
            if key == last_key or math.dist(spot, last_spot) < 30:
                time.sleep(max(when + NERVOUS - time.monotonic(), 0))
            self.page.mouse.click(*spot)
            self._last = (key, spot, time.monotonic())
        return self

    def centre_of(self, key):
        return self.find(key).and_(self.page.locator(":not(:disabled)")).evaluate(CENTRE)

    def shows(self, first, second):
        expect(self.page.locator('[data-key="score-0"]')).to_have_text(str(first))
        expect(self.page.locator('[data-key="score-1"]')).to_have_text(str(second))
        return self

    def says(self, text):
        expect(self.page.locator("body")).to_contain_text(text, timeout=15_000)
        return self

    def sync_is(self, text):
        expect(self.page.locator('[data-key="sync"] .label')).to_have_text(text, timeout=15_000)
        return self

    def saved(self):
        return self.sync_is("Salvo")

    def cut_off(self):
        self.page.context.route("**/api/**", lambda route: route.abort())
        return self

    def reconnect(self):
        self.page.context.unroute("**/api/**")
        return self.wake()

    def wake(self):
        """What a browser tells a page when the network is back: the pad makes contact at once."""
        self.page.evaluate("dispatchEvent(new Event('online'))")
        return self


CENTRE = """element => {
    element.scrollIntoView({block: "nearest"});
    const {x, y, width, height} = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
