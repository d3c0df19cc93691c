"""Serving the pad itself. On plain HTTP the browser's cache is all that can reopen it while the server is away."""

from pathlib import PurePosixPath

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from referee.pad.assets import CONTENT_TYPES, release

YEAR = 365 * 24 * 3600


@require_safe
@gzip_page
@cache_control(public=True, max_age=YEAR)
def shell(request: HttpRequest) -> HttpResponse:
    """The same for every user and language. The running pad fetches it afresh to learn of a new release."""
    context = {"version": release().version, "styles": _addresses(".css"), "modules": _addresses(".js")}
    return HttpResponse(render_to_string("referee/pad.html", context), headers={"Pad-Version": release().version})


@require_safe
@gzip_page
def asset(request: HttpRequest, version: str, name: str) -> HttpResponse:
    """An old shell that misses a file gets today's, never to be kept, and runs long enough to replace itself."""
    if name not in release().files:
        raise Http404
    response = HttpResponse(release().files[name], content_type=CONTENT_TYPES[PurePosixPath(name).suffix])
    if version == release().version:
        patch_cache_control(response, public=True, max_age=YEAR, immutable=True)
    else:
        patch_cache_control(response, no_store=True)
    return response


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    script = render_to_string("referee/worker.js", {"version": release().version, "files": " ".join(_addresses(""))})
    return HttpResponse(script, content_type=CONTENT_TYPES[".js"])


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    content = {
        "name": _("Tento: the referee's pad"),
        "short_name": "Tento",
        "start_url": reverse("referee:pad"),
        "display": "standalone",
        "background_color": "#0a3324",
        "theme_color": "#0a3324",
        "icons": [{"src": address, "sizes": "any", "type": "image/svg+xml"} for address in _addresses("icon.svg")],
    }
    return JsonResponse(content, content_type="application/manifest+json")


def _addresses(suffix: str) -> list[str]:
    return [reverse("referee:asset", args=[release().version, name]) for name in release().names(suffix)]
