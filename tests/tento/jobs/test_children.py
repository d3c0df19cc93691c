"""With no broker, real child processes."""

import os
import sys
from datetime import timedelta

import psutil
import pytest
from django.utils import translation

from tento.jobs import limits
from tento.jobs.actions import retry_job
from tento.jobs.models import Job
from tests.jobs import finished
from tests.tento.jobs import tasks
from tests.waiting import eventually

pytestmark = pytest.mark.django_db(transaction=True)


def test_another_process_runs_it_in_the_callers_language_and_the_tournaments_zone(start):
    with translation.override("en"):
        job = finished(start(tasks.describe))
    *words, process = bytes(job.content).decode().split("|")
    assert (job.state, words) == ("done", ["Copa do Zap", "en", "America/Manaus"])
    assert int(process) != os.getpid()


def test_only_so_many_run_at_once_and_they_keep_the_queue_alive(start, gate):
    *_running, last = (start(tasks.wait_for_file, **gate.params, n=n) for n in range(limits.CHILDREN + 1))
    child, *_others = gate.waiting(limits.CHILDREN)
    assert sys.platform == "win32" or psutil.Process(child).nice() > psutil.Process().nice()
    eventually(lambda: Job.objects.filter(status="running", done=3, total=8).count() == limits.CHILDREN)
    eventually(Job.objects.filter(pk=last.pk, status="waiting", expires_at__gt=last.expires_at).exists)
    assert len(gate.waiting()) == limits.CHILDREN
    gate.open()
    assert finished(last).state == "done"


def test_a_killed_child_fails_its_job_which_can_be_tried_again(start, gate, english):
    job = start(tasks.wait_for_file, **gate.params)
    psutil.Process(*gate.waiting()).kill()
    job = finished(job)
    assert job.why_failed == "The work was interrupted before it ended."
    gate.open()
    retry_job(job)
    assert finished(job).state == "done"


def test_a_child_that_overruns_is_stopped(start, gate, monkeypatch):
    monkeypatch.setattr(limits, "RUNNING", timedelta(seconds=0.5))
    assert finished(start(tasks.wait_for_file, **gate.params)).failure == "too_long"
