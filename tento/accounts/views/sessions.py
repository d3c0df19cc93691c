"""Signing in, and changing a password."""

from django.contrib.auth import views
from django.contrib.messages.views import SuccessMessageMixin
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _

from tento.accounts.forms import ChangePasswordForm, SignInForm
from tournament.models import User


class SignIn(views.LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"
    extra_context = {"anybody": lambda: User.objects.exists()}


class ChangePassword(SuccessMessageMixin[ChangePasswordForm], views.PasswordChangeView):
    form_class = ChangePasswordForm
    template_name = "accounts/password.html"
    success_url = reverse_lazy("desk:home")
    success_message = _("Your password has been changed. Your other devices must sign in again.")
