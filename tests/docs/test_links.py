"""Whatever the manual points to is there."""

import re

import pytest

from tests.docs.manual import DOCS, PAGES, README, prose, shell_lines, spans
from tests.installation import ROOT

LINK = re.compile(r"\]\(([^)#]*)#?([^)]*)\)")
FILE_OF_OURS = re.compile(r"(?<![\w/.])(?:engine|tournament|referee|tento|scripts|tests|deploy|\.ci)/[\w./-]*")
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def links(page):
    found = LINK.findall(prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found if "://" not in path]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@every_page
def test_every_link_and_image_resolves(page):
    assert not [target for target, _anchor in links(page) if not target.exists()]
    assert not [(target.name, anchor) for target, anchor in links(page) if anchor and anchor not in anchors(target)]


@every_page
def test_every_file_that_is_named_exists(page):
    paths = FILE_OF_OURS.findall(" ".join(spans(page) + shell_lines(page)))
    assert not [path for path in paths if not (ROOT / path).exists()]


def test_the_readmes_table_lists_every_page():
    table = prose(README).partition("## The manual")[2]
    assert {ROOT / path for path, _anchor in LINK.findall(table)} == set(DOCS.glob("*.md"))


def test_every_image_is_shown_and_small():
    linked = {target for page in PAGES for target, _anchor in links(page)}
    for image in (DOCS / "images").iterdir():
        assert image in linked
        assert image.stat().st_size < 150_000
