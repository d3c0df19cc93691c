"""Read a sign-up list and print its entries as JSON. Nothing is stored."""

import json
import sys
from argparse import ArgumentParser, Namespace

from tento.cli.setup import CommandError, read_file, start_django


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a spreadsheet, CSV or text; - is standard input")


def run(arguments: Namespace) -> None:
    start_django()
    from tournament import signups

    try:
        reading = signups.read(read_file(arguments.file, signups.MAX_BYTES + 1), side_size=None)
        entries = signups.as_json(reading)
    except signups.Unreadable as error:
        raise CommandError(error) from error
    for notice in signups.notices(reading):
        print(notice, file=sys.stderr)
    print(json.dumps(entries, ensure_ascii=False, indent=1))
