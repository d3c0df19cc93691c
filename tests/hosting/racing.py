"""Two real processes, each with its own connection to PostgreSQL."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor

import django
from django.db import connection, transaction

from tests.waiting import eventually


def racer(variables):
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_django, (variables,))


def race(racers, tournament, *actions):
    """Each action's outcome: "ok", or its refusal's code.

    The tournament's row is held until every action is waiting for it, so they always overlap, in the order given.
    """
    with transaction.atomic():
        type(tournament).objects.select_for_update().get(pk=tournament.pk)
        runs = []
        for process, action in zip(racers, actions, strict=True):
            runs.append(process.submit(_outcome, action))
            eventually(lambda: _waiting() == len(runs) or runs[-1].done())
            assert not runs[-1].done(), f"{action} did not wait for the lock: {runs[-1].result()}"
    return [run.result(timeout=60) for run in runs]


def _waiting():
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_stat_clear_snapshot()")
        cursor.execute(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
        )
        return cursor.fetchone()[0]


def _start_django(variables):
    os.environ.update(variables, DJANGO_SETTINGS_MODULE="tento.settings")
    django.setup()


def _outcome(action):
    from tournament.errors import Refused

    try:
        action()
    except Refused as refused:
        return refused.code
    finally:
        connection.close()
    return "ok"
