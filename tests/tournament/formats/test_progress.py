import random
from collections import Counter

import pytest

from tests.tournament.formats.rehearsal import SIZES, Stage, walkover, win
from tournament.formats import Format, Result, Slot


def at_the_grand_final(**options):
    stage = Stage(Format.DOUBLE, 4, **options)
    while "F1-0" not in stage.ready():
        stage.play_round()
    return stage


def test_beating_the_unbeaten_in_the_final_brings_a_reset():
    stage = at_the_grand_final()
    stage.beats(2, 1)
    assert stage.ready() == {"F2-0": (1, 2)}
    assert (stage.progress.champion, stage.progress.no_champion) == (None, "unfinished")
    stage.beats(2, 1)
    assert stage.progress.champion == 2


def test_no_reset_waits_once_the_unbeaten_wins_the_final():
    stage = at_the_grand_final()
    stage.beats(1, 2)
    assert stage.progress.slots["F2-0"] == Slot((None, None), "skipped")
    assert (stage.progress.complete, stage.progress.champion) == (True, 1)


def test_without_the_reset_one_final_decides():
    stage = at_the_grand_final(reset=False)
    stage.beats(2, 1)
    assert (stage.progress.complete, stage.progress.champion) == (True, 2)


def test_correcting_the_grand_final_voids_the_reset():
    stage = at_the_grand_final()
    stage.beats(2, 1)
    stage.beats(2, 1)
    stage.results["F1-0"] = win((1, 2), 1)
    assert (stage.progress.stale, stage.progress.champion) == ({"F2-0"}, 1)


def test_a_corrected_semi_final_changes_the_final_and_the_third_place_match():
    stage = Stage(Format.SINGLE, 4, third_place=True).play_round()
    stage.results["W1-0"] = win((1, 4), 4)
    assert stage.ready() == {"T1-0": (1, 3), "W2-0": (4, 2)}


def test_a_corrected_score_touches_nothing_and_a_corrected_winner_only_what_follows():
    stage = Stage(Format.SINGLE, 8).play_out()
    stage.results["W1-0"] = win((1, 8), 1, loser_tentos=11)
    assert stage.progress.stale == set()
    stage.results["W1-0"] = win((1, 8), 8)
    assert stage.progress.stale == {"W2-0", "W3-0"}
    assert stage.ready() == {"W2-0": (8, 4)}


def test_a_result_holds_whichever_side_is_named_first():
    stage = Stage(Format.SINGLE, 2)
    stage.results = {"W1-0": win((2, 1), 2), "nowhere": win((1, 2), 1)}
    assert stage.progress.slots == {"W1-0": Slot((2, 1), "decided")}
    assert (stage.progress.champion, stage.progress.stale) == (2, {"nowhere"})


def test_a_winner_must_have_played(refused):
    with refused("bad_result"):
        Result((1, 2), 3)


def test_an_unbeaten_leaver_is_put_out_of_both_brackets():
    stage = Stage(Format.DOUBLE, 8).play_round()
    stage.leave(1)
    stage.play_out()
    forfeits = [key for key, result in stage.results.items() if result.walkover]
    assert [key[0] for key in forfeits] == ["W", "L"]
    assert (stage.progress.champion, stage.places()[1]) == (2, 5)


def test_a_double_walkover_sends_the_next_opponent_through():
    stage = Stage(Format.SINGLE, 4)
    stage.results["W1-0"] = walkover((1, 4), None)
    assert not stage.progress.complete
    stage.beats(2, 3)
    assert stage.progress.slots["W2-0"] == Slot((None, 2), "skipped")
    assert (stage.progress.complete, stage.progress.champion) == (True, 2)


def test_a_double_walkover_in_the_final_leaves_first_place_vacant():
    stage = Stage(Format.SINGLE, 4).play_round()
    stage.results["W2-0"] = walkover((1, 2), None)
    assert (stage.progress.complete, stage.progress.no_champion) == (True, "double_walkover")
    assert stage.places() == {1: 2, 2: 2, 3: 3, 4: 3}


def test_a_leaver_does_not_become_champion_for_want_of_an_opponent():
    stage = Stage(Format.SINGLE, 3)
    stage.leave(1)
    stage.results["W1-1"] = walkover((2, 3), None)
    assert (stage.progress.champion, stage.progress.no_champion) == (None, "left")
    assert 1 not in stage.places().values()


def random_result(chance, entries):
    roll = chance.random()
    if roll < 0.15:
        return walkover(entries, None if roll < 0.05 else chance.choice(entries))
    return win(entries, chance.choice(entries), chance.randrange(12))


def survive_a_bad_day(stage, chance):
    """Play some of what is ready, with the odd correction and withdrawal, until the stage is over."""
    mishaps = 6
    while not stage.progress.complete:
        ready = stage.ready()
        if stage.draw.format is not Format.GROUPS:
            playing = [entry for entries in ready.values() for entry in entries]
            assert len(playing) == len(set(playing))
        if not ready:
            stage.pair()
        for key in chance.sample(sorted(ready), (len(ready) * 3 + 3) // 4):
            stage.results[key] = random_result(chance, ready[key])
        if mishaps and chance.random() < 0.5:
            mishaps -= 1
            suffer_a_mishap(stage, chance)
        stage.settle_leavers()


def suffer_a_mishap(stage, chance):
    if chance.random() < 0.4:
        stage.left.add(chance.choice(stage.draw.entries))
        return
    key = chance.choice(sorted(stage.results))
    stage.results[key] = random_result(chance, stage.results[key].entries)
    stale = stage.progress.stale
    assert key not in stale
    stage.results = {key: result for key, result in stage.results.items() if key not in stale}
    assert not stage.progress.stale


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("kind", "options", "lives"),
    [
        (Format.SINGLE, {}, 1),
        (Format.SINGLE, {"third_place": True, "consolation": True}, 1),
        (Format.DOUBLE, {}, 2),
        (Format.DOUBLE, {"reset": False}, 2),
    ],
)
def test_an_elimination_survives_a_bad_day(kind, options, lives, size):
    stage = Stage(kind, size, method="lot", seed=size, **options)
    survive_a_bad_day(stage, random.Random(f"{kind}{options}{size}"))
    losses, out = Counter(), set()
    for fixture in stage.fixtures:
        if (result := stage.results.get(fixture.key)) and fixture.bracket not in ("third", "consolation"):
            assert out.isdisjoint(result.entries)
            beaten = set(result.entries) - {result.winner}
            losses.update(beaten)
            sudden = result.winner is None or (fixture.bracket == "final" and not stage.draw.options.reset)
            out |= {entry for entry in beaten if sudden or losses[entry] == lives}
    standing, progress, places = set(stage.draw.entries) - out, stage.progress, stage.places()
    if progress.champion is None:
        assert len(standing) == {"double_walkover": 0, "left": 1}[progress.no_champion]
        assert standing <= stage.left
    else:
        assert standing == {progress.champion}
    assert set(places) == set(stage.draw.entries)
    assert [entry for entry, place in places.items() if place == 1] == [progress.champion] * bool(progress.champion)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("kind", [Format.GROUPS, Format.SWISS])
def test_a_league_survives_a_bad_day(kind, size):
    stage = Stage(kind, size, method="lot", seed=size)
    survive_a_bad_day(stage, random.Random(f"{kind}{size}"))
    rows = stage.rows().values()
    decided = sum(result.winner is not None for result in stage.results.values())
    assert sum(row.played for row in rows) == 2 * len(stage.fixtures)
    assert sum(row.wins - row.byes for row in rows) == decided
    assert sorted(stage.places().values()) == list(range(1, size + 1))
    assert stage.left.isdisjoint(entrant.entry for entrant in stage.qualifiers())
