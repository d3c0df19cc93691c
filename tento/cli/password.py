"""Set a new password for somebody who has forgotten theirs. With no username, list them first."""

import getpass
import sys
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from tento.cli.setup import CommandError, open_database

if TYPE_CHECKING:
    from tournament.models import User


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("username", nargs="?", metavar="USERNAME")


def run(arguments: Namespace) -> None:
    open_database()
    from django.contrib.auth.password_validation import validate_password

    user = _choose(arguments.username)
    password = _ask_password(user)
    try:
        validate_password(password)
    except ValidationError as error:
        raise CommandError(" ".join(error.messages)) from error
    user.set_password(password)
    user.save(update_fields=["password"])
    print(_("%(username)s can now sign in with the new password.") % {"username": user.username})


def _choose(username: str | None) -> "User":
    from tento.accounts.forms import UsernameField
    from tournament.models import User

    users = {user.username: user for user in User.objects.order_by("username").prefetch_related("memberships__club")}
    if not users:
        raise CommandError(_("Nobody has an account yet. Start Tento and open the one-time link that it shows."))
    listing = "\n".join([_("These are the usernames:"), *map(_describe, users.values())])
    if username is None:
        print(listing)
        username = next(iter(users)) if len(users) == 1 else _read_line(_("Whose password is to change? "))
    if user := users.get(UsernameField().to_python(username)):
        return user
    raise CommandError(_("Nobody has the username “%(username)s”.") % {"username": username} + "\n" + listing)


def _describe(user: "User") -> str:
    clubs = "; ".join(f"{member.club}, {member.get_role_display()}" for member in user.memberships.all())
    return f"  {user.username}  ({user}: {clubs})"


def _ask_password(user: "User") -> str:
    prompt = _("New password for %(username)s (what you type is not shown): ") % {"username": user.username}
    if not sys.stdin.isatty():
        return _read_line(prompt)
    try:
        password, again = getpass.getpass(prompt), getpass.getpass(_("Once more: "))
    except EOFError as error:
        raise _no_answer() from error
    if password != again:
        raise CommandError(_("The two passwords differ. Nothing was changed."))
    return password


def _read_line(prompt: str) -> str:
    try:
        return input(prompt)
    except EOFError as error:
        raise _no_answer() from error


def _no_answer() -> CommandError:
    return CommandError("\n" + _("No answer was given. Nothing was changed."))
