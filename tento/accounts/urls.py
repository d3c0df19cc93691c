from django.contrib.auth.views import LogoutView
from django.urls import path

from tento.accounts.views import joining, sessions

app_name = "accounts"
urlpatterns = [
    path("sign-in/", sessions.SignIn.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(next_page="accounts:sign-in"), name="sign-out"),
    path("password/", sessions.ChangePassword.as_view(), name="password"),
    path("invitation/", joining.invitation, name="invitation"),
    path("join/", joining.join, name="join"),
]
