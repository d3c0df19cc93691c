import pytest
from django.urls import reverse

from tento.accounts.actions import first_organiser_path
from tests.factories import PASSWORD
from tournament.models import Membership, Role

pytestmark = pytest.mark.django_db
FORM = {"name": "Nena Prado", "username": "Nena", "password": PASSWORD, "club_name": "Grêmio Jaú"}


def follow(client, path):
    address, code = path.split("#")
    return client.post(address, {"code": code}, follow=True)


def test_the_link_makes_an_organiser_who_lands_on_the_desk(client):
    follow(client, first_organiser_path())
    response = client.post(reverse("accounts:join"), FORM, follow=True)
    assert response.redirect_chain == [(reverse("desk:home"), 302)]
    member = Membership.objects.get()
    assert (member.user.username, member.club.name, member.role) == ("nena", "Grêmio Jaú", Role.ORGANISER)
    assert first_organiser_path() is None
    client.post(reverse("accounts:sign-out"))
    assert client.get(reverse("accounts:sign-in")).status_code == 200
    assert client.post(reverse("accounts:sign-in"), FORM).url == reverse("desk:home")
