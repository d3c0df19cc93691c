import pytest

from engine import INFRACTIONS, PRESETS, REASONS, SANCTIONS, SETTINGS, Ruleset
from tournament import wording


@pytest.mark.usefixtures("language")
def test_every_code_of_the_engine_has_words_of_its_own():
    for codes, words in [
        (INFRACTIONS, wording.infraction_name),
        (SANCTIONS, wording.sanction_name),
        (SANCTIONS, wording.consequence),
        (REASONS, wording.hand_reason),
        (PRESETS, wording.preset_name),
        (PRESETS, wording.preset_summary),
        (SETTINGS, lambda key: wording.setting_words(key).label),
        (("games", "time", "forfeit", "sanction"), wording.ending_name),
        (("plain", "eleven", "iron"), wording.kind_name),
        (Ruleset().deck.cards, wording.card_name),
        (Ruleset().deck.suits, wording.suit_name),
        (Ruleset().deck.suits, wording.manilha_name),
        (Ruleset().ladder[1:], wording.call_name),
    ]:
        assert len({words(code) for code in codes}) == len(codes)


@pytest.mark.usefixtures("portuguese")
def test_the_words_that_settle_arguments():
    assert wording.hand_reason("three_ties_dark") == "três empates: quem trucou no escuro leva, Art. 19"
    assert wording.hand_reason("infraction", "talking") == "penalidade: conversa, Art. 14, 15"
    assert wording.consequence("tento", 6) == "A mão acaba e o adversário marca 6 tentos."
    assert wording.card_name("Qh") == "dama de copas"


@pytest.mark.usefixtures("portuguese")
def test_infractions_come_most_common_first_and_as_the_tournament_punishes_them():
    listed = wording.all_infraction_words(Ruleset(tento_penalty="one"))
    assert sorted(words.code for words in listed) == sorted(INFRACTIONS)
    assert (listed[0].name, listed[0].consequence) == ("Conversa", "A mão acaba e o adversário marca 1 tento.")
    assert wording.infraction_words("talking", PRESETS["casual"]).sanction == "warning"


@pytest.mark.usefixtures("language")
@pytest.mark.parametrize("key", SETTINGS)
def test_every_setting_labels_its_values_and_says_whether_it_is_open(key):
    words = wording.setting_words(key)
    assert tuple(value for value, _ in words.choices) == SETTINGS[key].values
    assert bool(words.notice) == SETTINGS[key].open
    assert all(wording.value_label(key, rules.to_json()[key]) for rules in PRESETS.values())


@pytest.mark.usefixtures("portuguese")
def test_organisers_are_warned_of_the_two_traps():
    assert "apaga a vantagem" in wording.setting_words("time_rule").notice
    assert "mais barato" in wording.setting_words("tento_penalty").warnings["one"]
    assert wording.value_label("time_limit", 5400) == "1 h 30 min"
