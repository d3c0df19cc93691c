from dataclasses import replace

import pytest

from engine import Ruleset, initial
from tests.engine.table import Table, at_score, started

HANDS = [["4c", "4h", "4s"], ["3c", "3h", "3s"]]


def blind(**fields):
    return at_score(11, 11, players=2, iron_hand="blind").then("deal", **fields)


@pytest.mark.parametrize(
    "hands", [[["4c", "4c", "4s"], HANDS[1]], [HANDS[0], HANDS[0]], [["5d", "4h", "4s"], HANDS[1]]]
)
def test_no_card_is_dealt_twice(hands):
    assert started(players=2).refuses("deal", vira="5d", hands=hands).code == "card_seen"


def test_listed_cards_bind_plays_covers_and_burns():
    table = started(players=2).deal(hands=HANDS).cards("4c 3c")
    assert table.refuses("play", seat=1, card="4h").code == "card_not_held"
    assert table.refuses("cover", seat=1, card="Kc").code == "card_not_held"
    assert table.refuses_foul("out_of_turn", 0, card="3h") == "card_not_held"
    assert table.refuses("cover", seat=1, card="3c").code == "card_seen"


def test_the_blind_vira_follows_the_first_trick_and_nothing_is_covered():
    assert blind().cards("3c").refuses("vira", card="3h").code == "vira_not_due"
    waiting = blind().cards("3c 4d")
    assert (waiting.hand["turn"], waiting.shot_clock, waiting.hand["manilhas"]) == (None, None, [])
    assert waiting.refuses("play", seat=0, card="Kc").code == "vira_awaited"
    turned = waiting.then("vira", card="3h")
    assert turned.refuses("cover", seat=1).code == "cover_blind"
    assert turned.refuses("play", seat=1, card="3h").code == "card_seen"
    assert blind(hands=HANDS).cards("4c 3c").refuses("vira", card="3s").code == "card_seen"


def test_only_the_mao_de_ferro_is_blind():
    assert at_score(11, 10, iron_hand="blind").refuses("deal").code == "vira_needed"


def test_burns_add_up_to_the_cards_in_hand_and_can_end_the_hand():
    table = started(players=2).deal().foul("out_of_turn", 1).foul("out_of_turn", 1).foul("out_of_turn", 1)
    assert table.refuses_foul("out_of_turn", 1) == "nothing_to_burn"
    assert table.cards("4c 4h").outcome == (0, 1, "two_tricks")
    assert table.cards("4c 4h").deal().hand["burns"] == []


def test_a_card_already_laid_is_not_there_to_burn():
    table = started(players=2).deal().cards("3c 4c  4h 3h  Kc")
    assert table.refuses_foul("out_of_turn", 1) == "nothing_to_burn"


def test_a_named_burn_is_seen_at_once():
    table = started().deal().foul("out_of_turn", 3, card="6c")
    assert table.refuses("play", seat=0, card="6c").code == "card_seen"


def test_a_burn_waits_for_the_answer_the_decision_and_the_vira():
    called = started().deal().then("raise", seat=0).foul("out_of_turn", 0)
    deciding = at_score(11, 0).deal().foul("out_of_turn", 0)
    turning = blind().cards("3c 4d").foul("out_of_turn", 0)
    assert [len(table.hand["burns"]) for table in (called, deciding, turning)] == [1, 1, 1]
    for table in (called.then("accept", seat=1), deciding.eleven(True), turning.then("vira", card="Kd")):
        assert (table.hand["table"], table.hand["turn"]) == ([{"seat": 0, "card": None, "face": "burnt"}], 1)


def test_an_accepted_call_returns_to_the_player_on_turn():
    table = started().deal().cards("Kc").calls(1, 2)
    assert (table.stake, table.hand["turn"], table.hand["next_call"]) == (6, 1, 9)
    assert table.refuses("raise", seat=3).code == "not_your_turn"
    assert table.refuses("accept", seat=1).code == "no_call"
    assert table.calls(1).stake == 9


def test_there_is_no_next_call_at_eleven_or_at_the_top():
    tables = [at_score(11, 0).deal().eleven(True), at_score(11, 11).deal(), started().deal().calls(0, 1, 0, 1)]
    assert [table.hand["next_call"] for table in tables] == [None] * 3


def test_the_ladder_and_the_target_are_data():
    mineiro = Table(initial(replace(Ruleset(), ladder=(2, 4, 8, 10, 12)))).then("start", dealer=3)
    assert mineiro.deal().calls(0, 1).stake == 8
    assert mineiro.wins(0, 10).deal().eleven(False).score == [10, 2]
    assert Table(initial(Ruleset(target=15))).then("start", dealer=3).wins(0, 12).wins(0, 3).games == [[15, 0]]
