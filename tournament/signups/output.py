"""A reading as the command line prints it."""

from typing import Any

from django.utils.translation import gettext as _

from tournament.signups.reading import Doubt, Reading, Unreadable


def as_json(reading: Reading) -> list[dict[str, Any]]:
    """The entries that have a place. Raises Unreadable, naming each line, while any doubt blocks."""
    if reading.blocked:
        raise Unreadable("\n".join(_describe(doubt) for doubt in reading.doubts if doubt.blocking))
    return [
        {"name": entry.name, "players": list(entry.players), "club": entry.club}
        for entry in reading.entries
        if not entry.waiting
    ]


def notices(reading: Reading) -> list[str]:
    """What `as_json` does not show: the doubts that do not block, and who is waiting."""
    left_out = _("On the waiting list, so left out.")
    waiting = [Doubt(entry.line, entry.name, left_out, blocking=False) for entry in reading.entries if entry.waiting]
    return [_describe(doubt) for doubt in (*reading.doubts, *waiting) if not doubt.blocking]


def _describe(doubt: Doubt) -> str:
    if not doubt.line:
        return doubt.message
    return _("Line %(line)d, “%(text)s”: %(message)s") % vars(doubt)
