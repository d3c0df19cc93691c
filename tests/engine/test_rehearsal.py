from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine import PRESETS, playout, replay, story
from tests.engine.walks import random_rules, seeds


@pytest.mark.parametrize("depth", ["cards", "hands", "games"])
@pytest.mark.parametrize("seed", seeds(12))
def test_a_playout_is_a_valid_match_won_by_the_side_asked_for(seed, depth):
    rules = replace(random_rules(Random(seed)), time_limit=Random(seed).choice([None, 400, 5400]))
    for winner in (0, 1):
        assert replay(rules, playout(rules, Random(seed), depth, winner)).winner == winner


def test_the_same_seed_gives_the_same_match():
    first, again, other = (playout(PRESETS["federation"], Random(seed), "cards") for seed in (1, 1, 2))
    assert first == again != other


def test_playouts_look_like_truco():
    rules = PRESETS["federation"]
    stories = [story(rules, playout(rules, Random(seed), "cards")) for seed in range(20)]
    points = Counter(hand.points for told in stories for game in told.games for hand in game.hands)
    assert points[1] > points[3] > points[6] > 0
    assert 0 < sum(len(told.infractions) for told in stories) < 40
    assert all(10 * 60 < told.elapsed < 95 * 60 for told in stories)


def test_an_unknown_depth_is_named():
    with pytest.raises(ValueError, match="tricks"):
        playout(PRESETS["casual"], Random(0), "tricks")
