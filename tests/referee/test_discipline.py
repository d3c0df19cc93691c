from referee import actions, discipline
from tests.factories import DESK, decide, match_of
from tests.referee.taps import record, start, tap


def foul(code, seat, **fields):
    return tap("infraction", code=code, seat=seat, **fields)


def test_warnings_follow_a_dupla_through_logs_and_incidents(tournament, match, django_assert_max_num_queries):
    undone, against_the_others, not_a_warning = foul("marking", 0), foul("conduct", 1), foul("talking", 0)
    record(match, start(), foul("cards_low", 2), undone, tap("undo"), against_the_others, not_a_warning)
    decide(match, 0)  # from paper, which sets that log aside
    decide(match_of(tournament, 2))
    final = match_of(tournament, 3)
    actions.log_incident(final, DESK, side=0, code="conduct")
    actions.withdraw_incident(actions.log_incident(final, DESK, side=0, code="stacking"), DESK)

    entry = match.entry_a
    with django_assert_max_num_queries(5):
        told = [(warning.match.number, warning.code, warning.player) for warning in discipline.warnings_of(entry)]
    assert told == [(1, "cards_low", "Beto 1"), (3, "conduct", "")]
    assert [offence.sanction for offence in discipline.offences_of([entry])] == ["warning", "tento", "warning"]
