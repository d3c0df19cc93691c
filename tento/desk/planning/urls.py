from django.urls import path

from tento.desk.planning import home, overview

urlpatterns = [
    path("", home.home, name="home"),
    path("t/<int:tournament_id>/", overview.overview, name="tournament"),
]
