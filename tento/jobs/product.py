"""What a job's function is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tournament.models import Tournament


@dataclass(frozen=True)
class Product:
    filename: str
    content_type: str
    content: bytes = field(repr=False)


Progress = Callable[[int, int], None]  # done, total; cheap enough to call at every step
Task = Callable[["Tournament", dict[str, Any], Progress], Product | None]
