"""What a sign-up list would add to a tournament, given the organiser's choices so far."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from tento.desk.planning.import_fixes import details_from, fix_forms
from tento.desk.planning.import_source import Source
from tournament import actions, signups
from tournament.access import Actor
from tournament.actions import EntryDetails, Person
from tournament.actions.locking import changing
from tournament.models import Tournament

MOST_FIXES = 40  # beyond this it is the columns or the file that need mending


class Preview:
    """Raises `signups.Unreadable` if there is nothing to show."""

    roles = tuple(signups.Column)

    def __init__(self, tournament: Tournament, source: Source, choices: Mapping[str, Any]) -> None:
        self.tournament, self.choices = tournament, choices
        columns = _chosen_columns(choices)
        self.reading = signups.read(source, side_size=tournament.side_size, columns=columns)
        self.individuals = self.reading.individuals and not choices.get("entry_names")
        doubts = self.reading.doubts
        self.remarks = [doubt for doubt in doubts if not doubt.blocking]
        self.faults = [doubt for doubt in doubts if doubt.blocking and not doubt.line]
        lines = [doubt for doubt in doubts if doubt.blocking and doubt.line]
        side_size = 1 if self.reading.individuals else tournament.side_size
        self.fixes = fix_forms(choices, lines[:MOST_FIXES], side_size)
        self.overflow = lines[MOST_FIXES:]
        self.lines = self._lines()
        self.new, self.known = self._split()

    @property
    def view(self) -> str:
        """The way in which the list was read. It is stored only if that is the way in which it was last shown."""
        return " ".join([str(self.individuals), *(column.role for column in self.reading.columns)])

    @property
    def ready(self) -> bool:
        return (
            self.choices.get("view") == self.view
            and not self.faults
            and all(fix.settled for fix in self.fixes)
            and (not self.overflow or bool(self.choices.get("leave_rest_out")))
        )

    @property
    def waiting_individuals(self) -> list[EntryDetails]:
        """Only entries have a waiting list."""
        return [line for line in self.lines if line.waiting and self.individuals]

    def store(self, actor: Actor) -> int:
        """Add all that is new, or nothing. What is new is decided under the lock, so a second press adds nothing."""
        with changing(self.tournament):
            new, _known = self._split()
            if new and self.individuals:
                actions.add_individuals(self.tournament, actor, [line.players[0] for line in new])
            elif new:
                waiting = bool(self.choices.get("all_waiting"))
                actions.add_entries(
                    self.tournament, actor, [replace(one, waiting=one.waiting or waiting) for one in new]
                )
            return len(new)

    def _lines(self) -> list[EntryDetails]:
        read = [(entry.line, details_from(entry)) for entry in self.reading.entries]
        fixed = [(fix.doubt.line, fix.details()) for fix in self.fixes if fix.is_valid() and not fix.left_out]
        lines = [details for _line, details in sorted(read + fixed, key=lambda pair: (pair[1].waiting, pair[0]))]
        if self.reading.individuals and not self.individuals:
            return [replace(line, name=line.players[0].name, players=()) for line in lines]
        return lines

    def _split(self) -> tuple[list[EntryDetails], list[EntryDetails]]:
        """The new and the known. Each stored entry stands for one line, so a second Carlão is new."""
        stored = Counter(self._stored())
        new: list[EntryDetails] = []
        known: list[EntryDetails] = []
        for line in self.lines:
            if not (self.individuals and line.waiting):
                key = _identity("" if self.individuals else line.name, line.players)
                stored[key] -= 1
                (new if stored[key] < 0 else known).append(line)
        return new, known

    def _stored(self) -> list[signups.Identity]:
        if self.individuals:
            return [_identity("", [Person(name)]) for name in self.tournament.players.values_list("name", flat=True)]
        entries = self.tournament.entries.prefetch_related("players")
        return [signups.identity(entry.name, [player.name for player in entry.lineup]) for entry in entries]


def _identity(name: str, players: Iterable[Person]) -> signups.Identity:
    return signups.identity(name, [player.name for player in players])


def _chosen_columns(choices: Mapping[str, Any]) -> dict[int, signups.Column]:
    indices = {key: key.removeprefix("column-") for key in choices if key.startswith("column-")}
    return {
        int(index): signups.Column(choices[key])
        for key, index in indices.items()
        if index.isdecimal() and len(index) < 4 and choices[key] in Preview.roles
    }
