"""Starting a job, and starting it again."""

from functools import partial
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone, translation
from django.utils.module_loading import import_string

from tento.jobs import limits
from tento.jobs.dispatch import dispatch
from tento.jobs.models import Job, Status, next_expiry
from tento.jobs.product import Task
from tournament.access import Actor
from tournament.models import Tournament


def start_job(
    tournament: Tournament, actor: Actor, task: Task, params: dict[str, Any], *, title: str, next_path: str = ""
) -> Job:
    """Returns at once. Asking again for what is already under way, as a double click does, gives the same job.

    `task` is a module-level function and `params` is JSON. `next_path` is where the job's page leads afterwards.
    """
    request = {
        "task": _path_of(task),
        "params": params,
        "language": translation.get_language() or settings.LANGUAGE_CODE,
        "live_version": tournament.live_version,
    }
    if under_way := Job.objects.alive().filter(tournament=tournament, **request).first():
        return under_way
    _prune(tournament)
    job = Job.objects.create(tournament=tournament, who=actor.name, title=str(title), next_path=next_path, **request)
    transaction.on_commit(partial(dispatch, job.pk, job.attempt))
    return job


def retry_job(job: Job) -> None:
    """Does nothing unless the job has failed, so two people may both ask.

    A job that no worker took is not offered to them again: a child process runs it, and the day goes on.
    """
    if job.state != Status.FAILED:
        return
    afresh = {"status": Status.WAITING, "done": 0, "total": 0, "failure": "", "refusal": ""}
    failed = job.this_attempt().exclude(status=Status.DONE)
    if failed.update(attempt=job.attempt + 1, queued_at=timezone.now(), expires_at=next_expiry(), **afresh):
        transaction.on_commit(partial(dispatch, job.pk, job.attempt + 1, to_broker=job.status != Status.WAITING))


def _path_of(task: Task) -> str:
    path = f"{task.__module__}.{getattr(task, '__qualname__', '')}"
    try:
        import_string(path)
    except ImportError as error:
        raise TypeError(f"{task!r} is not a module-level function, so no other process could find it.") from error
    return path


def _prune(tournament: Tournament) -> None:
    now = timezone.now()
    Job.objects.filter(queued_at__lt=now - limits.KEPT_FOR).delete()
    newest = Job.objects.filter(tournament=tournament).order_by("-queued_at")[: limits.KEPT_PER_TOURNAMENT - 1]
    Job.objects.filter(tournament=tournament).exclude(pk__in=newest).exclude(pk__in=Job.objects.alive()).delete()
