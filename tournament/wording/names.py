"""What to call a seat or a side."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _


@dataclass(frozen=True)
class Names:
    """The two sides' names, and the players' by seat. Whoever has no name is given a number, from 1."""

    sides: Sequence[str] = ()
    seats: Sequence[str] = ()

    def side(self, side: int) -> str:
        return _named(self.sides, side) or _("Side {number}").format(number=side + 1)

    def seat(self, seat: int) -> str:
        if name := _named(self.seats, seat):
            return name
        numbered = _("Player {number}").format(number=seat + 1)
        return f"{numbered} ({side})" if (side := _named(self.sides, seat % 2)) else numbered


NOBODY = Names()


def _named(names: Sequence[str], index: int) -> str:
    return names[index] if index < len(names) else ""
