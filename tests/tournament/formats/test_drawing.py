import random
from collections import Counter
from itertools import combinations

import pytest

from tests.tournament.formats.rehearsal import SIZES, Stage, seeded
from tournament.formats import Deviation, Entrant, Format, Options, draw, draw_partners, group_sizes


def from_groups(groups, each, chance):
    """Qualifiers seeded by their place, and at random within it."""
    order = [(group, place) for place in range(1, each + 1) for group in chance.sample(range(1, groups + 1), groups)]
    return [Entrant(seed, seed, "", group, place) for seed, (group, place) in enumerate(order, start=1)]


def meeting_round(lines, a, b):
    return (lines.index(a) ^ lines.index(b)).bit_length()


@pytest.mark.parametrize("kind", Format)
def test_a_draw_depends_on_its_seed_and_not_on_the_order_of_entry(kind):
    entrants = [Entrant(number, club="ABC"[number % 3]) for number in range(1, 22)]
    options = Options(keep_clubs_apart=True)
    one, other = draw(kind, options, entrants, 7), draw(kind, options, entrants, 8)
    assert one == draw(kind, options, entrants[::-1], 7)
    assert (one.lines, one.groups, one.rounds) != (other.lines, other.groups, other.rounds)


def test_the_unseeded_follow_the_seeded():
    entrants = [Entrant(1), Entrant(2), Entrant(3), Entrant(4, seed=20), Entrant(5, seed=10), Entrant(6)]
    lines = Stage(Format.SINGLE, entrants).draw.lines
    assert (lines[:2], lines[4:6]) == ((5, None), (4, None))


def test_a_draw_needs_two_different_entries(refused):
    with refused("too_few_entries", count=1):
        Stage(Format.SINGLE, 1)
    with refused("duplicate_entry", entry=2):
        Stage(Format.SWISS, [*seeded(3), Entrant(2)])
    with refused("too_many_groups", groups=4, count=7):
        Stage(Format.GROUPS, 7, groups=4)


def test_two_from_each_of_three_groups_do_not_open_against_a_group_mate():
    entrants = [Entrant(seed, seed, "", (seed - 1) % 3 + 1, (seed + 2) // 3) for seed in range(1, 7)]
    assert Stage(Format.SINGLE, entrants, method="lot").draw.lines == (1, None, 5, 6, 2, None, 3, 4)


@pytest.mark.parametrize("groups", range(2, 34))
@pytest.mark.parametrize("each", [2, 3, 4])
def test_the_top_two_of_a_group_land_in_opposite_halves_and_no_group_mates_open(groups, each):
    entrants = from_groups(groups, each, random.Random(groups))
    lines = Stage(Format.SINGLE, entrants).draw.lines
    final = len(lines).bit_length() - 1
    assert meeting_round(lines, 1, 2) == final
    for a, b in combinations(entrants, 2):
        if a.group == b.group:
            assert meeting_round(lines, a.entry, b.entry) >= (final if b.group_place == 2 else 2)


@pytest.mark.parametrize("seed", range(20))
def test_group_mates_are_dealt_to_different_groups(seed):
    entrants = from_groups(7, 5, random.Random(seed))[:32]
    origin = {entrant.entry: entrant.group for entrant in entrants}
    groups = Stage(Format.GROUPS, entrants, groups=8).draw.groups
    assert [len({origin[entry] for entry in group}) for group in groups] == [4] * 8


@pytest.mark.parametrize("size", [size for size in SIZES if size >= 4])
def test_clubs_are_spread_as_evenly_as_they_can_be(size):
    chance = random.Random(size)
    clubs = ["Big"] * (size // 2) + [chance.choice("ABCDE") for _ in range(size - size // 2)]
    entrants = [Entrant(number, club=club) for number, club in enumerate(clubs)]
    drawn = {kind: draw(kind, Options(keep_clubs_apart=True), entrants, size) for kind in Format}
    lines = drawn[Format.SINGLE].lines
    openers = [pair for pair in zip(lines[::2], lines[1::2], strict=True) if None not in pair]
    assert all(clubs[a] != clubs[b] for a, b in openers)
    assert all(len({clubs[entry] for entry in each.entries}) == 2 for each in drawn[Format.SWISS].rounds[0].pairings)
    groups = drawn[Format.GROUPS].groups
    for group in groups:
        for club, count in Counter(clubs[entry] for entry in group).items():
            assert count <= -(-clubs.count(club) // len(groups))


def test_a_club_is_one_club_however_it_was_typed():
    entrants = [Entrant(1, 1, "São João"), Entrant(2, 2), Entrant(3, 3, "sao  joao "), Entrant(4, 4)]
    first = Stage(Format.SWISS, entrants, keep_clubs_apart=True).draw.rounds[0]
    assert [(each.entries, each.reason) for each in first.pairings] == [
        ((1, 4), Deviation.KEEPS_APART),
        ((2, 3), Deviation.KEEPS_APART),
    ]


@pytest.mark.parametrize(("club", "parted"), [({8, 9}, True), ({6, 7, 8, 9}, False)])
def test_keeping_clubs_apart_takes_no_bye_from_a_seed(club, parted):
    entrants = [Entrant(seed, seed, "A" if seed in club else "") for seed in range(1, 12)]
    lines = Stage(Format.SINGLE, entrants, keep_clubs_apart=True).draw.lines
    assert {lines[line - 1] for line, entry in enumerate(lines) if entry is None} == {1, 2, 3, 4, 5}
    assert all(meeting_round(lines, a, b) > 1 for a, b in combinations(club, 2)) == parted


def test_groups_are_dealt_in_a_snake():
    assert Stage(Format.GROUPS, 11).draw.groups == ((1, 6, 7), (2, 5, 8, 11), (3, 4, 9, 10))


@pytest.mark.parametrize(("entries", "sizes"), [(2, [2]), (3, [3]), (5, [5]), (6, [3, 3]), (13, [4, 3, 3, 3])])
def test_fours_are_uneven_when_they_must_be(entries, sizes):
    assert group_sizes(Options(), entries) == sizes


@pytest.mark.parametrize("size", range(2, 12))
def test_in_a_group_everyone_meets_everyone_once_and_the_top_two_last(size):
    layout = Stage(Format.GROUPS, size, groups=1).fixtures
    rounds = {tuple(source.entry for source in fixture.sources): fixture.round for fixture in layout}
    assert sorted(rounds) == list(combinations(range(1, size + 1), 2))
    assert len({(entry, round_) for pair, round_ in rounds.items() for entry in pair}) == 2 * len(layout)
    assert rounds[1, 2] == max(rounds.values()) == size - 1 + size % 2


def test_individuals_are_drawn_into_duplas():
    people = ["Ana", "Bia", "Carlão", "Carlão", "Edu", "Fê", "Gil"]
    teams, left_over = draw_partners(people, 2, seed=3)
    assert [len(team) for team in teams] == [2, 2, 2]
    assert sorted(sum(teams, left_over)) == people
    assert draw_partners(people, 2, seed=3) == (teams, left_over) != draw_partners(people, 2, seed=4)
