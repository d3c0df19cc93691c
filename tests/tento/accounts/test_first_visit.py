from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client
from django.urls import reverse

from tento.accounts import actions
from tento.accounts.actions import first_organiser_path
from tento.accounts.models import Invitation
from tests.factories import PASSWORD, make_club, make_member, make_tournament
from tests.tento.accounts.links import follow, join
from tournament.access import TERMINAL
from tournament.errors import Conflict
from tournament.models import Club, Membership, Role, User

pytestmark = pytest.mark.django_db


def test_the_link_makes_an_organiser_who_goes_on_to_a_first_tournament(client):
    response = join(client, first_organiser_path(), username="Nena", club_name="Grêmio Jaú")
    assert response.url == reverse("desk:new-tournament")
    assert "Novo torneio" in client.get(response.url).text
    member = Membership.objects.get()
    assert (member.user.username, member.club.name, member.role) == ("nena", "Grêmio Jaú", Role.ORGANISER)
    assert member.user.check_password(PASSWORD)


def test_every_start_prints_the_same_link_until_it_is_used(client):
    path = first_organiser_path()
    assert first_organiser_path() == path
    join(client, path, club_name="Grêmio")
    assert first_organiser_path() is None
    assert follow(Client(), path).context["form"].errors


def test_the_code_is_in_the_fragment_and_not_in_the_database():
    address, code = first_organiser_path().split("#")
    assert address == "/invitation/"
    assert code.split("-")[1] not in str(Invitation.objects.values().get())


def test_nobody_gets_in_without_the_code(client):
    path = first_organiser_path()
    for wrong in (path[:-1], path + "0", "/invitation/#", "/invitation/#" + "9" * 40, "/invitation/#²-é"):
        assert join(client, wrong, club_name="Grêmio").url == reverse("accounts:invitation")
    assert not User.objects.exists()


def test_it_adopts_the_club_of_a_demo(client):
    tournament = make_tournament()
    join(client, first_organiser_path(), club_name="Clube Novo")
    assert Membership.objects.get().club == tournament.club
    assert Club.objects.get().name == "Clube Novo"


def test_it_leaves_a_club_that_awaits_its_own_organiser(client):
    actions.add_club("Outro", TERMINAL)
    join(client, first_organiser_path(), club_name="Clube Novo")
    assert sorted(Club.objects.values_list("name", flat=True)) == ["Clube Novo", "Outro"]


def test_it_dies_when_an_organiser_arrives_by_another_way(client):
    path = first_organiser_path()
    make_member(make_club())
    assert follow(client, path).context["form"].errors


@pytest.mark.parametrize(
    ("field", "value"), [("password", "12345678"), ("username", "nena prado"), ("club_name", "\u200b")]
)
def test_a_bad_field_keeps_the_rest_and_the_link(client, field, value):
    response = join(client, first_organiser_path(), **{"club_name": "Grêmio", field: value})
    assert list(response.context["form"].errors) == [field]
    assert "Nena Prado" in response.text
    assert not User.objects.exists()
    assert join(client, first_organiser_path(), club_name="Grêmio").status_code == 302


@pytest.mark.django_db(transaction=True)
def test_of_two_who_race_one_becomes_the_organiser():
    together = Barrier(2)

    def race(username):
        try:
            together.wait()
            invitation = Invitation.objects.with_code(first_organiser_path().split("#")[1])
            together.wait()
            return actions.accept_invitation(invitation, User(username=username), club_name=username).user.username
        except Conflict:
            return None
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        [winner] = filter(None, pool.map(race, ["ana", "beto"]))
    assert (User.objects.get().username, Club.objects.get().name) == (winner, winner)
