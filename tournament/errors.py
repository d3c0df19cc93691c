"""Why an action was not taken. Nothing has changed when one of these is raised."""

from typing import Any

__all__ = ["BadInput", "Conflict", "Refused"]


class Refused(Exception):
    """A stable `code` for programs and a `message`, in the active language, that names the cause."""

    def __init__(self, code: str, message: str, **details: Any) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details


class BadInput(Refused):
    """What was given could not be right at any moment."""


class Conflict(Refused):
    """Somebody else got there first: look again before trying again."""
