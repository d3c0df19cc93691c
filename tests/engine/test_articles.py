"""The federation's rulebook, article by article."""

import pytest

from tests.engine.table import THREE_TIES, at_score, started

CUT = {"seat": 2, "shuffles": 2, "dealer_shuffles": 5, "from": "top", "chosen_by": 3}


def assert_only_warned(table, code, seat):
    after = table.foul(code, seat)
    assert after.state == table.state
    assert after.story.infractions[-1].sanction == "warning"


def test_article_1_the_dealer_changes_the_deck_once_a_game_for_each_side():
    changed = started().then("deck_change", seat=3)
    assert started().refuses("deck_change", seat=1).article == "1"
    assert started().deal().refuses("deck_change", seat=3).code == "hand_open"
    both = changed.wins(0).then("deck_change", seat=0).wins(0)
    assert both.refuses("deck_change", seat=1).code == "deck_already_changed"
    assert len(both.game(12, 0).then("deck_change", seat=1).story.deck_changes) == 3


def test_article_2_five_shuffles_no_stacking_and_no_hands_on_the_table():
    assert started().refuses("cut", **CUT | {"dealer_shuffles": 6}).article == "2"
    for code in ("stacking", "hands_on_table", "over_shuffling"):
        assert_only_warned(started(), code, 3)
    assert started().refuses_foul("over_shuffling", 0) == "dealer_or_cutter_only"


@pytest.mark.parametrize(("players", "vira"), [(2, 7), (4, 13), (6, 19)])
def test_article_3_the_deal_goes_round_from_the_leader_and_the_vira_follows(players, vira):
    dealing = started(players=players).wins(0).dealing
    assert (dealing["order"], dealing["vira_position"]) == ([*range(1, players), 0], vira)
    assert (dealing["cutter"], dealing["dealer"], dealing["leader"]) == (players - 1, 0, 1)
    assert started().refuses("deal").article == "3"
    assert_only_warned(started(), "deal_order", 3)
    assert_only_warned(started(), "cards_low", 0)


def test_article_4_peeking_loses_the_tento_and_passes_the_deal():
    assert (started().foul("peek", 2).score, started().foul("peek", 3).score) == ([0, 1], [1, 0])
    assert started().foul("peek", 2).dealer == 0
    assert started().refuses("infraction", code="peek", seat=1).article == "4"


def test_article_5_a_card_out_of_turn_is_burnt():
    table = started().deal()
    assert table.refuses("play", seat=1, card="6c").article == "5"
    [trick] = table.foul("out_of_turn", 1, card="6c").cards("4c 7c 4h").hand["tricks"]
    assert (trick["plays"][1], trick["winner"]) == ({"seat": 1, "card": "6c", "face": "burnt"}, 0)


def test_article_6_a_misdeal_loses_the_deal_and_to_ones_own_side_the_tento_too():
    opponent, own = started().foul("misdeal_opponent", 3), started().foul("misdeal_own", 3)
    assert (opponent.score, opponent.dealer, own.score, own.dealer) == ([0, 0], 0, [1, 0], 0)
    assert started().refuses_foul("misdeal_own", 1) == "dealer_only"


@pytest.mark.parametrize("code", ["exposed_card", "extra_vira"])
def test_article_7_a_card_shown_in_the_deal_voids_it_until_play_begins(code):
    dealt = started().deal()
    assert dealt.foul(code, 3).hands == [{"winner": None, "points": 0}]
    assert dealt.foul("out_of_turn", 2).foul(code, 3).dealer == 0  # a burn that is not yet laid is no play
    begun = [
        dealt.cards("Kc"),
        dealt.then("raise", seat=0),
        dealt.foul("slow_play", 0),
        at_score(11, 0).deal().eleven(True),
    ]
    assert {table.refuses_foul(code, 3) for table in begun} == {"play_has_begun"}


def test_article_8_cards_are_covered_from_the_second_trick_and_stay_covered():
    table = started(players=2).deal()
    assert table.refuses("cover", seat=0).article == "8"
    assert table.cards("4c 3c").then("cover", seat=1, card="6c").cards("4h").hand["tricks"][1]["winner"] == 0
    assert_only_warned(table, "turned_cover", 0)


def test_article_9_only_the_losers_swap_seats_once_between_games():
    between = started().game(12, 3)
    assert started().refuses("swap_seats", side=1).code == "swap_not_loser"
    assert between.refuses("swap_seats", side=0).article == "9"
    assert between.then("swap_seats", side=1).refuses("swap_seats", side=1).code == "already_swapped"
    assert between.deal().refuses("swap_seats", side=1).code == "swap_too_late"
    assert started(players=2).game(12, 3).refuses("swap_seats", side=1).code == "no_partners"
    assert len(between.then("swap_seats", side=1).game(3, 12).then("swap_seats", side=0).story.swaps) == 2


def test_article_10_the_cutter_shuffles_five_times_at_most_and_cuts_once():
    assert started().refuses("cut", **CUT | {"shuffles": 6}).code == "cutter_shuffles"
    assert started().refuses("cut", **CUT | {"seat": 0}).code == "not_the_cutter"
    assert started().then("cut", **CUT).refuses("cut", **CUT).article == "10"
    assert started().deal().refuses("cut", **CUT).code == "hand_open"


def test_article_10_a_cut_lapses_with_its_deal():
    cut = started().then("cut", **CUT)
    lapsed = [cut.wins(0), cut.game(12, 0), cut.then("adjust", score=[1, 1], reason=""), cut.then("dealer", seat=3)]
    assert [table.dealing["cut"] for table in (cut, cut.foul("conduct", 0), *lapsed)] == [True, True] + [False] * 4


def test_article_11_a_bad_cut_is_the_dealers_or_the_cutters():
    assert_only_warned(started(), "bad_cut", 2)
    assert "11" in started().refuses("infraction", code="bad_cut", seat=0).article


def test_article_12_the_dealer_chooses_top_or_bottom():
    assert started().then("cut", **CUT | {"from": "bottom"}).dealing["cut"]
    assert started().refuses("cut", **CUT | {"chosen_by": 2}).article == "12"


def test_article_13_after_a_dry_cut_the_cutter_chooses():
    assert started().then("cut", **CUT | {"shuffles": 0, "chosen_by": 2}).dealing["cut"]
    assert started().refuses("cut", **CUT | {"shuffles": 0}).article == "13"


def test_articles_14_and_15_talking_loses_the_tento():
    raised = started().deal().calls(0)
    assert raised.foul("talking", 2).score == [0, 3]
    assert raised.foul("talking", 2).last_hand["article"] == "14, 15"
    assert raised.refuses_foul("talking", 2, sanction="warning") == "fixed_sanction"
    assert_only_warned(started(sanctions={"talking": "warning"}), "talking", 2)


def test_article_16_a_coded_signal_loses_the_tento_unless_the_referee_says_otherwise():
    assert started().foul("coded_signal", 0).score == [0, 1]
    assert started().foul("coded_signal", 0, sanction="warning").score == [0, 0]


@pytest.mark.parametrize("code", ["marking", "reflection"])
def test_article_17_marks_and_reflections_cost_what_the_referee_decides(code):
    assert_only_warned(started(), code, 0)
    assert at_score(7, 2).foul(code, 0, sanction="game").games == [[7, 12]]
    lost = at_score(7, 2).foul(code, 0, sanction="match")
    assert (lost.winner, lost.ending, lost.score, lost.games, lost.dealer) == (1, "sanction", [7, 2], [], 0)
    assert lost.hands == [{"winner": None, "points": 0}]


def test_article_18_says_which_clock_runs_and_what_it_costs():
    dealt = started(shot_clocks=[30, 20, 25]).deal()
    tables = [dealt, dealt.calls(0), dealt.cards("Kc"), dealt.then("raise", seat=0).then("raise", seat=1)]
    assert [
        tuple(table.shot_clock[key] for key in ("seconds", "side", "infraction", "points")) for table in tables
    ] == [
        (30, 0, "slow_play", 0),
        (30, 0, "slow_play", 0),
        (20, 1, "slow_play", 0),
        (25, 0, "slow_answer", 3),
    ]
    assert started("casual").deal().shot_clock is None


def test_article_18_slowness_burns_the_card_or_runs_and_a_gesture_is_no_answer():
    dealt = started().deal()
    called = dealt.then("raise", seat=0)
    assert dealt.foul("slow_play", 0).hand["table"] == [{"seat": 0, "card": None, "face": "burnt"}]
    assert called.foul("slow_answer", 3).score == [1, 0]
    assert called.refuses_foul("slow_answer", 2) == "no_answer_owed"
    assert called.refuses_foul("slow_play", 0) == "seat_not_on_turn"
    assert called.foul("gesture_answer", 1).hand["awaits"] == "answer"


def test_article_19_three_ties():
    table = started(players=2).deal()
    assert table.cards(THREE_TIES).outcome == (None, 0, "three_ties")
    assert table.calls(0).cards(THREE_TIES).outcome == (0, 3, "three_ties_dark")
    assert table.cards("Kc").calls(1).cards("Kh  Ac Ah  2c 2h").outcome == (0, 3, "three_ties_exposed")
    assert at_score(2, 9, players=2).deal().calls(0, 1).cards(THREE_TIES).outcome == (0, 6, "three_ties_nine")
    assert at_score(8, 8, players=2).deal().calls(0, 1).cards(THREE_TIES).outcome == (1, 6, "three_ties_dark")


def test_article_19_between_partners_equal_cards_the_earlier_leads():
    hand = started().deal().cards("4c 3c 4h 3h").hand
    assert (hand["tricks"][0]["winner"], hand["turn"]) == (1, 1)


def test_article_20_a_game_goes_to_twelve_and_eleven_cannot_tie():
    assert at_score(10, 4).wins(0, 9).games == [[12, 4]]
    assert at_score(11, 5, players=2).deal().eleven(True).cards(THREE_TIES).score == [11, 8]
    assert at_score(11, 5, players=2).deal().eleven(True).cards("4c 3c  3h 4h").score == [11, 8]
    again = at_score(11, 11, players=2).deal().cards(THREE_TIES)
    assert (again.score, again.dealer, again.last_hand["reason"]) == ([11, 11], 0, "iron_tie")


def test_article_21_the_side_with_eleven_decides_before_any_card():
    table = at_score(5, 11).deal()
    assert table.refuses("play", seat=0, card="Kc").article == "21"
    assert table.refuses("eleven", side=0, play=True).code == "not_your_decision"
    assert table.eleven(False).outcome == (0, 1, "declined")
    assert (table.stake, table.eleven(True).stake) == (1, 3)
    assert table.eleven(True).refuses("eleven", side=1, play=False).code == "no_decision_due"


def test_article_22_best_of_three_within_ninety_minutes():
    won = started().game(12, 0).game(0, 12).game(12, 11)
    assert (won.winner, won.ending, won.refuses("pause").article) == (0, "games", "22")
    assert not started().wins(1, at=5399.9).over
    assert (started().wins(1, at=5400).winner, started().wins(1, at=5400).ending) == (1, "time")
