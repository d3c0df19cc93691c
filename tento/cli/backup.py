"""Copy the whole installation to one file, whether or not Tento is serving."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.utils.translation import gettext as _

from tento.cli.setup import open_database


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the file to write, or a folder to put one in")


def run(arguments: Namespace) -> None:
    open_database()
    from tento.backups.taking import back_up_to

    print(_("Backup saved: %(file)s") % {"file": back_up_to(arguments.file)})
