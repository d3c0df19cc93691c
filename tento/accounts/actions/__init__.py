"""Everything that can be done to a club and its people. Each happens whole or raises `tournament.errors.Refused`."""

from tento.accounts.actions.joining import (
    accept_invitation,
    add_club,
    club_to_adopt,
    first_organiser_path,
    invite,
)

__all__ = ["accept_invitation", "add_club", "club_to_adopt", "first_organiser_path", "invite"]
