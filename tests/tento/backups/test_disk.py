"""SQLite's own limit on its size gives the very error of a full disk."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, connection
from django.urls import reverse
from psycopg.errors import DiskFull

from tento.backups.disk import is_disk_full
from tento.transfer import export_tournament
from tests.factories import DESK, make_drawn, make_member, match_of
from tests.referee.taps import Caller, hand, start, stored
from tournament import actions


def limit_pages(count):
    with connection.cursor() as cursor:
        cursor.execute(f"PRAGMA max_page_count = {count}")


@pytest.fixture
def fill_disk(data):
    def fill():
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
        limit_pages(1)

    yield fill
    limit_pages(10**9)


@pytest.mark.sqlite
def test_the_api_acknowledges_nothing_and_takes_the_same_taps_once_there_is_room(fill_disk):
    tournament = make_drawn(4)
    match, pad = match_of(tournament, 1), Caller(actions.referee_key(tournament, DESK).secret)
    events = [start(), *(hand(side % 2, note="x" * 500) for side in range(20))]
    fill_disk()
    reply = pad.send(match, 0, *events)
    assert (reply.status_code, reply.json()["code"]) == (507, "disk_full")
    assert stored(match) == []
    limit_pages(10**9)
    assert pad.send(match, 0, *events).status_code == 200
    assert stored(match) == events


@pytest.mark.sqlite
@pytest.mark.parametrize("htmx", [False, True])
def test_the_desk_says_that_nothing_was_saved(client, fill_disk, htmx):
    tournament = make_drawn(64)
    client.force_login(make_member(tournament.club))
    file = SimpleUploadedFile("copa.json", export_tournament(tournament))
    fill_disk()
    headers = {"HX-Request": "true"} if htmx else {}
    reply = client.post(reverse("desk:import-tournament"), {"file": file}, headers=headers)
    assert reply.status_code == 507
    page = client.get(reverse("desk:files", args=[tournament.pk])) if reply.get("HX-Refresh") else reply
    assert "This was not saved: the disk" in page.text
    assert list(tournament.club.tournaments.all()) == [tournament]


def test_postgresql_s_full_disk_is_told_from_its_other_faults():
    error = OperationalError()
    assert not is_disk_full(error)
    error.__cause__ = DiskFull()
    assert is_disk_full(error)
