import pytest
from django.template import Context, Template

from tests.factories import make_drawn, make_tournament, plan, play_out
from tournament import actions
from tournament.access import TERMINAL

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("english")]


def board(stage, links="public"):
    tag = Template("{% load boards %}{% stage_board stage match_url=links %}")
    return tag.render(Context({"stage": stage, "links": links}))


@pytest.mark.parametrize("format_name", ["single", "double", "groups", "swiss"])
@pytest.mark.parametrize("entries", [2, 11])
def test_a_board_links_every_match_before_and_after_play(format_name, entries):
    tournament = make_drawn(entries, plan(format_name, third_place=True, consolation=True))
    for _moment in ("drawn", "played out"):
        html = board(tournament.stages.get())
        for match in tournament.matches.real():
            assert f'href="/t/{tournament.slug}/matches/{match.number}/"' in html
        assert "style=" not in html
        play_out(tournament)


def test_a_board_may_lead_nowhere():
    assert "href" not in board(make_drawn(4).stages.get(), links="")


def test_a_stage_not_yet_drawn_says_so():
    [stage] = actions.plan_stages(make_tournament(4), TERMINAL, [plan()])
    assert "has not been drawn yet" in board(stage)
