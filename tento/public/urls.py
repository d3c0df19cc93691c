from django.urls import path

from tento.public import views

app_name = "public"
urlpatterns = [
    path("", views.home, name="home"),
    path("t/<slug:slug>/", views.page, name="tournament"),
    path("t/<slug:slug>/matches/<int:number>/", views.page, name="match"),
    path("t/<slug:slug>/duplas/<int:number>/", views.page, name="entry"),
    path("t/<slug:slug>/tv/", views.page, name="tv"),
    path("t/<slug:slug>/logo.png", views.logo, name="logo"),
]
