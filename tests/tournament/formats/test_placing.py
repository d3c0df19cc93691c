import random

import pytest

from tests.tournament.formats.rehearsal import SIZES, Stage, seeded
from tournament.formats import Entrant, Format, final_places, qualifier_count


@pytest.mark.parametrize(
    ("kind", "options", "places"),
    [
        (Format.SINGLE, {}, [1, 2, 3, 3, 5, 5, 5, 5]),
        (Format.SINGLE, {"third_place": True}, [1, 2, 3, 4, 5, 5, 5, 5]),
        (Format.SINGLE, {"consolation": True}, [1, 2, 3, 3, 5, 6, 7, 7]),
        (Format.DOUBLE, {}, [1, 2, 3, 4, 5, 5, 7, 7]),
    ],
)
def test_those_out_in_the_same_round_share_a_place(kind, options, places):
    assert Stage(kind, 8, **options).play_out().places() == dict(enumerate(places, start=1))


def test_a_larger_group_gains_nothing_from_its_extra_match():
    stage = Stage(Format.GROUPS, 7, advance=1, best_next=1)
    assert stage.draw.groups == ((1, 4, 5), (2, 3, 6, 7))
    stage.beats(4, 5, loser_tentos=5)
    stage.beats(3, 7, loser_tentos=0)
    rows = stage.play_out().rows()
    assert (rows[3].wins, rows[4].wins) == (2, 1)
    assert stage.qualifiers()[-1] == Entrant(4, seed=3, group=1, group_place=2)


def test_a_leaver_gives_way_to_the_next():
    stage = Stage(Format.GROUPS, 4).play_out()
    stage.leave(1)
    assert stage.qualifiers() == (Entrant(2, 1, "", 1, 1), Entrant(3, 2, "", 1, 2))


@pytest.mark.parametrize("kind", Format)
def test_qualifiers_keep_their_club_and_wait_for_the_end(kind, refused):
    stage = Stage(kind, [Entrant(seed, seed, f"Club {seed}") for seed in range(1, 5)], advance=1)
    with refused("stage_unfinished"):
        stage.qualifiers()
    assert [(each.entry, each.seed, each.club) for each in stage.play_out().qualifiers()] == [(1, 1, "Club 1")]


@pytest.mark.parametrize("size", SIZES)
def test_groups_feed_a_knockout_with_as_many_as_were_planned(size):
    groups = Stage(Format.GROUPS, size, best_next=size % 3).play_out()
    going_on = groups.qualifiers()
    assert len(going_on) == qualifier_count(Format.GROUPS, groups.draw.options, size)
    final = final_places([groups.places(), Stage(Format.SINGLE, going_on).play_out().places()])
    assert (len(final), final[1]) == (size, 1)


def test_forty_two_play_sevens_of_six_then_eights_of_four_then_a_knockout_of_sixteen():
    pick = random.Random(42).choice
    first = Stage(Format.GROUPS, seeded(42), groups=7, advance=4, best_next=4).play_out(pick)
    second = Stage(Format.GROUPS, first.qualifiers(), groups=8).play_out(pick)
    last = Stage(Format.SINGLE, second.qualifiers(), third_place=True).play_out(pick)
    assert [len(stage.results) for stage in (first, second, last)] == [105, 48, 16]
    final = final_places([stage.places() for stage in (first, second, last)])
    assert list(final.values()) == [1, 2, 3, 4, *[5] * 4, *[9] * 8, *range(17, 43)]
    assert set(list(final)[:32]) == set(second.draw.entries)


@pytest.mark.parametrize(
    ("expelled", "places"), [({1}, [5, 2, 3, 4]), ({1, 2}, [4, 4, 2, 3]), ({3}, [2, 2, 4, 3]), ({1, 2, 3, 4}, [2] * 4)]
)
def test_nobody_closes_up_into_a_vacant_first_place(expelled, places):
    assert final_places([{1: 2, 2: 2, 3: 3, 4: 4}], expelled) == dict(enumerate(places, start=1))


def test_shared_places_of_an_earlier_stage_stay_shared():
    assert final_places([{1: 1, 2: 2, 3: 3, 4: 3, 5: 5}, {1: 2, 2: 1}]) == {2: 1, 1: 2, 3: 3, 4: 3, 5: 5}
