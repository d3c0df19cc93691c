"""Every page that a tournament's address leads to, uncached, at 16 and at 256 duplas."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from django.core.cache import cache
from django.test import Client
from django.urls import get_resolver, reverse

from benchmarks.events import desk_client, drawn, long_match, play_called
from benchmarks.figures import Figure
from benchmarks.meters import queries
from tournament import actions
from tournament.access import TERMINAL
from tournament.models import Tournament

SIZES = (16, 256)


def under_way(size: int, format_name: str) -> Tournament:
    """Match 1 was played on a pad, a quarter of the duplas have a result, and two tables are being scored."""
    tournament = drawn(size, format_name, tables=size // 4)
    for last in (None, 60, 60):
        if last:
            play_called(tournament, size // 16)
        match = tournament.matches.on_table().filter(log=None).order_by("-number" if last else "number")[0]
        events = long_match(match.ruleset, 61)[:last]
        actions.append_events(match.pk, TERMINAL, device="tablet", after=0, events=events, time_confirmed=True)
    return tournament


def addresses(tournament: Tournament) -> Iterator[tuple[str, str]]:
    """Of each named route that needs no more than the tournament and its first stage, match or dupla."""
    known = {"tournament_id": tournament.pk, "slug": tournament.slug, "number": 1}
    for namespace in ("desk", "public", "referee"):
        routes: Any = get_resolver().namespace_dict[namespace][1].reverse_dict
        for name in sorted(key for key in routes if isinstance(key, str)):
            _pattern, arguments = routes[name][0][0]
            if known.keys() >= set(arguments):
                yield f"{namespace}:{name}", reverse(f"{namespace}:{name}", kwargs={it: known[it] for it in arguments})


def show(client: Client, address: str) -> None:
    cache.clear()
    if (status := client.get(address).status_code) != 200:
        raise RuntimeError(f"{address} answered {status}")


def counts(tournament: Tournament) -> dict[str, int]:
    client = desk_client(tournament)
    pages = {name: address for name, address in addresses(tournament) if client.get(address).status_code == 200}
    return {name: queries(partial(show, client, address)) for name, address in pages.items()}


def measure(quick: bool) -> Iterator[Figure]:
    for format_name in ["groups"] if quick else ["single", "double", "groups", "swiss"]:
        small, large = (counts(under_way(size, format_name)) for size in SIZES)
        differing = [f"{name} {small.get(name)} → {count}" for name, count in large.items() if small.get(name) != count]
        yield Figure(
            f"Queries for each of {len(large)} pages at 256 duplas ({format_name})",
            f"at most {max(large.values())}; " + (", ".join(differing) or "none differs"),
            f"at 16: at most {max(small.values())}",
            "the same as at 16",
            not differing,
        )
