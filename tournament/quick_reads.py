"""The reads of every tap and every poll, in plain SQL: the ORM takes longer to write them than they take to run."""

import json
from datetime import datetime
from typing import Any, NamedTuple

from django.db import connection

from tournament.models import Club, Log, Role, Tournament
from tournament.models.key import digest_of

_BEARER = """
    SELECT label, role, club_id, tournament_id, NULL FROM tournament_accesskey WHERE digest = %s AND revoked_at IS NULL
    UNION ALL
    SELECT '', %s, t.club_id, t.id, m.id FROM tournament_match m JOIN tournament_tournament t ON t.id = m.tournament_id
    WHERE m.secret = %s AND t.players_may_score
"""
_TOURNAMENT = (
    "SELECT t.*, c.name AS club_name, LENGTH(c.logo) AS logo_size "
    "FROM tournament_tournament t JOIN tournament_club c ON c.id = t.club_id WHERE t.slug = %s"
)
_EVENTS_SINCE = "SELECT data, received_at FROM tournament_event WHERE log_id = %s AND seq >= %s ORDER BY seq"


class Bearer(NamedTuple):
    label: str
    role: str
    club_id: int
    tournament_id: int | None
    match_id: int | None


def bearer_of(secret: str) -> Bearer | None:
    rows = _rows(_BEARER, digest_of(secret), Role.PLAYERS.value, secret)
    return Bearer(*rows[0]) if rows else None


def events_since(log: Log, seq: int) -> list[tuple[dict[str, Any], datetime]]:
    """Each with its arrival, which is fit only to compare with another. Django has JSON come as text."""
    return [(json.loads(data), arrival) for data, arrival in _rows(_EVENTS_SINCE, log.pk, seq)]


def tournament_at(slug: str) -> Tournament | None:
    """With its club, and the `logo_size` of a logo that is left unread."""
    for tournament in Tournament.objects.raw(_TOURNAMENT, [slug]):
        club = [tournament.club_id, vars(tournament)["club_name"]]
        tournament.club = Club.from_db(connection.alias, ["id", "name"], club)
        return tournament
    return None


def _rows(sql: str, *params: int | str) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return list(cursor.fetchall())
