import io

import pytest
from django.test import Client

from tento.cli import main
from tests.factories import PASSWORD, make_member
from tests.tento.accounts.links import join
from tournament.models import Club, Membership, Role

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def tento(monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "en")

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main(arguments), "".join(capsys.readouterr())

    return run


def has_password(user, password):
    user.refresh_from_db()
    return user.check_password(password)


def test_password_lists_the_usernames_and_resets_one(tento, club):
    ana, beto = make_member(club, name="Ana"), make_member(club, Role.DESK, "Beto")
    code, said = tento("password", typed=f"{beto.username}\nsete-de-copas\n")
    assert code == 0
    assert f"{ana.username}  (Ana: Grêmio Jaú, Organiser)" in said
    assert has_password(beto, "sete-de-copas")
    assert has_password(ana, PASSWORD)


def test_password_needs_no_username_when_there_is_one_person(tento, club):
    ana = make_member(club)
    assert tento("password", typed="sete-de-copas\n")[0] == 0
    assert has_password(ana, "sete-de-copas")


def test_password_says_why_it_changed_nothing(tento, club):
    assert "Nobody has an account yet" in tento("password")[1]
    ana = make_member(club)
    for username, typed, cause in [
        ("zeca", "", ana.username),
        (ana.username, "zap\n", "8"),
        (ana.username, "", "No answer"),
    ]:
        code, said = tento("password", username, typed=typed)
        assert (code, cause in said) == (1, True)
    assert has_password(ana, PASSWORD)


def test_club_adds_one_and_invites_its_organiser(tento, settings):
    settings.PROFILE, settings.NAMED_HOSTS = "hosted", ["truco.example"]
    link = tento("club", "Clube de Bauru")[1].split()[-1]
    assert link.startswith("https://truco.example/invitation/#")
    join(Client(), link)
    member = Membership.objects.get()
    assert (member.club.name, member.role) == ("Clube de Bauru", Role.ORGANISER)
    assert tento("club") == (0, f"{member.club_id}  Clube de Bauru\n")


def test_club_never_adds_the_same_one_twice(tento, club):
    code, said = tento("club", "gremio jau")
    assert (code, f"--invite {club.pk}" in said) == (1, True)
    assert tento("club", " ")[0] == tento("club", "--invite", "999999")[0] == 1
    join(Client(), tento("club", "--invite", str(club.pk))[1].split()[-1])
    assert Club.objects.get().memberships.get().role == Role.ORGANISER
