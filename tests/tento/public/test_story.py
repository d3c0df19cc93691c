import random
import re

import pytest

import engine
from tento.public.chart import BOTTOM, LEFT, TOP, chart
from tests.factories import DESK, decide, make_drawn, match_of, tap
from tests.tento.public.reading import START, hand
from tournament import actions
from tournament.models import Event, Log, Role
from tournament.outcomes import Tally, Walkover

DEAL = {
    "type": "deal",
    "vira": "4d",
    "hands": [["3c", "Ah", "Qs"], ["Kc", "7h", "6s"], ["2c", "Jh", "5c"], ["Qc", "7d", "6d"]],
}


@pytest.fixture
def match(db):
    return match_of(make_drawn(4, published=True), 1)


def plays(*moves):
    return [{"type": "play", "seat": seat, "card": card} for seat, card in moves]


def cards_in(page):
    return re.findall(r"[4-7QJKA23][♣♥♠♦]", page)


def test_each_hand_is_told_with_the_running_score(read, match):
    tap(match, START, hand(0), hand(1, 3), hand(None, 0), {"type": "infraction", "code": "talking", "seat": 0})
    tap(match, {"type": "adjust", "score": [9, 7], "reason": "the tablet died"})
    page = read("match", match.tournament, 1)
    assert "Hand 1 1 point for Dupla 1 Dealt by dupla 1 1 × 0" in page
    assert "Hand 2 3 points for Dupla 4 Dealt by dupla 4 1 × 3" in page
    assert "Hand 3 Nobody scores" in page
    assert re.search(r"Hand 4 1 point for Dupla 4 Penalty: .*Art\. \d+", page)
    assert "Score set to 9 × 7" in page
    assert "tablet died" not in page


def test_a_hand_that_was_undone_is_gone(read, match):
    tap(match, START, hand(0), hand(1, 3))
    assert "Hand 2" in read("match", match.tournament, 1)
    tap(match, {"type": "undo"})
    assert "Hand 2" not in read("match", match.tournament, 1)


def test_cards_show_only_once_the_hand_is_over_and_only_if_they_lay_face_up(get, match):
    tap(match, START, DEAL, *plays((1, "Kc"), (2, "2c"), (3, "Qc"), (0, "3c"), (0, "Ah")))
    tap(match, {"type": "cover", "seat": 1, "card": "7h"}, *plays((2, "5c")))
    during = get("match", match.tournament, 1).text
    assert (cards_in(during), "of clubs" in during) == ([], False)
    tap(match, {"type": "raise", "seat": 3}, {"type": "run", "seat": 0})
    after = get("match", match.tournament, 1).text
    assert cards_in(after) == ["4♦", "K♣", "2♣", "Q♣", "3♣", "A♥", "5♣"]
    assert ("covered card" in after, "7 of hearts" in after, "5 of clubs (zap)" in after) == (True, False, True)
    assert "Dupla 4 calls truco. Dupla 1 runs." in after


@pytest.mark.parametrize("depth", ["cards", "hands", "games"])
def test_a_whole_match_is_told(get, match, depth):
    events = engine.playout(match.ruleset, random.Random(5), depth)
    tap(match, *events)
    games = engine.story(match.ruleset, events).games
    page = get("match", match.tournament, 1).text
    assert page.count('class="hand-score"') == sum(len(game.hands) for game in games)
    assert page.count("<polyline") == 2 * sum(bool(game.hands) for game in games)
    assert all("{} × {}".format(*game.score) in page for game in games)


def test_a_paper_log_shows_no_dealer(read, match):
    tap(match, START, hand(0))
    Log.objects.update(source=Log.Source.PAPER)  # as an import may bring it
    page = read("match", match.tournament, 1)
    assert "Hand 1" in page
    assert "dealt" not in page.lower()


def test_results_from_the_desk_say_what_is_known(read, match):
    tournament = match.tournament
    actions.enter_result(match, DESK, Tally((2, 1)))
    actions.enter_result(match_of(tournament, 2), DESK, Walkover(0))
    decide(match_of(tournament, 3))
    assert "given only in games" in read("match", tournament, 1)
    assert "Dupla 3 won by W.O." in read("match", tournament, 2)
    assert "Game 2 12 × 7 Only this game's final score was recorded." in read("match", tournament, 3)


def test_a_reported_result_names_no_winner_yet(read, match):
    players = type(DESK)("Players", Role.PLAYERS)
    tap(match, *engine.playout(match.ruleset, random.Random(1), "games"), actor=players)
    page = read("match", match.tournament, 1)
    assert "counts only once the desk has confirmed it" in page
    assert "✓" not in page


def test_a_flagged_log_still_opens(read, match):
    decide(match)
    Event.objects.create(log=match.log, seq=99, data=hand(0))
    Log.objects.update(flag={"valid": False})
    page = read("match", match.tournament, 1)
    assert "does not agree with the rules" in page
    assert "✓ Won" in page


def test_the_chart_runs_from_nought_to_the_target():
    first, second = chart([(3, 0), (3, 6), (14, 6)], 12).lines
    assert (first[0], first[-1][1], second[-1][1]) == ((LEFT, BOTTOM), TOP, (TOP + BOTTOM) // 2)
