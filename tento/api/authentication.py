"""Keys, with a limit on wrong ones."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import exceptions
from rest_framework.request import Request

from referee.rest import KeyAuthentication
from tento.security.throttle import WINDOW, is_guessing


class CountedKeyAuthentication(KeyAuthentication):
    def authenticate(self, request: Request) -> tuple[Any, Any] | None:
        try:
            return super().authenticate(request)
        except exceptions.AuthenticationFailed as failure:
            if is_guessing(request, request.headers["Authorization"]):
                raise exceptions.Throttled(
                    WINDOW, _("Too many wrong access codes came from this address.")
                ) from failure
            raise
