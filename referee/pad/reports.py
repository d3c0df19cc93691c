"""How a match stands, as one device is told at each contact."""

from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from referee.discipline import Offence, offences_of
from referee.pad.briefing import briefing
from referee.pad.moves import log_steps, state_with_moves
from referee.seating import first_seating
from tournament.access import Actor
from tournament.folds import Fold, fold
from tournament.models import Log, Match, Role
from tournament.titles import match_title, side_title
from tournament.wording import Names, describe_event

Json = dict[str, Any]


def for_reports(matches: QuerySet[Match]) -> QuerySet[Match]:
    related = ("tournament", "stage__tournament", "entry_a", "entry_b", "log", "result")
    return matches.select_related(*related).prefetch_related("entry_a__players", "entry_b__players")


def report(match: Match, actor: Actor, device: str, *, known: str = "", seq: int | None = None, life: str = "") -> Json:
    """`briefing` and `steps` are left out if the device has them: it says so by `known`, and by `seq` and `life`."""
    rules, log = match.ruleset, match.log if match.log and not match.log.flag else None
    folded = fold(log) if log else Fold.empty(rules)
    offences = offences_of(filter(None, match.entries))
    standing = _standing(match, device, offences, refereeing=actor.may(Role.REFEREE)) | _with_the_desk(match)
    told = {"now": timezone.now(), "match": standing, "seq": folded.length}
    told["state"] = state_with_moves(folded.state)
    if (brief := briefing(rules))["stamp"] != known:
        told["briefing"] = brief
    if (seq, life) != (folded.length, _life(match)):
        told["steps"] = log_steps(rules, log.read()[: folded.length] if log else [])
    return told


def openings(matches: QuerySet[Match]) -> Json:
    """What a referee's pad keeps so as to start, with no connection, those of these matches that have no log yet.

    Calls for help and parked taps are left for its first contact.
    """
    found = list(for_reports(matches.filter(log=None)))
    offences = offences_of(entry for match in found for entry in match.entries if entry)
    told: Json = {"openings": {}, "briefings": {}}
    for match in found:
        brief, theirs = briefing(match.ruleset), [offence for offence in offences if offence.entry in match.entries]
        standing = _standing(match, "", theirs, refereeing=True) | {"help_called": False, "parked": []}
        told["openings"][match.pk] = {"match": standing, "stamp": brief["stamp"]}
        told["briefings"][brief["stamp"]] = brief
    return told


def _life(match: Match) -> str:
    """Changes when the desk starts the match anew, and differs between two databases that both have this id."""
    return f"{match.edition}@{match.tournament.created_at.timestamp():.3f}"


def _standing(match: Match, device: str, offences: list[Offence], *, refereeing: bool) -> Json:
    names = Names([side_title(match, side) for side in (0, 1)], first_seating(match.entries, match.ruleset.players))
    return {
        "tournament": match.tournament.slug,
        "number": match.number,
        "table": match.table,
        "title": match_title(match),
        "edition": match.edition,
        "life": _life(match),
        "sides": [_side(match, side, names) for side in (0, 1)],
        "seats": names.seats,
        "refereeing": refereeing,
        "access": _access(match, device, refereeing=refereeing),
        "holder": match.holder_name if match.holder else None,
        "result": str(match.result) if match.result else None,
        "winner": match.result.winner if match.result else None,
        "started_at": match.log.started_at if match.log else None,
        "desk_clock": None if match.log else {"seated_at": match.seated_at, "time_up_at": match.time_up_at},
        "offences": [_offence(match, offence) for offence in offences if refereeing or offence.match == match],
    }


def _with_the_desk(match: Match) -> Json:
    sides = [side_title(match, side) for side in (0, 1)]
    parked = [
        {
            "why": batch.message or batch.get_cause_display(),
            "taps": [describe_event(tap, sides) for tap in batch.events],
        }
        for batch in match.parked.waiting()
    ]
    return {"help_called": match.help_calls.waiting().exists(), "parked": parked}


def _side(match: Match, side: int, names: Names) -> Json:
    entry = match.entries[side]
    reserves = [player.name for player in entry.reserves] if entry else []
    return {"name": names.side(side), "number": entry.number if entry else None, "reserves": reserves}


def _access(match: Match, device: str, *, refereeing: bool) -> str:
    """Whether this device may write: "open", or why not."""
    if match.log and (match.log.sealed or match.log.flag):
        return "settled"
    if match.status in (Match.Status.WAITING, Match.Status.SKIPPED):
        return "not_ready"
    if match.log and match.log.source == Log.Source.REFEREE and not refereeing:
        return "refereed"
    return "open" if match.holder in ("", device) else "held"


def _offence(match: Match, offence: Offence) -> Json:
    return {
        "side": match.entries.index(offence.entry),
        "match": offence.match.number,
        "player": offence.player,
        "code": offence.code,
        "sanction": offence.sanction,
        "in_this_log": offence.log_id is not None and offence.log_id == match.log_id,
    }
