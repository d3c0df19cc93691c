"""Put a backup in place of the whole installation, keeping what it replaces."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.utils.translation import gettext as _

from tento.cli.setup import start_django


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a backup, from `tento backup` or from the desk")


def run(arguments: Namespace) -> None:
    start_django()  # and no more: the database in use may be the very thing that is broken
    from tento.backups.restoring import restore

    kept = restore(arguments.file)
    print(_("Restored from %(file)s.") % {"file": arguments.file})
    if kept:
        print(_("What it replaced is kept in %(file)s") % {"file": kept})
    if kept and kept.is_dir():
        print(_("That database was damaged. If Tento is running, stop it and start it again."))
