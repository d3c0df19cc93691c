import datetime

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from tento.accounts import signing_in
from tests.factories import PASSWORD, make_member

HOME = "/desk/"


@pytest.fixture
def user(club):
    return make_member(club)


def sign_in(client, username, password=PASSWORD, address="192.168.0.7", **fields):
    data = {"username": username, "password": password} | fields
    return client.post(reverse("accounts:sign-in"), data, REMOTE_ADDR=address)


def guess(username, times, **where):
    return [sign_in(Client(), username, f"wrong {number}", **where).status_code for number in range(times)]


def test_sign_in_whatever_the_capitals_and_out_again(client, user):
    assert sign_in(client, f" {user.username.upper()} ").url == HOME
    assert client.get(HOME).status_code == 200
    assert client.get(reverse("accounts:sign-out")).status_code == 405
    client.post(reverse("accounts:sign-out"))
    assert client.get(HOME).status_code == 302


def test_next_never_leads_to_another_site(client, user):
    assert sign_in(client, user.username, next="/password/").url == "/password/"
    assert sign_in(client, user.username, next="//elsewhere.example/").url == HOME


def test_the_page_says_how_to_reset_a_password_or_make_the_first_account(client, db):
    page = client.get(reverse("accounts:sign-in")).text
    assert "tento password" in page
    assert "Ninguém tem conta ainda" in page


def test_a_session_lasts_weeks_and_ends_at_night(client, user):
    sign_in(client, user.username)
    ends = timezone.localtime(client.session.get_expiry_date())
    assert ends - timezone.now() > datetime.timedelta(days=28)
    assert ends.hour == 5


def test_guessing_is_stopped_even_when_it_hits(user):
    assert guess(user.username, 11) == [200] * 10 + [429]
    refused = sign_in(Client(), user.username)
    assert (refused.status_code, refused["Retry-After"]) == (429, "300")


def test_an_unknown_username_is_answered_like_a_known_one(db):
    assert guess("nobody", 11) == [200] * 10 + [429]


def test_a_prankster_at_the_same_address_locks_out_neither_the_laptop_nor_others(client, club, user):
    sign_in(client, user.username)
    client.post(reverse("accounts:sign-out"))
    guess(user.username, 30)
    assert sign_in(client, user.username).status_code == 302
    assert sign_in(Client(), user.username, address="192.168.0.8").status_code == 302
    assert sign_in(Client(), make_member(club).username).status_code == 302


def test_a_known_browser_is_known_for_its_own_user_alone(client, club, user):
    other = make_member(club)
    sign_in(client, other.username)
    client.cookies[f"device-{user.pk}"] = client.cookies[f"device-{other.pk}"].value
    guess(user.username, 10)
    assert sign_in(client, user.username).status_code == 429


def test_a_new_password_lifts_a_lock_out(user):
    guess(user.username, 11)
    user.set_password("another-long-one")
    user.save()
    assert sign_in(Client(), user.username, "another-long-one").status_code == 302


def test_right_passwords_are_never_counted(user):
    assert {sign_in(Client(), user.username).status_code for _time in range(12)} == {302}


def test_many_addresses_or_many_usernames_are_limited_too(user, monkeypatch):
    monkeypatch.setattr(signing_in, "FROM_ALL_ADDRESSES", 3)
    monkeypatch.setattr(signing_in, "FOR_ALL_PEOPLE", 3)
    assert [guess(user.username, 1, address=f"10.0.0.{n}")[0] for n in range(4)] == [200, 200, 200, 429]
    assert [guess(f"name{n}", 1)[0] for n in range(4)] == [200, 200, 200, 429]


def test_changing_the_password_signs_out_the_other_devices(client, organiser):
    other = Client()
    other.force_login(organiser)
    fields = {"old_password": PASSWORD, "new_password1": "sete-de-copas", "new_password2": "sete-de-copas"}
    assert client.post(reverse("accounts:password"), fields | {"old_password": "no"}).status_code == 200
    assert client.post(reverse("accounts:password"), fields).url == HOME
    assert (client.get(HOME).status_code, other.get(HOME).status_code) == (200, 302)
    assert sign_in(other, organiser.username, "sete-de-copas").status_code == 302
