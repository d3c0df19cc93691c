"""Wrong results, found early or late."""

import pytest

from tests.factories import DESK, decide, make_drawn, match_of, pairs, plan, play_drawn, play_out, tap, win_for
from tournament import actions
from tournament.errors import Conflict, Refused
from tournament.outcomes import Scores


def numbers(matches):
    return [match.number for match in matches]


def test_a_wrong_semi_final_swaps_final_and_third_place_and_flags_their_sheets():
    tournament = make_drawn(4, plan(third_place=True))
    semi = decide(match_of(tournament, 1))
    decide(match_of(tournament, 2))
    actions.mark_printed(tournament, tournament.matches.playable())
    changes = actions.correct_result(semi, DESK, win_for(semi, 1), reason="Typed the wrong way round")
    assert pairs(tournament.matches.filter(to_final=0).order_by("bracket")) == [(1, 3), (4, 2)]
    assert (changes.voided, numbers(changes.reprint)) == ([], [3, 4])
    assert tournament.matches.on_table().count() == 2


@pytest.fixture
def quarter_final():
    """Match 1, with both semi-finals played and the final under way."""
    tournament = make_drawn(8)
    for number in range(1, 7):
        decide(match_of(tournament, number))
    tap(match_of(tournament, 7), {"type": "start", "dealer": 0}, {"type": "infraction", "code": "marking", "seat": 1})
    return match_of(tournament, 1)


def test_a_change_of_score_touches_nothing_else(quarter_final):
    others = quarter_final.tournament.matches.exclude(number=1).values
    before = list(others())
    changes = actions.correct_result(quarter_final, DESK, Scores(((12, 1), (12, 2))))
    assert (str(changes.match.result), changes.moved, list(others())) == ("2×0 (12×1, 12×2)", [], before)


def test_a_preview_lists_what_would_be_voided_and_changes_nothing(quarter_final):
    everything = quarter_final.tournament.matches.values
    before = list(everything())
    changes = actions.preview_correction(quarter_final, DESK, win_for(quarter_final, 1))
    assert (numbers(changes.voided), changes.needs_reason, list(everything())) == ([5, 7], True, before)
    assert str(changes.voided[0].result) == "2×0 (12×7, 12×7)"


def test_a_change_of_winner_needs_a_reason_and_consent_to_each_voided_match(quarter_final):
    outcome = win_for(quarter_final, 1)
    with pytest.raises(Refused, match="Give a reason"):
        actions.correct_result(quarter_final, DESK, outcome, voids=[5, 7])
    with pytest.raises(Conflict, match="have begun: 7"):
        actions.correct_result(quarter_final, DESK, outcome, reason="Wrong sheet", voids=[5])
    assert match_of(quarter_final.tournament, 1).winner.number == 1


def test_a_change_of_winner_voids_only_what_followed_and_keeps_its_history(quarter_final):
    tournament = quarter_final.tournament
    actions.correct_result(quarter_final, DESK, win_for(quarter_final, 1), reason="Wrong sheet", voids=[5, 7])
    semi, other_semi, final = tournament.matches.filter(number__gte=5)
    assert [semi.status, other_semi.status, final.status] == ["called", "decided", "waiting"]
    assert pairs([semi, final]) == [(8, 4), (None, 2)]
    assert semi.results.get().voided_at
    old = final.logs.get()
    assert (old.entry_a.number, old.set_aside_for, old.read()[1]["code"]) == (1, "Wrong sheet", "marking")
    assert tournament.audit.filter(deed="match_voided", reason="Wrong sheet").count() == 2


def test_a_voided_match_is_played_again():
    match = decide(match_of(make_drawn(4), 1))
    actions.correct_result(match, DESK, None, reason="Nobody played it")
    assert match_of(match.tournament, 1).status == "called"
    assert pairs([match_of(match.tournament, 3)]) == [(None, None)]


def test_a_correction_never_redraws_the_next_stage_but_says_who_deserved_it():
    tournament = make_drawn(4, plan("groups"), plan())
    play_drawn(tournament)
    knockout = actions.draw_stage(tournament.stages.last(), DESK)
    match = next(match for match in tournament.matches.all() if set(pairs([match])[0]) == {2, 3})
    changes = actions.correct_result(match, DESK, win_for(match, 1 - match.result.winner), reason="Wrong sheet")
    assert (numbers(changes.would_qualify), numbers(changes.would_not_qualify)) == ([3], [2])
    assert changes.later_draw_stands
    assert pairs(knockout.matches.all()) == [(1, 2)]


def test_a_finished_tournament_is_reopened_corrected_and_finished_again():
    tournament = play_out(make_drawn(2))
    final = match_of(tournament, 1)
    with pytest.raises(Refused, match="Reopen it"):
        actions.correct_result(final, DESK, win_for(final, 1), reason="Wrong sheet")
    actions.reopen_tournament(tournament, DESK, reason="A complaint")
    actions.correct_result(final, DESK, win_for(final, 1), reason="Wrong sheet")
    assert not tournament.entries.exclude(place=None).exists()
    assert actions.finish_tournament(tournament, DESK).entries.get(place=1).number == 2
