"""The forms by which a person gets an account and uses it."""

from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth import password_validation
from django.utils.translation import gettext_lazy as _

from tento.accounts.models import Invitation
from tournament.models import User
from tournament.text import NAME_LENGTH, clean

PASSWORD_HELP = _("At least 8 characters. A few words together make a good one.")


class UsernameField(auth_forms.UsernameField):
    """Always in lower case, whatever a tablet's keyboard does to the first letter."""

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").lower()


class SignInForm(auth_forms.AuthenticationForm):
    username = UsernameField(label=_("Username"), widget=forms.TextInput({"autofocus": True}))
    error_messages = auth_forms.AuthenticationForm.error_messages | {
        "invalid_login": _("The username or the password is wrong."),
    }


class InvitationCodeForm(forms.Form):
    code = forms.CharField(label=_("Your link"), help_text=_("Paste the whole link that you were given."))

    def clean_code(self) -> str:
        code: str = self.cleaned_data["code"].rpartition("#")[2]
        if not Invitation.objects.with_code(code):
            raise forms.ValidationError(
                _("This link has been used, has expired or is incomplete. Sign in, or ask an organiser for a new one.")
            )
        return code


class NewcomerForm(forms.Form):
    name = forms.CharField(
        label=_("Your name"),
        max_length=NAME_LENGTH,
        widget=forms.TextInput({"autofocus": True, "autocomplete": "name"}),
    )
    username = UsernameField(
        label=_("Username"),
        max_length=150,
        help_text=_("What you will type to sign in: letters and digits, with no spaces."),
        validators=[User.username_validator],
    )
    password = forms.CharField(
        label=_("Password"),
        strip=False,
        help_text=PASSWORD_HELP,
        validators=[password_validation.validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )

    def newcomer(self) -> User:
        """Not saved: accepting the invitation does that."""
        user = User(username=self.cleaned_data["username"], name=clean(self.cleaned_data["name"])[:NAME_LENGTH])
        user.set_password(self.cleaned_data["password"])
        return user


class FirstOrganiserForm(NewcomerForm):
    club_name = forms.CharField(
        label=_("Club name"), max_length=NAME_LENGTH, help_text=_("It heads the public pages and the printed sheets.")
    )


class ChangePasswordForm(auth_forms.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = PASSWORD_HELP
        self.fields["new_password2"].help_text = ""
