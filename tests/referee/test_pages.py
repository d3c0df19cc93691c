from tests.factories import DESK, make_member
from tournament import actions


def test_the_rules_are_for_members_until_the_tournament_is_published(client, english, tournament):
    path = f"/pad/rules/{tournament.slug}/"
    assert client.get(path).status_code == 404
    actions.publish_tournament(tournament, DESK)
    assert "Art. 22" in client.get(path).text
    actions.publish_tournament(tournament, DESK, published=False)
    client.force_login(make_member(tournament.club))
    assert client.get(path).status_code == 200


def test_an_unpublished_match_looks_like_no_match(client, match):
    replies = [client.get(f"/pad/watch/{pk}/") for pk in (match.pk, 999_999, 10**30)]
    assert [reply.status_code for reply in replies] == [404] * 3
    assert match.entry_a.name not in replies[0].text


def test_the_tablet_test_names_each_usual_cause(client, english, db):
    text = client.get("/pad/check/").text
    assert all(cause in text for cause in ("firewall", "Guest Wi-Fi", "Mobile data", "changed address"))
