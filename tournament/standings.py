"""What the draw and the confirmed results imply: tables, qualifiers, places. Reads only."""

from tournament import formats
from tournament.models import Entry, Result, Stage, Tournament

__all__ = ["final_places", "leavers", "podium", "qualifiers", "results_of", "standings"]

PODIUM = 4


def results_of(stage: Stage) -> dict[str, formats.Result]:
    rows = Result.objects.filter(match__stage=stage, voided_at=None).values_list(
        "match__key",
        "log__entry_a__number",
        "log__entry_b__number",
        "winner",
        "games_a",
        "games_b",
        "scores",
        "ending",
        "games_to_win",
    )
    return {
        key: formats.Result(
            entries=(a, b),
            winner=None if side is None else (a, b)[side],
            games=(games_a, games_b),
            tentos=None if scores is None else (sum(game[0] for game in scores), sum(game[1] for game in scores)),
            walkover=ending == Result.Ending.FORFEIT,
            games_to_win=games_to_win,
        )
        for key, a, b, side, games_a, games_b, scores, ending, games_to_win in rows
    }


def leavers(tournament: Tournament) -> frozenset[int]:
    return frozenset(tournament.entries.filter(status__in=Entry.LEFT).values_list("number", flat=True))


def standings(stage: Stage) -> tuple[formats.Table, ...]:
    """A table for each group, or one for a Swiss. Rows name entries by number."""
    return formats.standings(stage.draw, results_of(stage), stage.tournament.scoring_rules, leavers(stage.tournament))


def qualifiers(stage: Stage) -> tuple[formats.Entrant, ...]:
    return formats.qualifiers(stage.draw, results_of(stage), stage.tournament.scoring_rules, leavers(stage.tournament))


def final_places(tournament: Tournament) -> dict[int, int]:
    """Each entry's place by its number, over all the stages that were drawn."""
    scoring, left = tournament.scoring_rules, leavers(tournament)
    stages = tournament.stages.exclude(drawn_at=None)
    return formats.final_places([formats.places(stage.draw, results_of(stage), scoring, left) for stage in stages])


def podium(tournament: Tournament) -> list[Entry]:
    """The first four of a finished tournament. Nobody is first if the final was a double W.O."""
    return list(tournament.entries.exclude(place=None).order_by("place", "number").prefetch_related("players")[:PODIUM])
