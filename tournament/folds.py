"""A log's state, without judging the same events again on every tap.

A log only grows, so a fold of its first events stays true for good, in any process.
"""

from collections import OrderedDict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from threading import Lock
from typing import Any, Self

from django.db import transaction

import engine
from tournament.models import Log
from tournament.quick_reads import events_since

__all__ = ["Fold", "fold", "remember"]

LOGS_KEPT = 300


@dataclass(frozen=True)
class Fold:
    state: engine.State
    length: int
    seqs: Mapping[str, int]  # where each event id is stored

    @classmethod
    def empty(cls, rules: engine.Ruleset) -> Self:
        return cls(engine.initial(rules), 0, {})

    def then(self, events: Iterable[Mapping[str, Any]]) -> "Fold":
        """Raises the engine's refusal, with `index` counted from the start of the log."""
        state, length, seqs = self.state, self.length, dict(self.seqs)
        for event in events:
            try:
                state = engine.apply(state, event)
            except engine.Refusal as refusal:
                refusal.index = length
                raise
            if isinstance(event.get("id"), str):
                seqs[event["id"]] = length
            length += 1
        return Fold(state, length, seqs)


_kept: OrderedDict[tuple[int, datetime], Fold] = OrderedDict()
_guard = Lock()


def fold(log: Log) -> Fold:
    """Raises the engine's refusal if the log is flagged."""
    known = _kept.get(_key(log)) or Fold.empty(log.ruleset)
    # The last known event is read too: if it is gone, a backup has been restored under this process.
    since = max(known.length - 1, 0)
    events = events_since(log, since)
    if known.length and not (events and known.seqs.get(str(events[0].get("id"))) == since):
        known, events = Fold.empty(log.ruleset), log.read()
    folded = known.then(events[1:] if known.length else events)
    remember(log, folded)
    return folded


def remember(log: Log, folded: Fold) -> None:
    transaction.on_commit(partial(_keep, _key(log), folded))


def _key(log: Log) -> tuple[int, datetime]:
    return log.pk, log.started_at


def _keep(key: tuple[int, datetime], folded: Fold) -> None:
    with _guard:
        _kept[key] = folded
        _kept.move_to_end(key)
        if len(_kept) > LOGS_KEPT:
            _kept.popitem(last=False)
