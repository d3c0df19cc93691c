"""A tournament to try things on."""

import random

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from tento.rehearsal.cast import made_up_duplas
from tournament import actions
from tournament.access import TERMINAL
from tournament.formats import Options
from tournament.models import AccessKey, Club, Tournament


@transaction.atomic
def add_demo(entries: int) -> tuple[Tournament, AccessKey]:
    """In the installation's first club, so that its organiser finds it; that organiser may come later."""
    club = Club.objects.order_by("pk").first() or Club.objects.create(name=_("Sample club"))
    tournament = actions.create_tournament(
        club, TERMINAL, name=_("Sample tournament"), date=timezone.localdate(), place=_("The club hall")
    )
    actions.add_entries(tournament, TERMINAL, made_up_duplas(entries, random.Random(entries)))
    [stage] = actions.plan_stages(tournament, TERMINAL, [actions.StagePlan("single", Options(method="seed"))])
    actions.draw_stage(stage, TERMINAL)
    return actions.publish_tournament(tournament, TERMINAL), actions.referee_key(tournament, TERMINAL)
