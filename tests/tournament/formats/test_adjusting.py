import random

import pytest

from tests.tournament.formats.rehearsal import Stage
from tournament.formats import Deviation, Format, Pairing, swap


@pytest.mark.parametrize("kind", Format)
def test_a_swap_exchanges_two_entries_and_keeps_the_keys(kind, refused):
    stage = Stage(kind, 7)
    before = stage.ready()
    stage.draw = swap(stage.draw, 1, 7)
    other = {1: 7, 7: 1}
    assert stage.ready() == {key: tuple(other.get(entry, entry) for entry in pair) for key, pair in before.items()}
    with refused("unknown_entry", entry=8):
        swap(stage.draw, 1, 8)


def test_a_swiss_swap_changes_only_the_last_round_and_may_move_the_bye():
    stage = Stage(Format.SWISS, 5).play_round()
    second = stage.pair()
    swapped = swap(stage.draw, second.bye, 1)
    assert swapped.rounds[0] == stage.draw.rounds[0]
    assert (swapped.rounds[1].bye, swapped.rounds[1].bye_reason) == (1, Deviation.BY_HAND)


def test_a_ninth_entry_joins_a_swiss_from_round_two():
    stage = Stage(Format.SWISS, 8).play_round()
    first = stage.draw.rounds[0]
    stage.admit(9)
    second = stage.pair()
    assert (stage.draw.rounds[0], stage.draw.planned_rounds) == (first, 3)
    assert (len(second.pairings), sorted(second.entries)) == (4, list(range(1, 10)))


def test_a_late_entry_may_take_on_the_bye_at_once(refused):
    stage = Stage(Format.SWISS, 5, rounds=1)
    with refused("no_round_left"):
        stage.admit(6)
    stage.admit(6, now=True)
    assert stage.draw.rounds[0].pairings[-1] == Pairing((5, 6), Deviation.LATE_ENTRY)
    with refused("no_bye"):
        stage.admit(7, now=True)
    with refused("duplicate_entry"):
        stage.admit(6)


@pytest.mark.parametrize("size", [7, 8])
def test_late_entries_join_the_smallest_group_and_move_no_fixture(size):
    stage = Stage(Format.GROUPS, size)
    stage.beats(1, 4)
    for late in range(size + 1, 13):
        before = set(stage.fixtures)
        stage.admit(late)
        assert before < set(stage.fixtures)
    assert [len(group) for group in stage.draw.groups] == [6, 6]
    assert len({(source.entry, each.round) for each in stage.fixtures for source in each.sources}) == 60
    assert {row.played for row in stage.play_out().rows().values()} == {5}


def test_a_late_entry_takes_the_bye_of_the_lowest_seed_that_has_not_begun(refused):
    stage = Stage(Format.SINGLE, 5)
    busy = {stage.key_of(2, 3)}
    stage.admit(6, busy=busy)
    assert stage.pairs() == {frozenset(pair) for pair in [(1, 6), (4, 5), (2, 3)]}
    with refused("no_bye"):
        stage.admit(7, busy=busy)
    stage.admit(7)
    assert frozenset((3, 7)) in stage.pairs()


@pytest.mark.parametrize("size", [5, 9, 10, 17, 19, 35])
@pytest.mark.parametrize("kind", [Format.SINGLE, Format.DOUBLE])
def test_a_late_entry_voids_no_result_in_any_bracket(kind, size):
    stage = Stage(kind, size, third_place=True, consolation=True)
    stage.results = dict(list(Stage(kind, size).play_out().results.items())[: size // 4])
    keys = {fixture.key for fixture in stage.fixtures}
    stage.admit(99)
    assert keys < {fixture.key for fixture in stage.fixtures}
    assert not stage.progress.stale
    assert 99 in stage.play_out(random.Random(size).choice).places()
