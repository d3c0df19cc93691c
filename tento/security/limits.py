"""Requests that are too large to read, come by the wrong method, or hold what no database can."""

import re

from django.conf import settings
from django.db import DataError
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotAllowed

from tento.security import errors
from tento.security.headers import Handler

NO_SUCH_PATH = re.compile(r"\x00|/\d{19,}(?:/|$)")  # no id has more digits than a 64-bit integer
UNSTORABLE = re.compile(r"\x00|\d{10}")


class RequestLimits:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if NO_SUCH_PATH.search(request.path_info):
            return errors.not_found(request)
        length = _declared_length(request)
        if length > settings.LARGEST_BODY and length > (limit := _largest_body(request)):
            return errors.too_large(request, limit)
        response = self.get_response(request)
        if isinstance(response, HttpResponseNotAllowed):  # Django's own is a blank page
            return errors.wrong_method(request, response["Allow"])
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """A NUL or a huge number that got past a view to the database is the sender's mistake, not a crash."""
        if not isinstance(error, DataError | OverflowError | ValueError):
            return None
        sent = (value for fields in (request.GET, request.POST) for _name, values in fields.lists() for value in values)
        return errors.bad_request(request) if any(map(UNSTORABLE.search, sent)) else None


def _declared_length(request: HttpRequest) -> int:
    try:
        return int(request.META.get("CONTENT_LENGTH") or 0)
    except ValueError:
        return 0  # and so Django reads none of it


def _largest_body(request: HttpRequest) -> int:
    """Only somebody signed in may send a file, and each page that takes one has a limit of its own under this."""
    at_the_desk = not errors.is_api(request) and request.user.is_authenticated
    return settings.LARGEST_UPLOAD if at_the_desk else settings.LARGEST_BODY
