"""Reading a request's JSON, and refusing what no later step could hold."""

import json
from collections.abc import Iterable, Mapping
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import JSONParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

DEEPEST = 16


class BoundedJSONParser(JSONParser):
    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        try:
            data = json.loads(stream.read())
            _require_shallow(data)
            json.dumps(data, ensure_ascii=False, allow_nan=False).encode()  # refuses 1e999 and half a surrogate pair
        except RecursionError as error:
            raise _too_deep() from error
        except json.JSONDecodeError as error:
            message = _("The body is not JSON: see line %(line)s, column %(column)s.")
            raise ParseError(message % {"line": error.lineno, "column": error.colno}) from error
        except ValueError as error:
            raise ParseError(_("The body holds text that is not valid UTF-8, or a number out of range.")) from error
        return data


class AlwaysJSON(DefaultContentNegotiation):
    """A script that asks for a PDF still gets the file, or a readable error, and never a 406."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def _require_shallow(data: Any) -> None:
    level = [data]
    for _depth in range(DEEPEST + 1):
        containers = [value for value in level if isinstance(value, dict | list)]
        if not containers:
            return
        level = [inner for value in containers for inner in (value.values() if isinstance(value, dict) else value)]
    raise _too_deep()


def _too_deep() -> ParseError:
    return ParseError(_("JSON may be nested up to %(most)s levels deep.") % {"most": DEEPEST}, "too_deep")
