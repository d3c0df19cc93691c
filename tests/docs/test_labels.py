"""The guides quote the screens' own words: the organiser's in bold, the referee's in italics."""

import re

import pytest
from babel.messages import pofile
from translations import CATALOGUES

from tests.docs.manual import DOCS, prose

BOLD, ITALICS = r"\*\*([^*]+)\*\*", r"(?<!\*)\*([^*\s][^*]*)\*(?!\*)"


@pytest.fixture(scope="module")
def portuguese():
    """Each English message with its translations, of which a message with several contexts has several."""
    translations = {}
    for path in CATALOGUES.glob("*.po"):
        with path.open("rb") as file:
            for message in pofile.read_po(file):
                translations.setdefault(message.id, set()).add(message.string)
    return translations


def labels(name, marks):
    quotes = re.findall(marks, prose(DOCS / name))
    return [label for quote in quotes for label in " ".join(quote.split()).split(" → ")]


@pytest.mark.parametrize(
    ("in_english", "in_portuguese", "marks"),
    [("organiser-guide.md", "guia-do-organizador.md", BOLD)],
)
def test_both_guides_quote_the_same_real_labels(portuguese, in_english, in_portuguese, marks):
    english, translated = set(labels(in_english, marks)), set(labels(in_portuguese, marks))
    assert english
    assert not [label for label in english if label not in portuguese]
    assert not translated - {translation for label in english for translation in portuguese[label]}
    assert not {label for label in english if portuguese[label].isdisjoint(translated)}
