"""Add a tournament from a file that `tento export` or the desk wrote. Nothing is overwritten."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from tento.cli.setup import CommandError, open_database, read_file

if TYPE_CHECKING:
    from tournament.models import Club


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="- is standard input")
    parser.add_argument("--club", metavar="CLUB", help="the id or name of the club that gets it, if there are several")


def run(arguments: Namespace) -> None:
    open_database()
    from tento.transfer import LARGEST_FILE, flag_notices, import_tournament, read_tournament
    from tournament.access import TERMINAL
    from tournament.links import public_path

    draft = read_tournament(read_file(arguments.file, LARGEST_FILE + 1))
    tournament = import_tournament(draft, _club(arguments.club, draft.club_name), TERMINAL)
    words = {"name": tournament.name, "id": tournament.pk, "club": tournament.club}
    print(_("Imported “%(name)s” as tournament %(id)s, of %(club)s.") % words)
    if tournament.published:
        print(" ", _("Public page: %(address)s") % {"address": public_path(tournament)})
    for notice in flag_notices(tournament):
        print(notice)


def _club(chosen: str | None, in_file: str) -> "Club":
    """The one that was named, the only one, the one that the file names, or else the installation's first."""
    from tournament.models import Club
    from tournament.text import fold

    clubs = list(Club.objects.order_by("pk"))
    if chosen is None and len(clubs) <= 1:
        return clubs[0] if clubs else Club(name=in_file)
    named = [club for club in clubs if str(club.pk) == chosen or fold(club.name) == fold(chosen or in_file)]
    if len(named) == 1:
        return named[0]
    listing = "".join(f"\n  {club.pk}\t{club.name}" for club in clubs)
    raise CommandError(_("Say which club gets the tournament, with --club and its id:") + listing)
