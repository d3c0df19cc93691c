"""Making the database fit for this release."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

MIGRATION_LOCK = int.from_bytes(b"tento")


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Of several processes that start together one migrates, and the others wait. A lock dies with its process."""
    if connection.vendor == "postgresql":
        with closing(connection.copy()) as holder, holder.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
            yield
    else:
        with closing(sqlite3.connect(settings.DATA_DIR / "migration.lock", timeout=600)) as lock:
            lock.execute("BEGIN EXCLUSIVE")  # a file lock that works on Windows too
            yield


@_one_at_a_time()
def prepare() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0, interactive=False)
