"""The forms on a club's page."""

from django import forms
from django.utils.translation import gettext_lazy as _

from tournament.models import Role
from tournament.text import NAME_LENGTH

STAFF_ROLES = [(role.value, role.label) for role in (Role.ORGANISER, Role.DESK, Role.REFEREE)]


class IdentityForm(forms.Form):
    club_name = forms.CharField(label=_("Club name"), max_length=NAME_LENGTH)
    logo = forms.FileField(
        label=_("Logo"),
        required=False,
        help_text=_("A PNG or JPEG of up to 5 MB. It goes on the public pages and on paper."),
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp,image/gif,image/bmp"}),
    )


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(label=_("Role"), choices=STAFF_ROLES, coerce=Role, initial=Role.DESK)


class InviteForm(RoleForm):
    label = forms.CharField(label=_("Name of the person"), max_length=NAME_LENGTH, required=False)
    field_order = ["label", "role"]


class TokenForm(RoleForm):
    label = forms.CharField(label=_("What it is for"), max_length=NAME_LENGTH)
    field_order = ["label", "role"]
