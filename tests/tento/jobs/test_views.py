import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tento.jobs import start_job
from tento.jobs.models import Job
from tests.browser import serious_axe_findings
from tests.factories import DESK, make_club, make_member, make_tournament
from tests.jobs import finished
from tests.tento.jobs import tasks
from tournament.models import Role


@pytest.fixture
def desk(client, tournament):
    client.force_login(make_member(tournament.club, Role.DESK))
    return client


def address(name, job):
    return reverse(f"jobs:{name}", args=[job.tournament_id, job.pk])


def test_the_page_polls_until_there_is_a_file(desk, start):
    job = start(tasks.describe)
    Job.objects.update(status="running", done=1200, total=2000)
    page = desk.get(job.get_absolute_url()).text
    assert all(part in page for part in ('value="1200" max="2000"', "hx-trigger", "Súmulas &lt;b&gt;"))
    assert desk.get(address("file", job)).status_code == 404
    finished(job)
    assert desk.get(job.get_absolute_url(), headers={"HX-Request": "true"})["HX-Redirect"] == address("file", job)
    page = desk.get(job.get_absolute_url()).text
    assert address("file", job) in page
    assert "hx-trigger" not in page


def test_a_file_that_is_not_for_printing_waits_to_be_downloaded(desk, start):
    job = finished(start(tasks.describe, name="copa.json", type="application/json"))
    assert address("file", job) in desk.get(job.get_absolute_url(), headers={"HX-Request": "true"}).text


@pytest.mark.parametrize(
    ("params", "query", "disposition"),
    [
        ({}, "", "inline; filename*=utf-8''s%C3%BAmulas.pdf"),
        ({}, "?download", "attachment; filename*=utf-8''s%C3%BAmulas.pdf"),
        ({"name": "a\r\nb.html", "type": "text/html"}, "", "attachment; filename*=utf-8''a%0D%0Ab.html"),
    ],
)
def test_only_a_pdf_opens_in_the_browser(desk, start, params, query, disposition):
    response = desk.get(address("file", finished(start(tasks.describe, **params))) + query)
    assert response["Content-Disposition"] == disposition
    assert response.content.startswith(b"Copa do Zap|")


def test_a_job_with_no_file_leads_on(desk, tournament):
    job = finished(start_job(tournament, DESK, tasks.make_nothing, {}, title="Sorteio", next_path="/desk/"))
    assert desk.get(job.get_absolute_url())["Location"] == "/desk/"
    assert desk.get(job.get_absolute_url(), headers={"HX-Request": "true"})["HX-Redirect"] == "/desk/"
    assert desk.get(address("file", job)).status_code == 404


@pytest.mark.parametrize(("name", "method"), [("job", "get"), ("file", "get"), ("retry", "post")])
def test_only_the_clubs_desk_reaches_a_job(client, start, tournament, name, method):
    job, ask = finished(start(tasks.describe)), getattr(client, method)
    assert "next=" in ask(address(name, job))["Location"]
    client.force_login(make_member(tournament.club, Role.REFEREE))
    assert ask(address(name, job)).status_code == 403
    theirs = make_tournament(club=make_club("Outro"))
    client.force_login(make_member(theirs.club))
    assert ask(address(name, job)).status_code == 404
    assert ask(reverse(f"jobs:{name}", args=[theirs.pk, job.pk])).status_code == 404


@pytest.mark.browser
def test_a_failed_job_is_tried_again_and_ends_in_its_file(hall, open_device, tournament, start, gate):
    job = Job.objects.create(
        tournament=tournament,
        title="Súmulas da 1ª rodada",
        task="tests.tento.jobs.tasks.wait_for_file",
        params=gate.params,
        language="pt-br",
        status="failed",
        failure="interrupted",
    )
    page = open_device(hall, user=make_member(tournament.club))
    page.goto(job.get_absolute_url())
    page.get_by_role("button", name="Tentar de novo").click()
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "3", timeout=60_000)
    assert not serious_axe_findings(page)
    with page.expect_response(lambda reply: reply.url.endswith(address("file", job)), timeout=60_000):
        gate.open()
    page = page.context.new_page()
    page.goto(job.get_absolute_url())
    with page.expect_download() as download:
        page.get_by_role("link", name="Baixar o arquivo").click()
    assert download.value.suggested_filename == "súmulas.pdf"
