import json
import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.django_db

HOSTED_PROBE = """
import json, django
django.setup()
from django.core.management import call_command
from django.test import Client
call_command("check", deploy=True, fail_level="WARNING", verbosity=0)
call_command("migrate", verbosity=0)
def ask(path, host, scheme):
    response = Client().get(path, headers={"Host": host, "X-Forwarded-Proto": scheme})
    cookies = {name: bool(cookie["secure"]) for name, cookie in response.cookies.items()}
    return {"status": response.status_code, "cookies": cookies, **response.headers}
print(json.dumps({
    "page": ask("/sign-in/", "truco.example", "https"),
    "plain": ask("/sign-in/", "truco.example", "http"),
    "stranger": ask("/sign-in/", "192.168.0.7", "https"),
    "health": ask("/healthz", "web:8312", "http"),
}))
"""


@pytest.mark.parametrize(
    "host",
    [
        *("192.168.0.7:8312", "10.1.2.3", "172.20.0.1", "127.0.0.1", "169.254.3.4", "100.64.0.9"),
        *("[::1]:8312", "[fe80::1]", "[fd00::7]", "localhost", "NOTEBOOK-DA-NENA:8312", "nena.local."),
        *("mesa.lan", "tento.home.arpa", "tento.internal", "hall.test", "tento.localhost"),
    ],
)
def test_a_hall_answers_to_private_hosts(client, host):
    assert client.get("/sign-in/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["truco.example", "8.8.8.8", "172.32.0.1", "[2606:4700::1]", "192.168.0.7.example", "local.example", "a b"]
)
def test_a_hall_explains_why_it_refuses_other_hosts(client, host):
    response = client.get("/sign-in/", headers={"Host": host})
    assert response.status_code == 400
    assert "TENTO_HOSTS" in response.text
    assert client.get("/api/v1/tournaments/", headers={"Host": host}).json()["code"] == "unknown_host"


def test_a_hall_answers_to_the_hosts_it_is_given(client, settings):
    settings.NAMED_HOSTS = ["truco.example"]
    assert client.get("/sign-in/", headers={"Host": "truco.example:8312"}).status_code == 200


def test_a_hall_sends_nothing_that_needs_https(client):
    response = client.get("/sign-in/", headers={"X-Forwarded-Proto": "https"})
    assert not response.wsgi_request.is_secure()
    assert not response.cookies["csrftoken"]["secure"]
    assert not {"Strict-Transport-Security", "Cross-Origin-Opener-Policy"} & set(response.headers)
    assert "script-src 'self';" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]
    assert response["Referrer-Policy"] == "same-origin"


@pytest.mark.process
def test_the_hosted_profile_is_https_with_named_hosts_and_passes_the_deploy_check(tmp_path):
    environment = {name: value for name, value in os.environ.items() if name not in {"DATABASE_URL", "REDIS_URL"}} | {
        "DJANGO_SETTINGS_MODULE": "tento.settings",
        "TENTO_DATA": str(tmp_path),
        "TENTO_PROFILE": "hosted",
        "TENTO_HOSTS": "truco.example",
    }
    run = subprocess.run([sys.executable, "-c", HOSTED_PROBE], env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    seen = json.loads(run.stdout.splitlines()[-1])
    assert (seen["page"]["status"], seen["page"]["cookies"]) == (200, {"csrftoken": True})
    assert "max-age=31536000" in seen["page"]["Strict-Transport-Security"]
    assert seen["plain"]["Location"] == "https://truco.example/sign-in/"
    assert seen["stranger"]["status"] == 400
    assert seen["health"]["status"] == 200
