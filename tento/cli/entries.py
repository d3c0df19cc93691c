"""Read a sign-up list and print its entries as JSON. Nothing is stored."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.utils.translation import gettext as _

from tento.cli.setup import CommandError, start_django


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a spreadsheet, CSV or text; - is standard input")


def run(arguments: Namespace) -> None:
    start_django()
    from tournament import signups

    try:
        reading = signups.read(_read(arguments.file, signups.MAX_BYTES + 1), side_size=None)
        entries = signups.as_json(reading)
    except signups.Unreadable as error:
        raise CommandError(error) from error
    for notice in signups.notices(reading):
        print(notice, file=sys.stderr)
    print(json.dumps(entries, ensure_ascii=False, indent=1))


def _read(name: str, most: int) -> bytes:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise CommandError(_("%(file)s cannot be read: %(why)s") % {"file": name, "why": error.strerror}) from error
