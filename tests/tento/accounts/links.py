"""Following an invitation as its page does."""

from django.urls import reverse

from tests.factories import PASSWORD


def follow(client, link):
    return client.post(reverse("accounts:invitation"), {"code": link}, follow=True)


def join(client, link, **fields):
    follow(client, link)
    return client.post(
        reverse("accounts:join"), {"name": "Nena Prado", "username": "nena", "password": PASSWORD} | fields
    )
