from django.urls import path

from tento.jobs import views

app_name = "jobs"
urlpatterns = [
    path("<int:tournament_id>/<int:job_id>/", views.job_page, name="job"),
    path("<int:tournament_id>/<int:job_id>/file/", views.job_file, name="file"),
    path("<int:tournament_id>/<int:job_id>/retry/", views.retry, name="retry"),
]
