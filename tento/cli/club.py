"""Add a club to this server and print the link for its first organiser. With no name, list the clubs."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from django.conf import settings
from django.utils.translation import gettext as _

from tento.cli.serve import PORT
from tento.cli.setup import CommandError, open_database, whole_number

if TYPE_CHECKING:
    from tento.accounts.models import Invitation


def configure(parser: ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group()
    what.add_argument("name", nargs="?", metavar="NAME", help="the new club's name")
    what.add_argument(
        "--invite", type=whole_number(1, 2**63 - 1), metavar="N", help="instead, invite an organiser to club number N"
    )


def run(arguments: Namespace) -> None:
    open_database()
    from tournament.models import Club

    if arguments.invite:
        _announce(_invite(arguments.invite))
    elif arguments.name is not None:
        _announce(_add(arguments.name))
    else:
        clubs = [f"{number}  {name}" for number, name in Club.objects.order_by("pk").values_list("pk", "name")]
        print("\n".join(clubs) or _("There is no club yet. Add one: tento club NAME"))


def _add(name: str) -> "Invitation":
    from tento.accounts.actions import add_club
    from tournament.access import TERMINAL
    from tournament.errors import Refused
    from tournament.models import Club
    from tournament.text import fold

    for number, taken in Club.objects.values_list("pk", "name"):
        if fold(taken) == fold(name):
            message = _("“%(name)s” is already here. To invite an organiser to it: tento club --invite %(number)s")
            raise CommandError(message % {"name": taken, "number": number})
    try:
        return add_club(name, TERMINAL)
    except Refused as refused:
        raise CommandError(refused.message) from refused


def _invite(number: int) -> "Invitation":
    from tento.accounts.actions import invite
    from tournament.access import TERMINAL
    from tournament.models import Club, Role

    if club := Club.objects.filter(pk=number).first():
        return invite(club, TERMINAL, Role.ORGANISER)
    raise CommandError(_("There is no club number %(number)s. To list them: tento club") % {"number": number})


def _announce(invitation: "Invitation") -> None:
    hosted = settings.PROFILE == "hosted" and settings.NAMED_HOSTS
    origin = f"https://{settings.NAMED_HOSTS[0].lstrip('.')}" if hosted else f"http://127.0.0.1:{PORT}"
    print(_("Send this link to an organiser of %(club)s. It works once, for 7 days:") % {"club": invitation.club})
    print(origin + invitation.path)
