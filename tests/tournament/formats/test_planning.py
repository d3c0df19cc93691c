import pytest

from tests.tournament.formats.rehearsal import SIZES, Stage
from tournament.formats import SUGGESTION_CODES, Estimate, Format, Options, StagePlan, estimate, suggest


@pytest.mark.parametrize(
    ("stage", "tables", "expected"),
    [
        (StagePlan(Format.SINGLE), 8, Estimate(15, 1, 4 * 55)),
        (StagePlan(Format.SINGLE, best_of=1), 1, Estimate(15, 1, 15 * 25)),
        (StagePlan(Format.SINGLE, Options(consolation=True)), 8, Estimate(22, 2, 4 * 55)),
        (StagePlan(Format.DOUBLE), 8, Estimate(31, 2, 9 * 55)),
        (StagePlan(Format.GROUPS), 4, Estimate(24, 3, 6 * 55)),
        (StagePlan(Format.SWISS, best_of=1), 5, Estimate(32, 4, 8 * 25 + 3 * 10)),
    ],
)
def test_sixteen_are_scheduled_on_the_tables(stage, tables, expected):
    assert estimate([stage], 16, tables) == expected


def test_a_chain_adds_up_its_stages_and_the_draw_between():
    chain = [StagePlan(Format.GROUPS, best_of=1), StagePlan(Format.SINGLE)]
    assert estimate(chain, 16, 8) == Estimate(24 + 7, 3, 3 * 25 + 10 + 3 * 55)


def test_a_chain_that_cannot_be_played_is_refused(refused):
    with refused("too_few_entries"):
        estimate([StagePlan(Format.SWISS, Options(advance=1)), StagePlan(Format.SINGLE)], 16, 8)
    with refused("bad_option", name="tables"):
        suggest(16, 0, 300, 3)


def test_what_fits_comes_first_and_then_the_shortest():
    suggestions = suggest(32, 16, 360, 3)
    fitting = [each for each in suggestions if each.minutes <= 360]
    rest = suggestions[len(fitting) :]
    assert [each.fits for each in suggestions] == [True] * len(fitting) + [False] * len(rest)
    assert fitting[0].least_matches == max(each.least_matches for each in fitting)
    assert rest[0].minutes == min(each.minutes for each in rest)


@pytest.mark.parametrize("size", SIZES[::3])
def test_every_suggestion_can_be_played_in_the_matches_that_it_states(size):
    for suggestion in suggest(size, 8, 480, 1):
        assert suggestion.code in SUGGESTION_CODES
        entrants, matches = size, 0
        for plan in suggestion.stages:
            stage = Stage(plan.format, entrants, **plan.options.to_json()).play_out()
            entrants, matches = stage.qualifiers(), matches + len(stage.fixtures)
        assert matches == suggestion.matches
