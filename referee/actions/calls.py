"""Calling the organiser to a table."""

from django.utils import timezone

from referee.actions.locking import changing_live
from referee.models import HelpCall
from tournament.access import Actor
from tournament.models import Match


def call_for_help(match: Match, actor: Actor) -> HelpCall:
    """Calling again while a call waits gives that call. The desk lists `HelpCall.objects.waiting()`."""
    with changing_live(match):
        return match.help_calls.waiting().first() or HelpCall.objects.create(match=match, called_by=actor.name)


def answer_call(call: HelpCall, actor: Actor) -> None:
    """Take a call off the desk's list and off the pad. Answering one that is already answered does nothing."""
    with changing_live(call.match):
        HelpCall.objects.waiting().filter(pk=call.pk).update(answered_by=actor.name, answered_at=timezone.now())
