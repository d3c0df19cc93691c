from referee import actions
from referee.models import HelpCall
from tests.factories import DESK
from tests.referee.taps import REFEREE


def test_one_call_waits_until_it_is_answered_and_each_step_reaches_live_screens(tournament, match):
    def live_version():
        tournament.refresh_from_db()
        return tournament.live_version

    before = live_version()
    call = actions.call_for_help(match, REFEREE)
    assert live_version() > before
    assert actions.call_for_help(match, REFEREE) == call

    before = live_version()
    actions.answer_call(call, DESK)
    actions.answer_call(call, DESK.called("Too late"))
    assert live_version() > before
    assert (HelpCall.objects.get().answered_by, HelpCall.objects.waiting().count()) == ("Nena", 0)
    assert actions.call_for_help(match, REFEREE) != call
