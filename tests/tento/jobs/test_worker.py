"""With a real Redis and a real `tento worker`."""

import signal

import psutil
import pytest
from django.utils import timezone, translation

import services
from tento.jobs.actions import retry_job
from tento.jobs.dispatch import queue
from tento.jobs.models import Job
from tests.hosting.processes import kill, on_database, tento
from tests.jobs import finished
from tests.tento.jobs import tasks
from tests.waiting import eventually

pytestmark = [pytest.mark.redis, pytest.mark.django_db(transaction=True)]


@pytest.fixture
def broker(settings):
    with services.redis() as redis:
        settings.REDIS_URL = redis.url
        yield redis
        queue().join()


def working_for(broker):
    return tento("worker", "--processes=1", REDIS_URL=broker.url, **on_database())


def ended(job):
    return eventually(job.this_attempt().filter(status__in=["done", "failed"]).first)


def test_a_worker_makes_files_retries_a_database_fault_and_stops_what_overruns(broker, start, gate):
    with working_for(broker) as worker:
        with translation.override("en"):
            job = ended(start(tasks.describe))
        *words, process = bytes(job.content).decode().split("|")
        assert words == ["Copa do Zap", "en", "America/Manaus"]
        assert psutil.Process(int(process)) in worker.children()

        assert ended(start(tasks.lose_the_database_once, gate=f"{gate.path}-lost")).state == "done"

        job = start(tasks.wait_for_file, **gate.params)
        psutil.Process(*gate.waiting()).send_signal(signal.SIGUSR1)  # what Celery sends at the soft time limit
        assert ended(job).failure == "too_long"


def test_a_job_whose_worker_dies_fails_and_another_worker_retries_it(broker, start, gate):
    with working_for(broker) as worker:
        job = start(tasks.wait_for_file, **gate.params)
        gate.waiting()
        kill(worker)
    Job.objects.update(expires_at=timezone.now())  # as it will be after a minute of silence
    job.refresh_from_db()
    assert job.state == "failed"
    gate.open()
    retry_job(job)
    with working_for(broker):
        assert ended(Job.objects.get()).state == "done"


def test_a_job_that_no_worker_took_is_retried_in_a_child_process(broker, start):
    job = finished(start(tasks.describe))
    assert job.state == "waiting"
    job.expires_at = timezone.now()
    retry_job(job)
    assert finished(job).state == "done"


@pytest.mark.parametrize("fate", ["kill", "suspend"])
def test_a_child_process_stands_in_for_a_broker_that_is_dead_or_frozen(broker, start, fate):
    getattr(psutil.Process(broker.process.pid), fate)()
    assert finished(start(tasks.describe)).state == "done"
