"""The warning, on every page of the desk, that backups are not being kept."""

from django import template

from tento.backups.keeper import warnings

register = template.Library()


@register.inclusion_tag("desk/files/warnings.html")
def backup_warnings(link: bool = True) -> dict[str, object]:
    return {"warnings": warnings(), "link": link}
