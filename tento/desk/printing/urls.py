from django.urls import path

from tento.desk.printing import views

urlpatterns = [
    path("t/<int:tournament_id>/print/", views.print_tab, name="print"),
    path("t/<int:tournament_id>/print/<slug:kind>/", views.document, name="document"),
    path("t/<int:tournament_id>/print/<slug:kind>/options/", views.options, name="document-options"),
    path("t/<int:tournament_id>/matches/<int:number>/scoresheet/", views.scoresheet, name="scoresheet"),
]
