"""Seats run from 0 in playing order, and the two sides sit alternately."""

Seat = int
Side = int
Score = tuple[int, int]

SIDES = (0, 1)


def side_of(seat: Seat) -> Side:
    return seat % 2


def other(side: Side) -> Side:
    return 1 - side


def opponents_of(seat: Seat) -> Side:
    return other(side_of(seat))


def ahead(score: Score) -> Side | None:
    return None if score[0] == score[1] else int(score[1] > score[0])
