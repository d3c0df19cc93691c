"""Opening everything that shows a tournament, whatever routes and documents there are today."""

from contextlib import suppress

from django.urls import URLResolver, get_resolver, reverse

from tento.documents import DOCUMENTS, make_document
from tests.factories import make_member
from tournament.errors import Refused


def routes(patterns=None, prefix="", parameters=frozenset()):
    """Each route's full name, and the names of its parameters."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        known = parameters | pattern.pattern.regex.groupindex.keys()
        if isinstance(pattern, URLResolver):
            yield from routes(
                pattern.url_patterns, prefix + (f"{pattern.namespace}:" if pattern.namespace else ""), known
            )
        elif pattern.name:
            yield prefix + pattern.name, known


def addresses(tournament, matches):
    """Every route that takes only the tournament, or that and a number or an id, tried with those of each match."""
    found = set()
    for name, parameters in routes():
        for match in matches:
            values = {"tournament_id": tournament.pk, "slug": tournament.slug, "number": match.number}
            for id_ in (match.pk, tournament.pk):
                values["id"] = values["pk"] = id_
                if parameters and parameters <= values.keys():
                    found.add(reverse(name, kwargs={key: values[key] for key in parameters}))
    return sorted(found)


def open_everything(client, tournament, matches, *, paper=True):
    """An error in a view is raised here. Gives the addresses that answered 200."""
    client.force_login(make_member(tournament.club))
    statuses = {address: client.get(address).status_code for address in addresses(tournament, matches)}
    assert max(statuses.values()) < 500
    for document in DOCUMENTS.values() if paper else ():
        form = document.form(tournament, {})
        with suppress(Refused):  # there may be nothing of that kind to print yet
            if form.is_valid():
                assert make_document(tournament, document, form.chosen, "http://hall.test").content.startswith(b"%PDF")
    return {address for address, status in statuses.items() if status == 200}
