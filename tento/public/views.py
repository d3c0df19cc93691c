"""The pages that anyone may read."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from tournament.models import Tournament


def home(request: HttpRequest) -> HttpResponse:
    return render(request, "base.html")


def page(request: HttpRequest, slug: str, number: int | None = None) -> HttpResponse:
    get_object_or_404(Tournament, slug=slug, published=True)
    return render(request, "base.html")


def logo(request: HttpRequest, slug: str) -> HttpResponse:
    if not (image := get_object_or_404(Tournament, slug=slug, published=True).club.logo):
        raise Http404
    return HttpResponse(bytes(image), content_type="image/png")
