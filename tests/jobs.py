"""For any test that starts a job."""

from django.db import connection
from django.urls import resolve

from tento.jobs.dispatch import queue
from tento.jobs.models import Job
from tento.jobs.running import perform


def finished(job):
    """The job once it has ended, with its `state`, `content` and `why_failed`. Takes a job, or the path of its page.

    Under `db` nothing is committed, so no other process could see the job and it runs here. Under `transactional_db`
    or `live_server` a real child process runs it, and this waits.
    """
    job = Job.objects.get(pk=resolve(job).kwargs["job_id"] if isinstance(job, str) else job.pk)
    if connection.in_atomic_block:
        perform(job, lambda done, total: None)
    else:
        queue().join()
    job.refresh_from_db()
    return job
