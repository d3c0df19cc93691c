import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from tento.documents import DOCUMENTS
from tento.jobs.models import Job
from tento.jobs.running import perform
from tests.browser import serious_axe_findings
from tests.factories import DESK, decide, make_club, make_drawn, make_member, make_tournament, match_of, play_out
from tests.paper import Printout
from tournament import actions
from tournament.links import sheet_path
from tournament.models import Role

pytestmark = pytest.mark.django_db


def at_desk(client, tournament, role=Role.DESK):
    client.force_login(make_member(tournament.club, role))
    return lambda name, *arguments: reverse(f"desk:{name}", args=[tournament.pk, *arguments])


def finish_job():
    job = Job.objects.latest("pk")
    perform(job, lambda _done, _total: None)
    job.refresh_from_db()
    return job


def test_the_tab_puts_the_next_useful_thing_first(client, english):
    early = make_tournament(4)
    assertContains(client.get(at_desk(client, early)("print")), "Scoresheets come after the draw")
    tournament = make_drawn(4, tables=5)
    url = at_desk(client, tournament)
    assertContains(client.get(url("print")), "2 scoresheets to print")
    actions.mark_printed(tournament, tournament.matches.playable())
    assertContains(client.get(url("print")), "No scoresheet is waiting")
    actions.call_match(match_of(tournament, 2), DESK, 5)
    page = client.get(url("print"))
    assertContains(page, "1 scoresheet to print")
    assertContains(page, "Match 2.")
    play_out(tournament)
    page = client.get(url("print"))
    assertContains(page, "Print the final results")
    assertNotContains(page, "If the laptop dies")


def test_the_tab_takes_as_many_queries_at_any_size(client):
    def queries(size):
        url = at_desk(client, make_drawn(size))
        with CaptureQueriesContext(connection) as made:
            assert client.get(url("print")).status_code == 200
        return len(made)

    assert queries(16) == queries(256)


def test_a_short_document_comes_at_once(client):
    url = at_desk(client, make_drawn(4))
    response = client.get(url("document", "bracket"), {"stage": 1})
    assert response["Content-Type"] == "application/pdf"
    assert response["Content-Disposition"].startswith("inline")
    assert "Dupla 4" in Printout(response.content)
    chosen = client.post(url("document", "bracket"), {"paper": "A3", "blank": "on"}, follow=True)
    [page] = Printout(chosen.content)
    assert max(page.size) == 1191
    assert "Dupla 4" not in page
    assert not Job.objects.exists()


def test_a_batch_is_a_job_whose_codes_lead_back_to_this_server(client):
    tournament = make_drawn(2)
    url = at_desk(client, tournament)
    response = client.post(url("document", "scoresheets"), {"unprinted": "on"}, HTTP_HOST="192.168.0.7:8000")
    job = finish_job()
    assert response.url == job.get_absolute_url()
    assert Printout(bytes(job.content))[0].qr_codes() == [
        "http://192.168.0.7:8000" + sheet_path(match_of(tournament, 1))
    ]
    client.post(url("document", "scoresheets"), {"unprinted": "on"})
    assert "já têm súmula" in finish_job().why_failed


@pytest.mark.parametrize(("size", "choices"), [(65, {}), (4, {"entries": 256})])
def test_a_large_bracket_is_a_job_too(client, size, choices):
    address = at_desk(client, make_drawn(size))("document", "bracket")
    assertContains(client.get(address, choices), "Gerar o PDF")
    assert client.post(address, choices).url == Job.objects.get().get_absolute_url()


def test_get_changes_nothing(client):
    tournament = make_drawn(4)
    url = at_desk(client, tournament)
    addresses = [url(name, kind) for kind in DOCUMENTS for name in ("document", "document-options")]
    for address in [*addresses, url("print"), url("scoresheet", 1), url("scoresheet", 1) + "?blank=1"]:
        assert client.get(address).status_code == 200
    version = tournament.live_version
    tournament.refresh_from_db()
    assert tournament.live_version == version
    assert not Job.objects.exists()


def test_one_sheet_is_filled_or_blank_and_a_post_notes_it_as_printed(client, english):
    tournament = make_drawn(4)
    url = at_desk(client, tournament)
    decide(match_of(tournament, 1))
    assert "Winner: 1" in Printout(client.get(url("scoresheet", 1)).content)
    assert "cross off" in Printout(client.post(url("scoresheet", 2) + "?blank=1", follow=True).content)
    assert match_of(tournament, 2).printed_as == match_of(tournament, 2).sheet_heading


def test_what_cannot_be_printed_is_explained(client, english):
    url = at_desk(client, make_drawn(4))
    assertContains(client.get(url("document", "bracket"), {"stage": "9"}), "has no stage 9")
    assertContains(client.post(url("document", "scoresheets"), {"round": "x"}), "whole number")
    assertContains(client.get(url("document", "results")), "No match has a result yet")
    assert client.get(url("document", "menu")).status_code == client.get(url("scoresheet", 99)).status_code == 404


def test_only_the_clubs_desk_may_print(client):
    url = at_desk(client, make_drawn(2), Role.REFEREE)
    addresses = [url("print"), url("document", "bracket"), url("document-options", "kit"), url("scoresheet", 1)]
    assert {client.get(address).status_code for address in addresses} == {403}
    client.force_login(make_member(make_club("Outro")))
    assert {client.get(address).status_code for address in addresses} == {404}
    client.logout()
    assert {client.get(address).status_code for address in addresses} == {302}


@pytest.mark.browser
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("size", [(1366, 768), (360, 740)])
def test_in_a_browser_the_pages_fit_and_are_accessible(hall, open_device, size):
    tournament = make_drawn(11)
    decide(match_of(tournament, 1))
    page = open_device(hall, size=size, user=make_member(tournament.club))
    page.goto(reverse("desk:print", args=[tournament.pk]))
    assert serious_axe_findings(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
    page.get_by_role("link", name="Opções : Chave").click()
    page.get_by_label("Tamanho do papel").select_option("A3")
    assert serious_axe_findings(page) == []


@pytest.mark.usefixtures("english")
@pytest.mark.parametrize(("kind", "warned"), [("poster", True), ("scoresheets", True), ("entries", False)])
def test_the_room_warns_when_the_address_in_printed_codes_changes(client, settings, tmp_path, kind, warned):
    settings.DATA_DIR = tmp_path
    url = at_desk(client, make_drawn(4))
    client.post(url("document", kind), follow=True, headers={"host": "192.168.0.7:8000"})
    room = client.get(url("room"), headers={"host": "192.168.0.9:8000"})
    assert ("address has changed" in room.text) == warned
