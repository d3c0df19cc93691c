import pytest

from referee import actions, discipline
from tests.factories import DESK, decide, match_of
from tests.referee.taps import REFEREE, record, start, stored
from tournament.errors import Refused


def test_an_incident_leaves_the_log_and_the_hold_alone(match):
    record(match, start(), device="phone")
    incident = actions.log_incident(match, REFEREE, side=1, code="talking", player=" Ana\n4 ")
    assert (incident.entry, incident.player, incident.sanction, incident.article) == (
        match.entry_b,
        "Ana 4",
        "tento",
        "14, 15",
    )
    assert (len(stored(match)), match.holder) == (1, "phone")


def test_sending_an_incident_twice_stores_it_once(match):
    for _ in range(2):
        actions.log_incident(match, REFEREE, side=0, code="conduct", sanction="game", uid="once")
    assert match.incidents.count() == 1


def test_the_desk_types_one_in_after_the_result_and_can_withdraw_it(tournament, match):
    incident = actions.log_incident(decide(match), DESK, side=0, code="marking")
    assert discipline.incidents_of(match) == [incident]
    for _ in range(2):
        actions.withdraw_incident(incident, DESK, "wrong table")
    assert discipline.incidents_of(match) == []
    assert list(tournament.audit.filter(deed="incident_withdrawn").values_list("reason", flat=True)) == ["wrong table"]


@pytest.mark.parametrize(
    ("number", "fields", "code"),
    [
        (1, {"side": 2, "code": "talking"}, "unknown_incident"),
        (1, {"side": 0, "code": "singing"}, "unknown_incident"),
        (1, {"side": 0, "code": "talking", "sanction": "match"}, "wrong_sanction"),
        (3, {"side": 0, "code": "talking"}, "not_ready"),
    ],
)
def test_an_impossible_incident_is_refused(tournament, number, fields, code):
    with pytest.raises(Refused) as refused:
        actions.log_incident(match_of(tournament, number), DESK, **fields)
    assert refused.value.code == code
