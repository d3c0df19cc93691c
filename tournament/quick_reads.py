"""The reads that every tap makes, in plain SQL: the ORM takes far longer to write them than they take to run."""

import json
from typing import Any, NamedTuple

from django.db import connection

from tournament.models import Log, Match


class KeyRow(NamedTuple):
    label: str
    role: str
    club_id: int
    tournament_id: int | None


def key_in_force(digest: str) -> KeyRow | None:
    sql = (
        "SELECT label, role, club_id, tournament_id FROM tournament_accesskey WHERE digest = %s AND revoked_at IS NULL"
    )
    return next((KeyRow(*row) for row in _rows(sql, digest)), None)


def match_with_log(match_id: int) -> Match | None:
    match = next(iter(Match.objects.raw("SELECT * FROM tournament_match WHERE id = %s", [match_id])), None)
    if match and match.log_id:
        [match.log] = Log.objects.raw("SELECT * FROM tournament_log WHERE id = %s", [match.log_id])
    return match


def events_since(log: Log, seq: int) -> list[dict[str, Any]]:
    sql = "SELECT data FROM tournament_event WHERE log_id = %s AND seq >= %s ORDER BY seq"
    return [json.loads(data) for (data,) in _rows(sql, log.pk, seq)]  # Django has both databases give JSON as text


def _rows(sql: str, *params: int | str) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return list(cursor.fetchall())
