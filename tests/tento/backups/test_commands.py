"""Starting on a database that is older, newer or damaged, and the commands that move data."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.installation import Installation

pytestmark = pytest.mark.process


@pytest.fixture(scope="module")
def with_demo(tmp_path_factory):
    tento = Installation(tmp_path_factory.mktemp("demo"))
    assert tento.run("demo", "--entries", 4).returncode == 0
    return tento.folder / "data"


@pytest.fixture
def tento(tmp_path, with_demo):
    shutil.copytree(with_demo, tmp_path / "data")
    return Installation(tmp_path)


@pytest.fixture
def live(tento):
    return tento.folder / "data/tento.sqlite3"


def sql(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return [database.execute(statement).fetchall() for statement in statements][-1]


def test_a_backup_is_taken_before_a_migration_and_not_for_a_new_database(tento, live):
    assert not (live.parent / "backups").exists()
    sql(live, "DROP TABLE django_session", "DELETE FROM django_migrations WHERE app = 'sessions'")
    assert "Sample tournament" in tento.run("export", "--list").stdout
    (backup,) = (live.parent / "backups").iterdir()
    assert backup.name.endswith("before-update.sqlite3")
    sessions = "SELECT count(*) FROM sqlite_master WHERE name = 'django_session'"
    assert (sql(backup, sessions), sql(live, sessions)) == ([(0,)], [(1,)])


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
def test_a_newer_database_is_refused_with_its_bytes_untouched(tento, live, journal):
    sql(live, f"PRAGMA journal_mode={journal}", "INSERT INTO django_migrations VALUES (999, 'tournament', '9999', '')")
    before = live.read_bytes()
    done = tento.run("demo")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == "This database comes from a newer Tento, and was left untouched. Update Tento to open it.\n"
    assert live.read_bytes() == before


def test_a_ruined_database_points_to_the_way_out_and_is_kept(tento, live):
    shutil.copy(live, tento.folder / "copy.sqlite3")
    live.write_bytes(b"ruined" * 5000)
    assert "tento restore" in tento.run("export").stderr
    assert "start it again" in tento.run("restore", "copy.sqlite3").stdout
    assert next(live.parent.glob("backups/damaged-*/tento.sqlite3")).read_bytes() == b"ruined" * 5000
    assert sql(live, "SELECT count(*) FROM tournament_entry") == [(4,)]


def test_a_tournament_moves_to_an_empty_installation_and_back(tento, tmp_path):
    (tmp_path / "other").mkdir()
    other, exported = Installation(tmp_path / "other"), tento.run("export")
    assert (json.loads(exported.stdout)["version"], exported.stderr) == (1, "")
    assert "as tournament 1, of Sample club" in other.run("import", "-", input=exported.stdout).stdout
    other.run("export", json.loads(exported.stdout)["slug"], "--out", tmp_path / "back.json")
    assert "as tournament 2" in tento.run("import", "back.json").stdout
    again = tento.run("export")
    assert again.stdout == exported.stdout
    assert "Exporting the latest" in again.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("export", "7"), "No tournament has the id"), (("import", "data/secret-key"), "not a Tento tournament file")],
)
def test_a_mistake_gets_one_line(tento, arguments, cause):
    done = tento.run(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr
