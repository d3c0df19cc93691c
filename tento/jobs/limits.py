"""How long a job may take and how long its file is kept."""

from datetime import timedelta

RUNNING = timedelta(minutes=10)
WAITING = timedelta(minutes=30)  # behind other jobs
SILENCE = timedelta(seconds=60)  # with no sign of life from any runner that could be working on it
KEPT_FOR = timedelta(days=1)
KEPT_PER_TOURNAMENT = 30
CHILDREN = 2  # at once, for each web process
