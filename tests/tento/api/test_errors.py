import pytest
from django.test import Client

from tento.security import throttle
from tests.factories import make_member

TOURNAMENTS = "/api/v1/tournaments/"
BAD_BODIES = {
    "cut short": (b"{", 400, "parse_error"),
    "not text": (b"\xff\xfe\xfd", 400, "parse_error"),
    "not a number": (b'{"tables": NaN}', 400, "parse_error"),
    "infinite": (b'{"tables": 1e999}', 400, "parse_error"),
    "endless digits": (b'{"tables": ' + b"9" * 5000 + b"}", 400, "parse_error"),
    "half a surrogate pair": (b'{"\\ud800": 1}', 400, "parse_error"),
    "NUL": (b'{"\\u0000": 1}', 400, "invalid"),
    "null": (b"null", 400, "invalid"),
    "as deep as allowed": (b"[" * 16 + b"]" * 16, 400, "invalid"),
    "one deeper": (b"[" * 17 + b"]" * 17, 400, "too_deep"),
    "bottomless": (b"[" * 500_000, 400, "too_deep"),
    "large": (b" " * (2 * 2**20 + 1), 413, "too_large"),
}


def refusal(response):
    body = response.json()
    assert body["message"]
    assert body["article"] is None
    return response.status_code, body["code"]


@pytest.mark.parametrize("name", BAD_BODIES)
def test_a_bad_body_is_refused_in_the_one_shape(api, name):
    body, *expected = BAD_BODIES[name]
    assert refusal(api.client.post(TOURNAMENTS, body, content_type="application/json")) == tuple(expected)


def test_so_are_wrong_routes_methods_and_types(api):
    for path in (
        "/api/v2/",
        "/api/v1/tournaments",
        *(f"{TOURNAMENTS}{part}/reopen/" for part in ("9" * 30, "%00", "0")),
    ):
        assert refusal(api.client.post(path)) == (404, "not_found")
    assert refusal(api.client.put(TOURNAMENTS)) == (405, "method_not_allowed")
    assert refusal(api.client.options(TOURNAMENTS)) == (405, "method_not_allowed")
    assert refusal(api.client.post(TOURNAMENTS, {"name": "Copa"})) == (415, "unsupported_media_type")
    assert refusal(Client().get(TOURNAMENTS)) == (401, "not_authenticated")


def test_head_is_checked_like_get(api):
    assert (api.client.head(TOURNAMENTS).status_code, Client().head(TOURNAMENTS).status_code) == (200, 401)


def test_a_session_needs_the_csrf_token(club):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(make_member(club))
    new = {"data": {"name": "Copa", "date": "2026-03-14"}, "content_type": "application/json"}
    assert refusal(browser.post(TOURNAMENTS, **new)) == (403, "permission_denied")
    browser.get("/api/v1/docs/")
    assert (
        browser.post(TOURNAMENTS, **new, headers={"X-CSRFToken": browser.cookies["csrftoken"].value}).status_code == 201
    )


def test_guessing_keys_is_limited_but_the_hall_goes_on(api, monkeypatch):
    monkeypatch.setattr(throttle, "WRONG_SECRETS", 3)

    def ask(key):
        return Client().get(TOURNAMENTS, headers={"Authorization": f"Token {key}"})

    assert {refusal(ask("revoked")) for _time in range(10)} == {(401, "authentication_failed")}
    assert [ask(f"guess{number}").status_code for number in range(4)] == [401, 401, 429, 429]
    assert refusal(ask("é")) == (429, "throttled")
    assert ask("revoked").status_code == 401
    assert api.get(TOURNAMENTS)["count"] == 0
