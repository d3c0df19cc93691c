"""Functions for jobs to run."""

import os
import time
from pathlib import Path

from django.db import OperationalError
from django.utils import timezone, translation

from tento.jobs import Product
from tournament.errors import Refused


def describe(tournament, params, progress):
    words = [tournament.name, translation.get_language(), timezone.get_current_timezone_name(), str(os.getpid())]
    return Product(params.get("name", "súmulas.pdf"), params.get("type", "application/pdf"), "|".join(words).encode())


def wait_for_file(tournament, params, progress):
    progress(3, 8)
    Path(params["gate"]).with_name(f"pid-{os.getpid()}").touch()
    deadline = time.monotonic() + 60
    while not Path(params["gate"]).exists() and time.monotonic() < deadline:
        time.sleep(0.02)
    return describe(tournament, params, progress)


def lose_the_database_once(tournament, params, progress):
    if not Path(params["gate"]).exists():
        Path(params["gate"]).touch()
        raise OperationalError("the database is restarting")
    return describe(tournament, params, progress)


def make_nothing(tournament, params, progress):
    return None


def refuse(tournament, params, progress):
    raise Refused("not_drawn", "Draw the stage first.")


def crash(tournament, params, progress):
    raise ZeroDivisionError("an inner detail")
