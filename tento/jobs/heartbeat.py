"""A running job's progress and signs of life, written seldom so that the pads hardly ever wait for them."""

import threading
from contextlib import suppress
from time import monotonic
from typing import Self

from django.db import Error, connection
from django.utils import timezone

from tento.jobs import limits
from tento.jobs.models import Job, Status, next_expiry

TICK = 1.0  # seconds between two writes, at least


class Heartbeat:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._progress = (0, 0)
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._beat, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self._stopped.set()
        self._thread.join()

    def report(self, done: int, total: int) -> None:
        self._progress = (max(0, min(done, total)), max(0, total))

    def _beat(self) -> None:
        written, renew_at = self._progress, 0.0
        while not self._stopped.wait(TICK):
            with suppress(Error):  # a beat that is missed is made up for by the next
                if (progress := self._progress) != written:
                    self._job.this_attempt().update(done=progress[0], total=progress[1])
                    written = progress
                if monotonic() >= renew_at:
                    self._renew()
                    renew_at = monotonic() + limits.SILENCE.total_seconds() / 6
            connection.close_if_unusable_or_obsolete()
        connection.close()

    def _renew(self) -> None:
        """This job is alive, and so those in the queue behind it have not been forgotten."""
        self._job.this_attempt().update(expires_at=next_expiry())
        queue = Job.objects.alive().filter(status=Status.WAITING, queued_at__gt=timezone.now() - limits.WAITING)
        queue.update(expires_at=next_expiry())
