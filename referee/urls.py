from django.urls import include, path

from referee import pages
from referee.api import log, pad
from referee.pad import shell

app_name = "referee"

pad_pages = [
    path("", shell.shell, name="pad"),
    path("files/<slug:version>/<path:name>", shell.asset, name="asset"),
    path("worker.js", shell.service_worker, name="worker"),
    path("manifest.json", shell.manifest, name="manifest"),
    path("check/", pages.check, name="check"),
    path("rules/<slug:slug>/", pages.rules, name="rules"),
    path("watch/<int:match_id>/", pages.onlooker, name="onlooker"),
]
match_routes = [
    path("events/", log.Events.as_view(), name="events"),
    path("record/", log.Record.as_view(), name="record"),
    path("contact/", pad.Contact.as_view(), name="contact"),
    path("hold/", pad.Hold.as_view(), name="hold"),
    path("parked/", pad.Parked.as_view(), name="parked"),
    path("incidents/", pad.Incidents.as_view(), name="incidents"),
    path("help/", pad.Help.as_view(), name="help"),
]
urlpatterns = [
    path("pad/", include(pad_pages)),
    path("api/v1/pad/", pad.Lobby.as_view(), name="lobby"),
    path("api/v1/matches/<int:id>/", include(match_routes)),
]
