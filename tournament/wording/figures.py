"""Articles, points, scores and times in words."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext


def article_label(article: str | None) -> str:
    """Such as "Art. 19", or nothing where no article applies."""
    return _("Art. {number}").format(number=article) if article else ""


def points_text(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=points)


def score_text(score: Sequence[int]) -> str:
    return f"{score[0]} × {score[1]}"


def duration_text(seconds: float) -> str:
    """Such as "1 h 30 min", "20 s": the symbols are the same in every language."""
    minutes, rest = divmod(round(seconds), 60)
    parts = (*zip(divmod(minutes, 60), ("h", "min"), strict=True), (rest, "s"))
    return " ".join(f"{count} {unit}" for count, unit in parts if count) or "0 s"
