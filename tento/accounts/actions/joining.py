"""Invitations: to a club, to a new club, and to be the installation's first organiser."""

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from tento.accounts.actions.clubs import rename_club
from tento.accounts.actions.people import organising
from tento.accounts.models import Invitation
from tournament.access import Actor
from tournament.errors import Conflict
from tournament.models import Club, Membership, Role, User
from tournament.text import NAME_LENGTH, clean


def first_organiser_path() -> str | None:
    """The link that makes the first organiser, while there is none. Every process and every start gives the same."""
    if Membership.objects.filter(role=Role.ORGANISER).exists():
        return None
    return Invitation.objects.get_or_create(club=None, role=Role.ORGANISER)[0].path


def invite(club: Club, actor: Actor, role: Role, label: str = "") -> Invitation:
    with organising(club, actor):
        return club.invitations.create(role=role, label=clean(label)[:NAME_LENGTH], issued_by=actor.user)


def cancel_invitation(invitation: Invitation) -> None:
    invitation.delete()


@transaction.atomic
def add_club(name: str, actor: Actor) -> Invitation:
    """A new club, and the invitation for its first organiser."""
    club = Club()
    rename_club(club, name)
    return invite(club, actor, Role.ORGANISER)


@transaction.atomic
def accept_invitation(invitation: Invitation, user: User, *, club_name: str = "") -> Membership:
    """`user` is saved if new. The first organiser also names the club."""
    deleted, _by_model = Invitation.objects.in_force().filter(pk=invitation.pk).delete()
    if not deleted:  # of two who race, only one deletes it
        raise Conflict("invitation_used", _("This link has already been used."))
    club = invitation.club or _club_to_adopt() or Club()
    if invitation.club is None:
        rename_club(club, club_name)
    if user.pk is None:
        _save_newcomer(user)
    membership, joined = Membership.objects.get_or_create(club=club, user=user, defaults={"role": invitation.role})
    if not joined:
        raise Conflict("already_member", _("You already belong to this club. The link still works for somebody else."))
    return membership


def _save_newcomer(user: User) -> None:
    try:
        user.save()
    except IntegrityError as error:
        raise Conflict("username_taken", _("Somebody already has this username."), field="username") from error


def _club_to_adopt() -> Club | None:
    """A club that a demo or an import made before anybody had an account."""
    return Club.objects.filter(memberships=None, invitations=None).order_by("pk").first()
