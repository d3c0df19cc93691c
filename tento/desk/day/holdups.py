"""What is holding up the room, the most pressing first, each with the way to deal with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tento.desk.day.addresses import Move
from tento.desk.day.floor import Floor
from tournament.models import Match, Stage

NAMED_AT_MOST = 8


@dataclass(frozen=True)
class Holdup:
    text: str
    tone: str = ""  # of a `.notice`
    step: str = ""
    address: str = ""


def holdups(floor: Floor, move: Move | None) -> list[Holdup]:
    play = [_next_step(floor)] if floor.idle else [*_at_the_tables(floor), *_in_the_queue(floor)]
    return [*_with_the_pads(floor, move), *play]


def _with_the_pads(floor: Floor, move: Move | None) -> Iterator[Holdup]:
    referees = reverse("desk:referees", args=[floor.tournament.pk])
    if move and not floor.tournament.finished:
        text = _("This computer’s address has changed: QR codes and pads no longer reach it.")
        yield Holdup(text, "error", _("See what to do"), referees)
    if floor.to_review:
        yield Holdup(_("Some taps were refused."), "warning", _("Review them"), f"{referees}#review")


def _at_the_tables(floor: Floor) -> Iterator[Holdup]:
    playing = floor.having(Match.Status.PLAYING)
    for text, tone, matches in (
        (_("Result to confirm: %(where)s."), "warning", floor.having(Match.Status.REPORTED)),
        (_("Tolerance is over, seat them or give the W.O.: %(where)s."), "error", filter(floor.overdue, floor.called)),
        (_("Time is up, finish the hand: %(where)s."), "error", filter(floor.overdue, playing)),
        (_("No word from the pad: %(where)s."), "warning", filter(floor.silent, playing)),
    ):
        if found := list(matches):
            yield Holdup(text % {"where": _where(found)}, tone)


def _in_the_queue(floor: Floor) -> Iterator[Holdup]:
    tournament = floor.tournament
    if tournament.calls_held:
        yield Holdup(_("Calls are held: no match goes to a table until you resume them."), "warning")
    elif not tournament.open_tables:
        yield Holdup(_("Every table is closed. Open one so that play can go on."), "error")
    elif not floor.queue and len(floor.at_tables) <= NAMED_AT_MOST:
        yield Holdup(_("The room is waiting for %(where)s.") % {"where": _where(floor.at_tables)})


def _next_step(floor: Floor) -> Holdup:
    """Nothing is being played and nothing can be."""
    tournament = floor.tournament
    overview, stages = (reverse(f"desk:{name}", args=[tournament.pk]) for name in ("tournament", "stages"))
    if tournament.finished:
        return Holdup(_("The tournament has finished."), "", _("See the podium"), overview)
    stage = tournament.stages.filter(complete=False).first()
    if stage is None and tournament.reopened:
        return Holdup(_("Every match has a result."), "warning", _("Finish the tournament"), overview)
    if stage is None or (stage.number == 1 and not stage.drawn):
        return Holdup(_("Nothing has been drawn yet."), "warning", _("Go to the draw"), stages)
    return Holdup(_("Every match drawn so far has a result."), "warning", _draw_wanted(stage), stages)


def _draw_wanted(stage: Stage) -> str:
    if stage.drawn:
        return _("Draw round %(number)s") % {"number": len(stage.draw.rounds) + 1}
    return _("Draw the next stage: %(stage)s") % {"stage": stage}


def _where(matches: Sequence[Match]) -> str:
    """Such as "tables 3, 6", with any match that has no table named by its number."""
    tables = [str(match.table) for match in matches if match.called_at]
    places = [_("match %(number)s") % {"number": match.number} for match in matches if not match.called_at]
    if tables:
        shown = ", ".join(tables[:NAMED_AT_MOST]) + ("…" if len(tables) > NAMED_AT_MOST else "")
        places.insert(0, ngettext("table %(tables)s", "tables %(tables)s", len(tables)) % {"tables": shown})
    return ", ".join(places)
