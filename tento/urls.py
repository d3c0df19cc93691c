"""Every address. Each part names its own."""

from django.urls import include, path
from django.views.i18n import set_language

from tento import views

urlpatterns = [
    path("healthz", views.health, name="health"),
    path("language/", set_language, name="set_language"),
    path("", include("tento.public.urls")),
    path("", include("tento.accounts.urls")),
    path("", include("referee.urls")),
    path("desk/", include("tento.desk.urls")),
    path("jobs/", include("tento.jobs.urls")),
    path("api/v1/", include("tento.api.urls")),
]
