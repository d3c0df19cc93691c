"""Events, and a client that sends them as a pad does."""

from itertools import count

from django.test import Client

from tournament.access import Actor
from tournament.actions import append_events
from tournament.models import Role

REFEREE = Actor("Zé", Role.REFEREE)
_serial = count(1)


def tap(type_, **fields):
    return {"id": f"tap-{next(_serial)}", "type": type_, **fields}


def start(dealer=3, **fields):
    return tap("start", dealer=dealer, **fields)


def hand(winner, points=1, **fields):
    return tap("hand", winner=winner, points=points, **fields)


def record(match, *events, device="tablet", actor=REFEREE):
    """Append to whatever the log has."""
    append_events(match.pk, actor, device=device, after=len(stored(match)), events=events)
    match.refresh_from_db()


def stored(match):
    match.refresh_from_db()
    return match.log.read() if match.log else []


def untimed(events):
    """Without what a pad adds to a tap."""
    return [{name: value for name, value in event.items() if name not in ("id", "at")} for event in events]


def hands_of(match):
    return [(event["winner"], event["points"]) for event in stored(match) if event["type"] == "hand"]


class Caller:
    def __init__(self, secret, device="tablet"):
        self.client, self.device = Client(headers={"Authorization": f"Token {secret}"}), device

    def post(self, match, route, **body):
        body = {"device": self.device} | body
        return self.client.post(f"/api/v1/matches/{match.pk}/{route}/", body, content_type="application/json")

    def send(self, match, after, *events, **more):
        return self.post(match, "events", after=after, events=events, **more)
