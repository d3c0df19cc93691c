"""The Celery application, used when REDIS_URL is set. A message holds a job's id; all else is in the database."""

import os
from typing import Any

from celery import Celery, Task
from django.conf import settings

from tento.jobs import limits

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tento.settings")

RETRIES = 3

app = Celery("tento")
app.conf.update(
    broker_url=os.environ.get("REDIS_URL"),
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,  # a worker waits for its broker to come back
    task_default_queue="tento",
    task_ignore_result=True,
    task_soft_time_limit=limits.RUNNING.total_seconds(),
    task_time_limit=limits.RUNNING.total_seconds() + 15,
    task_acks_late=True,  # so that a busy worker reserves no job that an idle one could take
    worker_prefetch_multiplier=1,
    worker_max_tasks_per_child=50,
    worker_enable_remote_control=False,
)


@app.task(bind=True, name="tento.run_job", max_retries=RETRIES)
def run(task: "Task[Any, None]", job_id: int, attempt: int) -> None:
    from tento.jobs.running import PASSING_FAULTS, run_job

    try:
        run_job(job_id, attempt, resuming=task.request.retries > 0)
    except PASSING_FAULTS as fault:
        raise task.retry(exc=fault, countdown=2**task.request.retries) from fault


def send(job_id: int, attempt: int) -> None:
    """Raises kombu's OperationalError within seconds if the broker is down."""
    impatient = {"max_retries": 0, "socket_connect_timeout": 2, "socket_timeout": 2}
    with app.connection_for_write(settings.REDIS_URL, transport_options=impatient) as connection:
        app.send_task(run.name, (job_id, attempt), connection=connection, retry=False, ignore_result=True)
