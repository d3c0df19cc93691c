"""Secrets that stand in for an account: a referees' QR code, a script's token."""

import hashlib
import secrets

from django.db import models
from django.utils import timezone

from tournament.models.club import Club, Role, User
from tournament.models.tournament import Tournament
from tournament.text import NAME_LENGTH


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class AccessKeyQuerySet(models.QuerySet["AccessKey"]):
    def for_referees(self) -> "AccessKey | None":
        """Among a tournament's keys, the one in force in the referees' QR code."""
        return self.filter(role=Role.REFEREE, revoked_at=None).exclude(secret="").first()


class AccessKey(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="keys")
    tournament = models.ForeignKey(Tournament, models.CASCADE, null=True, blank=True, related_name="keys")
    role = models.CharField(max_length=12, choices=Role)
    label = models.CharField(max_length=NAME_LENGTH, blank=True)
    digest = models.CharField(max_length=64, unique=True)
    secret = models.CharField(max_length=32, blank=True)  # kept only for a QR code, which must be shown again
    issued_by = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="keys")
    issued_at = models.DateTimeField(default=timezone.now)
    revoked_at = models.DateTimeField(null=True, blank=True)

    objects = AccessKeyQuerySet.as_manager()

    class Meta:
        ordering = ["issued_at", "pk"]

    def __str__(self) -> str:
        return self.label or self.get_role_display()
