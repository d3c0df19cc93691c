"""Made-up tournaments and matches to measure, through the same actions as real ones."""

import random
from itertools import count
from typing import Any

from django.conf import settings
from django.test import Client
from django.utils import timezone

import engine
from tento.rehearsal.cast import made_up_duplas
from tournament import actions
from tournament.access import TERMINAL
from tournament.formats import Options
from tournament.models import Club, Match, Membership, Role, Tournament, User
from tournament.outcomes import Scores

Json = dict[str, Any]


def drawn(entries: int, format_name: str = "single", **settings: Any) -> Tournament:
    club = Club.objects.first() or Club.objects.create(name="Grêmio Jaú")
    tournament = actions.create_tournament(club, TERMINAL, name="Copa do Zap", date=timezone.localdate(), **settings)
    actions.add_entries(tournament, TERMINAL, made_up_duplas(entries, random.Random(entries)))
    [stage] = actions.plan_stages(tournament, TERMINAL, [actions.StagePlan(format_name, Options(method="seed"))])
    actions.draw_stage(stage, TERMINAL, seed=1)
    return actions.publish_tournament(tournament, TERMINAL)


def on_paper(match: Match) -> Scores:
    rng = random.Random(match.number)
    step = rng.choice((1, -1))
    games = ((12, rng.randrange(12))[::step] for _ in range(match.ruleset.games_to_win))
    return Scores(tuple((a, b) for a, b in games))


def play_called(tournament: Tournament, most: int | None = None) -> int:
    """Type in a result for each match that is on a table, and say how many there were."""
    matches = list(tournament.matches.on_table().listed()[:most])
    for match in matches:
        actions.enter_result(match, TERMINAL, on_paper(match))
    return len(matches)


def long_match(rules: engine.Ruleset, least: int, seed: int = 0) -> list[Json]:
    """A whole match, card by card, of at least so many events, each with an id as a pad gives it."""
    playouts = (engine.playout(rules, random.Random(f"{seed}-{attempt}"), "cards") for attempt in count())
    events = next(events for events in playouts if len(events) >= least)
    return [event | {"id": f"tablet-{seed}-{seq:06}"} for seq, event in enumerate(events)]


def referee_headers(tournament: Tournament) -> dict[str, str]:
    secret = actions.referee_key(tournament, TERMINAL).secret
    return {"Authorization": f"Token {secret}", "Content-Type": "application/json"}


def desk_client(tournament: Tournament) -> Client:
    user, _new = User.objects.get_or_create(username="nena")
    Membership.objects.get_or_create(club=tournament.club, user=user, role=Role.ORGANISER)
    client = Client(HTTP_HOST="127.0.0.1")
    client.force_login(user)
    return client


def desk_headers(tournament: Tournament) -> dict[str, str]:
    """A signed-in browser's, with a CSRF token."""
    session, token = desk_client(tournament).cookies[settings.SESSION_COOKIE_NAME], "t" * 32
    return {"Cookie": f"{session.key}={session.value}; {settings.CSRF_COOKIE_NAME}={token}", "X-CSRFToken": token}
