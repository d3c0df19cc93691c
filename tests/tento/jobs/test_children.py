import os

import pytest
from django.utils import translation

from tento.jobs import start_job
from tests.factories import DESK, make_tournament
from tests.jobs import finished
from tests.tento.jobs import tasks

pytestmark = pytest.mark.django_db(transaction=True)


def test_another_process_runs_it_in_the_callers_language_and_the_tournaments_zone():
    tournament = make_tournament(time_zone="America/Manaus")
    with translation.override("en"):
        job = finished(start_job(tournament, DESK, tasks.describe, {}, title="Súmulas"))
    *words, process = bytes(job.content).decode().split("|")
    assert (job.state, words) == ("done", ["Copa do Zap", "en", "America/Manaus"])
    assert int(process) != os.getpid()
