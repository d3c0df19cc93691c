import datetime
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from tento.accounts import actions
from tento.accounts.models import Invitation
from tests.factories import PASSWORD, make_club, make_member, make_tournament
from tests.tento.accounts.links import follow, join
from tournament.access import TERMINAL, actor_for_secret, member_actor
from tournament.actions import referee_key
from tournament.errors import Refused
from tournament.models import AccessKey, Membership, Role, User


def post(client, name, *ids, **fields):
    return client.post(reverse(f"accounts:{name}", args=ids), fields, follow=True)


def test_an_invitation_works_once_with_its_role(client, club, organiser):
    page = post(client, "invite", club.pk, role="referee", label="Zeca").text
    path = Invitation.objects.get().path
    assert path in page
    join(Client(), path, username="zeca")
    assert club.memberships.get(user__username="zeca").role == Role.REFEREE
    assert follow(Client(), path).context["form"].errors


def test_a_taken_username_does_not_use_it_up(club, organiser):
    path = actions.invite(club, TERMINAL, Role.DESK).path
    assert "username" in join(Client(), path, username=organiser.username.upper()).context["form"].errors
    assert join(Client(), path).status_code == 302


def test_somebody_from_another_club_joins_with_their_account(club):
    user, client = make_member(make_club("Outro")), Client()
    follow(client, actions.invite(club, TERMINAL, Role.DESK).path)
    client.post(reverse("accounts:sign-in"), {"username": user.username, "password": PASSWORD})
    client.post(reverse("accounts:join"))
    assert club.memberships.get(user=user).role == Role.DESK


def test_an_organiser_who_tries_the_link_keeps_their_role_and_the_link(client, club, organiser):
    join(client, actions.invite(club, TERMINAL, Role.REFEREE).path)
    assert club.memberships.get().role == Role.ORGANISER
    assert Invitation.objects.exists()


def test_an_invitation_expires_or_is_cancelled(client, club, organiser):
    old, cancelled = (actions.invite(club, TERMINAL, Role.DESK) for _each in range(2))
    Invitation.objects.filter(pk=old.pk).update(issued_at=timezone.now() - datetime.timedelta(days=7))
    post(client, "cancel-invitation", club.pk, cancelled.pk)
    assert all(follow(Client(), invitation.path).context["form"].errors for invitation in (old, cancelled))


def test_only_its_maker_sees_an_invitations_link(client, club, organiser):
    invitation = actions.invite(club, member_actor(make_member(club)), Role.ORGANISER, "Zeca")
    page = client.get(reverse("accounts:club", args=[club.pk])).text
    assert "Zeca" in page
    assert invitation.code not in page


def test_players_cannot_be_given_an_account(client, club, organiser):
    post(client, "invite", club.pk, role="players")
    post(client, "change-role", club.pk, make_member(club, Role.DESK).memberships.get().pk, role="players")
    assert not Invitation.objects.exists()
    assert not Membership.objects.filter(role="players").exists()


def test_a_token_is_shown_once_and_can_be_revoked(client, club, organiser):
    secret = post(client, "issue-token", club.pk, role="desk", label="Planilha").context["new_token"]
    assert actor_for_secret(secret).role == Role.DESK
    assert secret not in client.get(reverse("accounts:club", args=[club.pk])).text + str(AccessKey.objects.values())
    post(client, "revoke-token", club.pk, AccessKey.objects.get().pk)
    assert actor_for_secret(secret) is None


def test_tokens_and_invitations_never_outrank_or_outlive_their_maker(client, club, organiser):
    zeca = make_member(club, name="Zeca")
    membership, tournament = zeca.memberships.get(), make_tournament(club=club)
    high, low = (actions.issue_token(club, member_actor(zeca), role, "") for role in (Role.ORGANISER, Role.DESK))
    qr_code = referee_key(tournament, member_actor(zeca)).secret
    actions.invite(club, member_actor(zeca), Role.ORGANISER)
    post(client, "change-role", club.pk, membership.pk, role="desk")
    assert (actor_for_secret(high), actor_for_secret(low).role) == (None, Role.DESK)
    assert not Invitation.objects.exists()
    assert "Zeca" in post(client, "remove-member", club.pk, membership.pk).text
    assert actor_for_secret(low) is None
    assert actor_for_secret(qr_code), "the referees go on scoring"
    assert not User.objects.filter(pk=zeca.pk).exists()


def test_removal_from_one_club_leaves_the_other(client, club, organiser):
    other = make_club("Outro")
    zeca = make_member(other)
    secret = actions.issue_token(other, member_actor(zeca), Role.ORGANISER, "")
    post(client, "remove-member", club.pk, club.memberships.create(user=zeca, role=Role.DESK).pk)
    assert zeca.memberships.get().club == other
    assert actor_for_secret(secret)


@pytest.mark.parametrize("name", ["change-role", "remove-member"])
def test_the_last_organiser_stays_until_there_is_another(client, club, organiser, name):
    membership = organiser.memberships.get()
    assert "precisa de um organizador" in post(client, name, club.pk, membership.pk, role="desk").text
    make_member(club)
    assert post(client, name, club.pk, membership.pk, role="desk").status_code == 200
    assert not club.memberships.filter(user=organiser.pk, role=Role.ORGANISER).exists()


def test_another_clubs_rows_cannot_be_reached_through_ones_own(client, club, organiser):
    other = make_club("Outro")
    membership = make_member(other, Role.DESK).memberships.get()
    actions.issue_token(other, TERMINAL, Role.DESK, "")
    rows = {
        "change-role": membership,
        "remove-member": membership,
        "revoke-token": other.keys.get(),
        "cancel-invitation": actions.invite(other, TERMINAL, Role.DESK),
    }
    assert {post(client, name, club.pk, row.pk, role="referee").status_code for name, row in rows.items()} == {404}


def test_the_page_takes_as_many_queries_for_many_people(client, club, organiser):
    counts = []
    for more in (1, 6):
        for _each in range(more):
            actor = member_actor(make_member(club))
            actions.invite(club, actor, Role.DESK)
            actions.issue_token(club, actor, Role.DESK, "")
        with CaptureQueriesContext(connection) as queries:
            client.get(reverse("accounts:club", args=[club.pk]))
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.django_db(transaction=True)
def test_two_organisers_who_remove_each_other_leave_one():
    club, together = make_club(), Barrier(2)
    ana, beto = make_member(club), make_member(club)

    def remove(actor, membership):
        together.wait()
        try:
            actions.remove_member(membership, actor)
        except Refused as refused:
            return refused.code
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        codes = set(
            pool.map(remove, [member_actor(ana), member_actor(beto)], [beto.memberships.get(), ana.memberships.get()])
        )
    assert codes == {None, "not_organiser"}
    assert club.memberships.count() == 1
