"""Cards, suits and calls as players say them."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

SUIT_SYMBOLS = {"c": "♣", "h": "♥", "s": "♠", "d": "♦"}
SUITS = {
    "c": pgettext_lazy("suit", "clubs"),
    "h": pgettext_lazy("suit", "hearts"),
    "s": pgettext_lazy("suit", "spades"),
    "d": pgettext_lazy("suit", "diamonds"),
}
MANILHAS = {"c": "zap", "h": "copeta", "s": "espadilha", "d": "pica-fumo"}
LETTERED_RANKS = {
    "Q": pgettext_lazy("rank", "queen"),
    "J": pgettext_lazy("rank", "jack"),
    "K": pgettext_lazy("rank", "king"),
    "A": pgettext_lazy("rank", "ace"),
}
CALLS = {
    3: pgettext_lazy("call", "truco"),
    6: pgettext_lazy("call", "six"),
    9: pgettext_lazy("call", "nine"),
    12: pgettext_lazy("call", "twelve"),
}


def suit_name(suit: str) -> str:
    return str(SUITS[suit])


def manilha_name(suit: str) -> str:
    """The nickname of the manilha of this suit, which no language translates."""
    return MANILHAS[suit]


def card_name(card: str) -> str:
    """Such as "king of clubs", for reading aloud."""
    return _("{rank} of {suit}").format(rank=LETTERED_RANKS.get(card[0], card[0]), suit=SUITS[card[1]])


def card_label(card: str) -> str:
    """Such as "K♣", for a screen or a sheet."""
    return card[0] + SUIT_SYMBOLS[card[1]]


def call_name(value: int) -> str:
    """What is shouted to make a hand worth this much."""
    return str(CALLS.get(value, value))
