"""What an entry is called, which depends on how many play on a side."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournament.models import Tournament

__all__ = ["entries_counted", "entries_title", "entry_title"]


def entry_title(tournament: Tournament) -> str:
    return {1: _("Player"), 2: _("Dupla"), 3: _("Trio")}[tournament.side_size]


def entries_title(tournament: Tournament) -> str:
    return {1: _("Players"), 2: _("Duplas"), 3: _("Trios")}[tournament.side_size]


def entries_counted(tournament: Tournament, count: int) -> str:
    words = {
        1: ngettext("%(count)s player", "%(count)s players", count),
        2: ngettext("%(count)s dupla", "%(count)s duplas", count),
        3: ngettext("%(count)s trio", "%(count)s trios", count),
    }
    return words[tournament.side_size] % {"count": count}
