"""A tournament at a glance."""

from django.http import HttpResponse
from django.shortcuts import render

from tento.desk.guard import DeskRequest, desk_view
from tournament.models import Role


@desk_view(Role.DESK)
def overview(request: DeskRequest) -> HttpResponse:
    return render(request, "desk/planning/overview.html")
