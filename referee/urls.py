from django.urls import include, path
from django.views.generic import TemplateView

from referee.api import log

app_name = "referee"

match_routes = [
    path("events/", log.Events.as_view(), name="events"),
    path("record/", log.Record.as_view(), name="record"),
]
urlpatterns = [
    path("pad/", TemplateView.as_view(template_name="base.html"), name="pad"),
    path("api/v1/matches/<int:id>/", include(match_routes)),
]
