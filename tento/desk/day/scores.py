"""A match's score as the desk's screens show it, from the copy on its row."""

from engine import Ruleset
from tournament.models import Entry, Match
from tournament.wording import value_label


def games_played(match: Match) -> list[list[int]]:
    """Each game's tentos, the one in progress too."""
    if match.result:
        return list(match.result.scores or [])
    if match.score is not None and (any(match.score) or not match.over):
        return [*match.games, match.score]
    return list(match.games)


def score_so_far(match: Match) -> str:
    return ", ".join(f"{a}×{b}" for a, b in games_played(match)) or "0×0"


def sides(match: Match) -> list[tuple[Entry | None, int | None, int | None]]:
    """Each dupla with its games won and its tentos in the latest game, where there are any to show."""
    games = games_played(match)
    won = match.games_won if len(games) > 1 else (None, None)
    return list(zip(match.entries, won, games[-1] if games else (None, None), strict=True))


def example_score(rules: Ruleset) -> str:
    """How a whole match of this length is typed."""
    return " ".join(["12x7", "5x12", "12x9", "10x12", "12x3"][: rules.best_of])


def length_of_match(rules: Ruleset) -> str:
    return f"{value_label('best_of', rules.best_of)} · {value_label('time_limit', rules.time_limit)}"
