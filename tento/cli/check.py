"""Judge match records, and print one JSON verdict a line."""

from argparse import ArgumentParser, Namespace


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="one record, or one a line; - is standard input")


def run(arguments: Namespace) -> int:
    from engine.__main__ import check

    return check(arguments.file)
