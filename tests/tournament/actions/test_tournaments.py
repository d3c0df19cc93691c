"""A tournament's own life, and its keys."""

import pytest

from tests.factories import DESK, make_drawn, make_tournament, match_of, plan, play_drawn, play_out, tap
from tournament import actions
from tournament.access import actor_for_secret
from tournament.errors import BadInput, Refused
from tournament.models import Entry, Event


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"name": " \n"}, "Name"),
        ({"time_zone": "../etc"}, "not a time zone"),
        ({"tables": 0}, "Tables"),
        ({"rules": {"preset": "federation", "best_of": 2}}, "best_of"),
    ],
)
def test_bad_settings_are_named(settings, cause):
    with pytest.raises(BadInput, match=cause):
        make_tournament(**settings)


def test_duplas_cannot_become_trios():
    with pytest.raises(Refused, match="cannot change once there are entries"):
        actions.update_tournament(make_tournament(2), DESK, rules={"preset": "casual", "players": 6})


def test_a_tournament_can_finish_without_its_last_stage_but_not_mid_match():
    tournament = make_drawn(4, plan("groups"), plan())
    with pytest.raises(Refused, match="Match 1 has no result"):
        actions.finish_tournament(tournament, DESK)
    play_drawn(tournament)
    assert [entry.place for entry in actions.finish_tournament(tournament, DESK).entries.all()] == [1, 2, 3, 4]


def test_deleting_takes_everything_with_it():
    actions.delete_tournament(play_out(make_drawn(4)))
    assert (Entry.objects.count(), Event.objects.count()) == (0, 0)


def test_a_tap_moves_only_the_live_version():
    match = match_of(make_drawn(2), 1)
    tap(match, {"type": "start", "dealer": 0})
    version, live = match.tournament.version, match.tournament.live_version
    tap(match, {"type": "hand", "winner": 0, "points": 1})
    assert (match.tournament.version, match.tournament.live_version) == (version, live + 1)


def test_the_referees_key_stays_the_same_until_it_is_revoked():
    tournament = make_tournament()
    key = actions.referee_key(tournament, DESK)
    assert actions.referee_key(tournament, DESK) == key
    assert list(actor_for_secret(key.secret).tournaments()) == [tournament]
    actions.revoke_key(key, DESK)
    assert actor_for_secret(key.secret) is None
    assert actions.referee_key(tournament, DESK).secret != key.secret


def test_a_sheets_code_opens_one_match_when_allowed_and_until_renewed():
    match = match_of(make_drawn(4), 1)
    assert actor_for_secret(match.secret) is None
    actions.update_tournament(match.tournament, DESK, players_may_score=True)
    assert list(actor_for_secret(match.secret).matches()) == [match]
    actions.renew_sheet_code(match, DESK)
    assert actor_for_secret(match.secret) is None
