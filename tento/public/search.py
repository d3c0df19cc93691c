"""Finding a dupla by whatever a player remembers of it."""

import re
from collections.abc import Iterable

from tento.public.whereabouts import Whereabouts
from tournament.text import NAME_LENGTH, fold

__all__ = ["search"]

_NUMBER = re.compile(r"(?:#|n[o.°]*|dupla)? ?0*([0-9]{1,9})")  # folded, "nº" is "no"


def search(duplas: Iterable[Whereabouts], query: str) -> list[Whereabouts]:
    """Those with every word in their name or their players', whatever the accents. A dupla's own number comes first."""
    query = fold(query[:NAME_LENGTH])
    number = int(typed[1]) if (typed := _NUMBER.fullmatch(query)) else None
    words = query.split()
    ranked = []
    for dupla in duplas:
        text = fold(" ".join([dupla.name, *dupla.players]))
        if dupla.number == number or (words and all(word in text for word in words)):
            inside_a_word = sum(f" {word}" not in f" {text}" for word in words)
            ranked.append(((dupla.number != number, inside_a_word, dupla.number), dupla))
    return [dupla for _rank, dupla in sorted(ranked)]
