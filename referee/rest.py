"""What every API route shares: keys, the acting person, and the one shape of an error."""

from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import ObjectDoesNotExist
from django.utils.translation import gettext as _
from rest_framework import exceptions, status
from rest_framework.authentication import TokenAuthentication
from rest_framework.request import Request
from rest_framework.response import Response

import engine
from tournament.access import Actor, actor_for_secret, member_actor
from tournament.errors import BadInput, Conflict, Refused
from tournament.models import Role, User
from tournament.wording import refusal_message

__all__ = ["KeyAuthentication", "acting", "error_body", "error_response"]


class KeyAuthentication(TokenAuthentication):
    """`Authorization: Token …` with an access key's secret, or the one on a match's scoresheet."""

    def authenticate_credentials(self, key: str) -> tuple[Any, Any]:
        if actor := actor_for_secret(key):
            return AnonymousUser(), actor
        raise exceptions.AuthenticationFailed(_("This access code is not valid. Scan the QR code at the desk again."))


def acting(request: Request, role: Role, **club_lookup: Any) -> Actor:
    """Who is calling, if they have `role` or a higher one.

    A signed-in person acts for the club that `club_lookup` finds, as in `tournaments__matches=7`. The caller must still
    fetch rows through the actor's `tournaments()` or `matches()`, which is what confines a key.
    """
    actor: Actor | None
    if isinstance(request.auth, Actor):
        actor = request.auth
    elif isinstance(request.user, User):
        actor = member_actor(request.user, **club_lookup)
    else:
        raise exceptions.NotAuthenticated
    if actor is None:
        raise exceptions.NotFound
    if not actor.may(role):
        raise exceptions.PermissionDenied
    return actor


def error_response(error: Exception, context: dict[str, Any]) -> Response | None:
    """Always `{"code", "message", "article"}`, with whatever more is known beside them."""
    from rest_framework.views import exception_handler  # that module imports this one, for KeyAuthentication

    if isinstance(error, engine.Refusal):
        malformed = isinstance(error, engine.Malformed)
        code = status.HTTP_400_BAD_REQUEST if malformed else status.HTTP_422_UNPROCESSABLE_ENTITY
        return Response(error_body(error.code, refusal_message(error), article=error.article, event=error.index), code)
    if isinstance(error, Refused):
        return Response(error_body(error.code, error.message, **error.details), _status_of(error))
    if isinstance(error, ObjectDoesNotExist):
        error = exceptions.NotFound()
    response = exception_handler(error, context)
    if response is not None and isinstance(error, exceptions.ValidationError):
        message = _("Some fields are not valid.") + " " + _first_fault(response.data)
        response.data = error_body("invalid", message, fields=response.data)
    elif response is not None:
        response.data = error_body(response.data["detail"].code, str(response.data["detail"]))
    return response


def error_body(code: str, message: str, **more: Any) -> dict[str, Any]:
    return {"code": code, "message": message, "article": None} | more


def _first_fault(faults: Any, *path: str) -> str:
    """As in "entries.3.name: This field is required."; the entries of a list that are right have no faults."""
    if isinstance(faults, str):
        return f"{'.'.join(path)}: {faults}" if path else faults
    name, inner = next(pair for pair in (faults.items() if isinstance(faults, dict) else enumerate(faults)) if pair[1])
    unnamed = name == "non_field_errors" or isinstance(inner, str)
    return _first_fault(inner, *path) if unnamed else _first_fault(inner, *path, str(name))


def _status_of(refused: Refused) -> int:
    if isinstance(refused, BadInput):
        return status.HTTP_400_BAD_REQUEST
    return status.HTTP_409_CONFLICT if isinstance(refused, Conflict) else status.HTTP_422_UNPROCESSABLE_ENTITY
