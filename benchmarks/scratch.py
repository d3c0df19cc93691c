"""The start of a row's own process."""

import os
from importlib import import_module

from benchmarks.figures import Figure
from tento.cli.setup import open_database


def measure_row(row: str, quick: bool, variables: dict[str, str]) -> list[Figure]:
    os.environ.update(variables)
    open_database()
    return list(import_module(f"benchmarks.{row}").measure(quick))
