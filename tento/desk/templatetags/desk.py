"""The tabs of a tournament's desk."""

from typing import Any

from django import template
from django.urls import NoReverseMatch, reverse
from django.utils.translation import gettext_lazy as _

from tento.desk.guard import DeskRequest
from tournament.models import Role

register = template.Library()

TABS = [
    ("tournament", _("Overview"), Role.DESK),
    ("entries", _("Duplas"), Role.DESK),
    ("stages", _("Format and draw"), Role.DESK),
    ("room", _("Room"), Role.DESK),
    ("matches", _("Results"), Role.DESK),
    ("bracket", _("Bracket"), Role.DESK),
    ("print", _("Print"), Role.DESK),
    ("referees", _("Referees"), Role.DESK),
    ("audit", _("History"), Role.DESK),
    ("files", _("Files"), Role.DESK),
    ("settings", _("Settings"), Role.ORGANISER),
]


@register.inclusion_tag("desk/tabs.html")
def desk_tabs(request: DeskRequest, current: str) -> dict[str, Any]:
    tabs = []
    for name, label, role in TABS:
        try:
            if request.actor.may(role):
                tabs.append((reverse(f"desk:{name}", args=[request.tournament.pk]), label, name == current))
        except NoReverseMatch:
            continue
    return {"tabs": tabs}
