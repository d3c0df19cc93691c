"""Long work, kept out of the web process: a `Job` row and a plain function.

    def scoresheets(tournament, params, progress):
        ...
        progress(done, total)
        return Product("sumulas.pdf", "application/pdf", content)

    job = start_job(tournament, actor, scoresheets, {"round": 1}, title=_("Scoresheets"))
    return redirect(job)

With a broker a Celery worker runs the function; without one, a child process does. Either way it runs in the caller's
language and the tournament's time zone. If it raises `tournament.errors.Refused`, the job fails with that message.
It may be run again after a failure, so it either only reads or calls a single action.
"""

from typing import TYPE_CHECKING, Any

from tento.jobs.product import Product, Progress, Task

if TYPE_CHECKING:
    from tento.jobs.actions import start_job

__all__ = ["Product", "Progress", "Task", "start_job"]


def __getattr__(name: str) -> Any:
    if name == "start_job":  # on first use, since Django imports this package before any model can be
        from tento.jobs.actions import start_job

        return start_job
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
