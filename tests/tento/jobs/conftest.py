import pytest

from tento.jobs import start_job
from tento.jobs.dispatch import queue
from tests.factories import DESK, make_tournament
from tests.waiting import eventually


class Gate:
    """Holds `tasks.wait_for_file` until it is opened."""

    def __init__(self, folder):
        self.path = folder / "gate"
        self.params = {"gate": str(self.path)}

    def waiting(self, count=1):
        """The ids of the processes that have reached it, once there are `count`."""
        eventually(lambda: len(list(self.path.parent.glob("pid-*"))) >= count)
        return [int(path.name.removeprefix("pid-")) for path in self.path.parent.glob("pid-*")]

    def open(self):
        self.path.touch()


@pytest.fixture
def gate(tmp_path, transactional_db):
    gate = Gate(tmp_path)
    yield gate
    gate.open()
    queue().join()


@pytest.fixture
def tournament(db):
    return make_tournament(time_zone="America/Manaus")


@pytest.fixture
def start(tournament):
    return lambda task, **params: start_job(tournament, DESK, task, params, title="Súmulas <b>")
