"""The lock for what only live screens show."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from tournament.actions.locking import lock
from tournament.models import Match, Tournament


@contextmanager
def changing_live(match: Match) -> Iterator[None]:
    """Leaves `Tournament.version` alone, and so every cached bracket and table of standings."""
    with transaction.atomic():
        lock(Tournament.objects.filter(pk=match.tournament_id), live=True)
        yield
