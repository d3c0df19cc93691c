"""The matches that a referee can pick."""

from typing import Any

from django.db.models import F, QuerySet

from tournament.models import Match, Tournament
from tournament.titles import match_title

Json = dict[str, Any]

MOST_MATCHES = 400  # those at tables come first, and no hall has so many


def lobby(tournaments: QuerySet[Tournament]) -> list[Json]:
    """Each unfinished tournament with its playable matches, in the order of their tables."""
    running = list(tournaments.filter(finished_at=None))
    matches = (
        Match.objects.playable()
        .filter(tournament__in=running)
        .select_related("entry_a", "entry_b")
        .prefetch_related("stage")
        .order_by(F("called_at").desc(nulls_last=True), "number")[:MOST_MATCHES]
    )
    in_order = sorted(matches, key=lambda match: (not match.called_at, match.called_at and match.table, match.number))
    return [
        {
            "slug": tournament.slug,
            "name": tournament.name,
            "matches": [_tile(match) for match in in_order if match.tournament_id == tournament.pk],
        }
        for tournament in running
    ]


def _tile(match: Match) -> Json:
    return {
        "id": match.pk,
        "number": match.number,
        "table": match.table,
        "title": match_title(match),
        "status": match.status.label,
        "sides": [{"name": entry.name, "number": entry.number} for entry in match.entries if entry],
        "edition": match.edition,
        "has_log": match.log_id is not None,
        "score": match.score,
        "holder": match.holder_name if match.holder else None,
    }
