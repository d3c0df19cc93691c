"""Reads sign-up lists as organisers bring them: a spreadsheet, a form's export or a chat message."""

from tournament.signups.identities import Identity, identity, newcomers, own_name
from tournament.signups.limits import MAX_BYTES
from tournament.signups.output import as_json, notices
from tournament.signups.reader import read
from tournament.signups.reading import Column, Doubt, Reading, SignUp, Skipped, TableColumn, Unreadable

__all__ = [
    "MAX_BYTES",
    "Column",
    "Doubt",
    "Identity",
    "Reading",
    "SignUp",
    "Skipped",
    "TableColumn",
    "Unreadable",
    "as_json",
    "identity",
    "newcomers",
    "notices",
    "own_name",
    "read",
]
