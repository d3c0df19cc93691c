import datetime

import pytest
from django.utils import timezone, translation

from tests.factories import make_club, make_tournament
from tests.paper import logo, printed
from tournament.paper import draw_entry_list

pytestmark = pytest.mark.django_db


def club_with(png):
    club = make_club()
    club.logo = png
    club.save()
    return club


def test_every_page_has_the_logo_the_event_its_date_and_the_local_print_time(monkeypatch):
    tournament = make_tournament(40, club=club_with(logo()), time_zone="America/Manaus")
    monkeypatch.setattr(timezone, "now", lambda: datetime.datetime(2026, 3, 15, 1, 5, tzinfo=datetime.UTC))
    pages = printed(tournament, draw_entry_list)
    assert len(pages) == 2
    for number, page in enumerate(pages, start=1):
        assert page.size == (595, 842)
        assert len(page.page.images) == 1
        for words in ("Copa do Zap", "Grêmio Jaú", "impresso em 14/03/2026 às 21:05", f"página {number}", "Assinatura"):
            assert words in page


@pytest.mark.parametrize("png", [b"", b"not a picture", logo()[:60]])
def test_a_missing_or_damaged_logo_is_left_out(png):
    [page] = printed(make_tournament(2, club=club_with(png)), draw_entry_list)
    assert page.page.images == []
    assert "Dupla 2" in page


def test_the_longest_names_of_event_club_and_place_stay_in_the_letterhead():
    name = " ".join(["Campeonato"] * 11)
    pages = printed(make_tournament(2, club=make_club(name), name=name, place=name), draw_entry_list)
    assert name in pages
    assert pages.faults() == []


def test_paper_speaks_english_too():
    with translation.override("en"):
        pages = printed(make_tournament(2), draw_entry_list)
    assert pages.missing(["Entry list", "14 Mar 2026", "printed on"]) == []
