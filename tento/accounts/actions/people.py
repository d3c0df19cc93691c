"""A club's members and their tokens. A token never outlives or outranks the membership of whoever issued it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from tournament.access import Actor
from tournament.actions import issue_key, revoke_key
from tournament.errors import Conflict, Refused
from tournament.models import AccessKey, Club, Membership, Role, User


@contextmanager
def organising(club: Club, actor: Actor) -> Iterator[None]:
    """Hold the club's lock, as somebody who is still its organiser now that they have it."""
    with transaction.atomic():
        Club.objects.select_for_update(no_key=True).only("pk").get(pk=club.pk)
        if actor.user and not club.memberships.filter(user=actor.user, role=Role.ORGANISER).exists():
            raise Conflict("not_organiser", _("You are no longer an organiser of this club."))
        yield


def tokens_of(club: Club) -> QuerySet[AccessKey]:
    """Those in force. A referees' QR code is not among them: it is the tournament's, whoever first showed it."""
    return club.keys.filter(revoked_at=None, secret="")


def issue_token(club: Club, actor: Actor, role: Role, label: str) -> str:
    with organising(club, actor):
        return issue_key(club, actor, role, label)[1]


def change_role(membership: Membership, actor: Actor, role: Role) -> None:
    with organising(membership.club, actor):
        _step_down(membership, actor, role)
        Membership.objects.filter(pk=membership.pk).update(role=role)


def remove_member(membership: Membership, actor: Actor) -> None:
    """An account that is left with no club is deleted, which ends its sessions and frees its username."""
    with organising(membership.club, actor):
        _step_down(membership, actor, None)
        Membership.objects.filter(pk=membership.pk).delete()
        User.objects.filter(pk=membership.user_id, memberships=None).delete()


def _step_down(membership: Membership, actor: Actor, role: Role | None) -> None:
    if role == Role.ORGANISER:
        return
    club, user = membership.club, membership.user
    if not club.memberships.filter(role=Role.ORGANISER).exclude(user=user).exists():
        raise Refused("last_organiser", _("A club needs an organiser. Make somebody else an organiser first."))
    club.invitations.filter(issued_by=user).delete()
    for key in tokens_of(club).filter(issued_by=user):
        if role is None or not role.covers(Role(key.role)):
            revoke_key(key, actor)
