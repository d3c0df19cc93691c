from datetime import timedelta

import pytest
from django.utils import timezone

from tento.jobs import limits
from tento.jobs.actions import retry_job
from tento.jobs.models import Job
from tento.jobs.running import perform, run_job
from tests.jobs import finished
from tests.tento.jobs import tasks


def fall_silent(job, **fields):
    Job.objects.filter(pk=job.pk).update(expires_at=timezone.now(), **fields)
    job.refresh_from_db()
    return job


def test_a_double_click_is_one_job(start):
    first = start(tasks.describe, name="a.pdf")
    assert start(tasks.describe, name="a.pdf") == first
    assert start(tasks.describe, name="b.pdf") != first
    finished(first)
    assert start(tasks.describe, name="a.pdf") != first


def test_a_job_under_way_is_not_reused_after_the_tournament_changes(start, tournament):
    first = start(tasks.describe)
    tournament.live_version += 1
    assert start(tasks.describe) != first


def test_a_function_that_no_other_process_could_find_is_refused(start):
    with pytest.raises(TypeError, match="module-level"):
        start(lambda tournament, params, progress: None)


def test_a_refusal_is_told_as_it_is(start):
    assert finished(start(tasks.refuse)).why_failed == "Draw the stage first."


def test_an_error_goes_to_the_log_and_not_to_the_page(start, english, caplog):
    assert finished(start(tasks.crash)).why_failed.startswith("Tento ran into an error")
    assert "an inner detail" in caplog.text


@pytest.mark.parametrize(("status", "words"), [("waiting", "never started"), ("running", "interrupted")])
def test_a_job_that_falls_silent_has_failed(start, english, status, words):
    job = fall_silent(start(tasks.describe), status=status)
    assert job.state == "failed"
    assert words in job.why_failed


def test_a_worker_that_comes_late_leaves_a_failed_job_alone(start):
    job = fall_silent(start(tasks.describe))
    run_job(job.pk, job.attempt)
    assert Job.objects.get().status == "waiting"


def test_a_message_that_comes_twice_runs_once(start):
    job = start(tasks.crash)
    Job.objects.update(status="running")
    run_job(job.pk, job.attempt)
    assert Job.objects.get().status == "running"


def test_two_retries_are_one_and_the_old_runner_can_write_nothing(start):
    old = fall_silent(start(tasks.describe), status="running")
    retry_job(old)
    retry_job(old)
    perform(old, lambda done, total: None)
    assert list(Job.objects.values_list("attempt", "status")) == [(2, "waiting")]


def test_a_job_that_has_not_failed_is_not_retried(start):
    retry_job(start(tasks.describe))
    assert Job.objects.get().attempt == 1


def test_old_files_are_pruned(start):
    old = finished(start(tasks.describe))
    Job.objects.update(queued_at=timezone.now() - limits.KEPT_FOR - timedelta(seconds=1))
    assert [start(tasks.describe)] == list(Job.objects.all()) != [old]


def test_a_tournament_keeps_its_newest_files_and_what_is_under_way(start, monkeypatch):
    monkeypatch.setattr(limits, "KEPT_PER_TOURNAMENT", 2)
    under_way = start(tasks.describe, n=0)
    made = [finished(start(tasks.describe, n=n)) for n in (1, 2, 3)]
    assert set(Job.objects.all()) == {under_way, *made[1:]}
