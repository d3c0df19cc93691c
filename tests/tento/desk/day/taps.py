START = {"type": "start", "dealer": 3}


def hand(winner, points=1):
    return {"type": "hand", "winner": winner, "points": points}


WHOLE_MATCH = [START, hand(0, 12), hand(0, 12)]
