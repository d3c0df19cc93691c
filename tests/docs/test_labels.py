"""The organiser's guides quote the screens' own words, in bold."""

import re

import pytest
from babel.messages import pofile
from translations import CATALOGUES

from tests.docs.manual import DOCS, prose

BOLD = re.compile(r"\*\*([^*]+)\*\*")


@pytest.fixture(scope="module")
def portuguese():
    """Each English message with its translations, of which a message with several contexts has several."""
    translations = {}
    for path in CATALOGUES.glob("*.po"):
        with path.open("rb") as file:
            for message in pofile.read_po(file):
                translations.setdefault(message.id, set()).add(message.string)
    return translations


def labels(name):
    quotes = BOLD.findall(prose(DOCS / name))
    return [label for quote in quotes for label in " ".join(quote.split()).split(" → ")]


def test_both_guides_quote_the_same_real_labels(portuguese):
    english, translated = labels("organiser-guide.md"), labels("guia-do-organizador.md")
    assert english
    assert not [label for label in english if label not in portuguese]
    assert not {label: portuguese[label] for label in english if portuguese[label].isdisjoint(translated)}
    assert not [label for label in translated if not any(label in portuguese[original] for original in english)]
