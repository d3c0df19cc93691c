"""Which matches, rounds and stages a request for paper means."""

from collections.abc import Iterable

from django.db.models import Max, Min
from django.utils.translation import gettext as _

from tento.documents.choices import Choices
from tournament.errors import Refused
from tournament.models import Match, Stage, Tournament
from tournament.models.match import MatchQuerySet
from tournament.paper import stages_so_far


def unprinted(matches: Iterable[Match]) -> list[Match]:
    """Those that can be played and have no sheet, or one that names the wrong dupla or table."""
    playable = {Match.Status.READY, Match.Status.CALLED, Match.Status.PLAYING}
    return [match for match in matches if match.status in playable and (not match.printed_as or match.sheet_outdated)]


def matches_chosen(tournament: Tournament, choices: Choices) -> MatchQuerySet:
    wanted = {"stage__number": choices.stage, "wave": choices.round, "number": choices.match}
    return tournament.matches.real().filter(**{field: value for field, value in wanted.items() if value}).listed()


def stages_chosen(tournament: Tournament, choices: Choices) -> list[Stage]:
    if choices.stage is None:
        return stages_so_far(tournament)
    if stages := list(tournament.stages.filter(number=choices.stage)):
        return stages
    raise Refused("no_such_stage", _("This tournament has no stage %(value)s.") % {"value": choices.stage})


def round_chosen(tournament: Tournament, choices: Choices) -> tuple[Stage, int]:
    """Unless one is named, the earliest round still to be finished in the latest stage."""
    *_earlier, stage = stages_chosen(tournament, choices)
    if not stage.drawn:
        raise Refused("not_drawn", _("This stage has not been drawn."))
    current = stage.matches.playable().aggregate(wave=Min("wave"))["wave"]
    return stage, choices.round or current or stage.matches.real().aggregate(wave=Max("wave", default=1))["wave"]
