from string import Formatter

import pytest
from django.utils import translation

from engine import REFUSALS, Refusal
from tests.engine.table import started
from tournament.wording import Names, refusal_message
from tournament.wording.refusals import MESSAGES

SAMPLES = {"card": "Kc", "infraction": "peek", "score": [3, 4], "field": "seat", "value": "{0}"}


def test_every_code_has_words_and_no_words_are_left_over():
    assert MESSAGES.keys() == REFUSALS.keys()


@pytest.mark.parametrize("code", REFUSALS)
def test_every_refusal_is_said_in_both_languages_with_its_article(code):
    article, english = REFUSALS[code]
    refusal = Refusal(code, **{name: SAMPLES.get(name, 1) for _, name, _, _ in Formatter().parse(english) if name})
    said = set()
    for language in ("pt-br", "en"):
        with translation.override(language):
            said.add(refusal_message(refusal))
    assert len(said) == 2
    assert all(message.endswith(f"(Art. {article})." if article else ".") for message in said)


@pytest.mark.usefixtures("portuguese")
def test_players_are_named_or_numbered_from_one():
    refusal = started().deal().refuses("play", seat=1, card="Kc")
    assert refusal_message(refusal) == "A vez é de Jogador 1, não de Jogador 2 (Art. 5)."
    assert refusal_message(refusal, Names(seats=["Ana", "{Bia}"])) == "A vez é de Ana, não de {Bia} (Art. 5)."


@pytest.mark.usefixtures("portuguese")
def test_an_infraction_cites_its_own_article():
    refusal = started().refuses("infraction", code="peek", seat=0)
    assert refusal_message(refusal) == "“Espiar o baralho” só se aplica ao pé ou ao cortador (Art. 4)."
