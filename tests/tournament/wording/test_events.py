import pytest

from engine import EVENT_TYPES, legal
from tests.engine.table import at_score, started, unstarted
from tournament.wording import Names, describe_event
from tournament.wording.events import LINES

NAMES = Names(["Zap", "Copas"], ["Ana", "Bia", "", "Davi"])


@pytest.mark.usefixtures("portuguese")
@pytest.mark.parametrize(
    ("event", "line"),
    [
        ({"type": "hand", "winner": 1, "points": 3}, "3 tentos para Copas"),
        ({"type": "hand", "winner": 0, "points": 1}, "1 tento para Zap"),
        ({"type": "play", "seat": 2, "card": "Kc"}, "Jogador 3 (Zap) joga K♣"),
        (
            {"type": "infraction", "code": "talking", "seat": 1, "stake": 6},
            "Penalidade para Bia: conversa (mão valendo 6)",
        ),
        ({"type": "forfeit", "side": 0, "reason": "saiu\n{cedo}\ud800"}, "Zap perde por W.O. (saiu {cedo})"),
        ({"type": "extend", "seconds": 330}, "Acréscimo de 5 min 30 s"),
        *((odd, "Lance ilegível") for odd in (None, [], {}, {"type": []}, {"type": "play", "seat": "x", "card": 1})),
    ],
)
def test_an_event_in_one_line(event, line):
    assert describe_event(event, NAMES) == line


@pytest.mark.usefixtures("portuguese")
def test_the_sides_names_are_enough():
    assert describe_event({"type": "swap_seats", "side": 1}, ("Zap", "Copas")) == "Copas troca de lugar"


@pytest.mark.usefixtures("language")
def test_every_kind_of_event_has_its_line():
    blind, dealt = at_score(11, 11, players=2, iron_hand="blind"), started().deal()
    tables = [unstarted(), started().game(12, 0).then("pause"), at_score(11, 0).deal(), dealt.then("raise", seat=0)]
    tables += [dealt.cards("4c 4h 4s 4d"), blind, blind.then("deal").cards("4c 4h")]
    events = [event for table in tables for event in legal(table.state)]
    assert {event["type"] for event in events} == set(EVENT_TYPES) <= {name.removesuffix("_top") for name in LINES}
    assert describe_event(None) not in {describe_event(event, NAMES) for event in events}
