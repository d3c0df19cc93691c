from engine import CallStory
from tests.engine.table import at_score, started, unstarted


def test_a_hand_is_told_with_its_cards_and_calls():
    table = started(players=2).deal().cards("3c 4c  Kc").then("raise", seat=1).then("raise", seat=0)
    [game] = table.then("run", seat=1, at=70).story.games
    [hand] = game.hands
    assert (game.finished, game.winner, game.score) == (False, None, (3, 0))
    assert (hand.dealer, hand.stake, hand.winner, hand.points, hand.reason, hand.at) == (1, 3, 0, 3, "ran", 70)
    assert (hand.vira, hand.manilhas[0], hand.tricks[0].winner, hand.table[0].card) == ("5d", "6c", 0, "Kc")
    assert hand.calls == (
        CallStory("raise", 1, 1, 3, 2, 1),
        CallStory("raise", 0, 0, 6, 2, 1),
        CallStory("run", 1, 1, 3, 2, 1),
    )


def test_the_eleven_decision_is_a_call_and_a_dropped_hand_leaves_none():
    table = started().deal().calls(0).then("adjust", score=[11, 0], reason="new tablet").deal().eleven(False)
    [hand] = table.story.games[0].hands
    assert (hand.kind, [call.type for call in hand.calls]) == ("eleven", ["decline"])
    assert table.story.adjustments[0].event["reason"] == "new tablet"


def test_games_infractions_and_corrections_fall_in_their_places():
    table = started().game(12, 7).then("substitute", seat=1, name="Ana").wins(1, 9).wins(0, 6).then("undo")
    told = table.foul("talking", 2, stake=6, id="e7", at=90).story
    assert [(game.score, game.winner, game.from_paper) for game in told.games] == [
        ((12, 7), 0, True),
        ((0, 12), 1, False),
    ]
    assert [(hand.number, hand.points, hand.score) for hand in told.games[1].hands] == [(1, 9, (0, 9)), (2, 6, (0, 12))]
    [foul] = told.infractions
    assert (foul.id, foul.side, foul.sanction, foul.points, foul.game, foul.hand, foul.at) == (
        "e7",
        0,
        "tento",
        6,
        2,
        2,
        90,
    )
    assert (told.substitutes[0].game, told.first_dealer, told.games_won) == (2, 3, (1, 1))
    assert told.corrections == ({"type": "hand", "winner": 0, "points": 6},)


def test_a_walkover_invents_nothing():
    told = unstarted().then("forfeit", side=1, reason="absent").story
    assert (told.games, told.first_dealer, told.winner, told.forfeit.event["reason"]) == ((), None, 0, "absent")


def test_a_game_set_to_eleven_all_by_time_is_not_told_until_it_begins():
    table = at_score(10, 0, time_rule="iron").wins(0, 3, at=5400)
    assert [game.score for game in table.story.games] == [(12, 0)]
    assert [game.score for game in table.deal().story.games] == [(12, 0), (11, 11)]
