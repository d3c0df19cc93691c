"""`python -m engine FILE` judges match records."""

import argparse
import json
import os
import sys
from pathlib import Path

from engine.reader import read_records
from engine.record import judge, refused_verdict
from engine.refusal import Malformed

ALL_VALID, SOME_INVALID, UNREADABLE = 0, 1, 2


def check(path: str) -> int:
    """Print a verdict a line for the records in a file (`-` is standard input), and give the exit status."""
    try:
        records = read_records(sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes())
    except OSError as error:
        return _unreadable(path, error.strerror or str(error))
    except UnicodeError:
        return _unreadable(path, "it is not UTF-8 or UTF-16 text")
    status = ALL_VALID
    for record in records:
        verdict = refused_verdict(record) if isinstance(record, Malformed) else judge(record)
        _print(json.dumps(verdict))  # ASCII, so that any console can take it
        if not verdict["valid"]:
            status = SOME_INVALID
    return status


def _unreadable(path: str, why: str) -> int:
    print(f"Cannot read {path}: {why}", file=sys.stderr)
    return UNREADABLE


def _print(line: str) -> None:
    try:
        print(line, flush=True)
    except BrokenPipeError:  # the reader has seen enough, as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m engine",
        description="Judge truco match records and print one JSON verdict a line.",
        epilog="Exit status: 1 for a refused record, 2 for an unreadable file, otherwise 0.",
    )
    parser.add_argument("file", metavar="FILE", help="one record, or one a line; - is standard input")
    return check(parser.parse_args().file)


if __name__ == "__main__":
    sys.exit(main())
