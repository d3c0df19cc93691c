"""`{% stage_board stage %}`, for any page that links public/boards.css."""

from django import template
from django.utils.safestring import SafeString

from tento.public.boards import board
from tento.public.roster import Roster
from tournament.models import Stage

register = template.Library()


@register.simple_tag
def stage_board(stage: Stage, match_url: str = "public") -> SafeString:
    """`match_url` is where a match leads: "public", "desk", or "" for nowhere."""
    return board(stage, Roster(stage.tournament, match_url))
