"""Checks the drafts, and turns them into entries and doubts."""

import re

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournament.signups.drafts import Draft, Findings
from tournament.signups.identities import identity
from tournament.signups.limits import MAX_ROWS, too_many_rows
from tournament.signups.reading import Reading
from tournament.signups.words import is_figure, plain
from tournament.text import NAME_LENGTH

_FORMULA_ERROR = re.compile(r"#(N/[AD]|REF!|NAME\?|NOME\?|VALUE!|VALOR!|DIV/0!|ERROR!)")
_LOST_LETTER = re.compile(r"\ufffd|[^\W\d]\?+[a-zA-Z]|Ã[\x80-\xbf]")


def conclude(found: Findings, side_size: int | None) -> Reading:
    if len(found.drafts) > MAX_ROWS:
        raise too_many_rows()
    seen: dict[object, Draft] = {}
    entries = []
    for draft in found.drafts:
        if draft.withdrawn:
            found.remark(draft.line, draft.text, _("Struck through or marked as withdrawn, so left out."))
        elif problem := _problem(draft, found.size):
            found.block(draft.line, draft.text, problem, draft)
        elif first := _repeats(draft, seen):
            first.paid |= draft.paid
            message = _("The same entry as on line %(line)d, so it was counted once.")
            found.remark(draft.line, draft.text, message % {"line": first.line})
        else:
            entries.append(draft)
            for message in draft.remarks + _likenesses(draft, seen):
                found.remark(draft.line, draft.text, message)
    individuals = bool(entries) and found.size == 1 and side_size != 1
    if individuals:
        found.remark(0, "", _("Each line has one name, so this was read as a list of individual players."))
    if entries and found.size == 0:
        found.remark(0, "", _("The list names the entries but not their players."))
    return Reading(
        entries=tuple(map(Draft.sign_up, entries)),
        individuals=individuals,
        columns=tuple(found.columns),
        doubts=tuple(sorted(found.doubts, key=lambda doubt: doubt.line)),
        skipped=tuple(sorted(found.skipped, key=lambda skipped: skipped.line)),
    )


def _problem(draft: Draft, size: int) -> str:
    texts = [draft.title, draft.club, *draft.players, *draft.reserves]
    if any(len(text) > NAME_LENGTH for text in texts):
        return _("A name is longer than %(limit)d characters. Shorten it.") % {"limit": NAME_LENGTH}
    if any(_FORMULA_ERROR.search(text) for text in (draft.text, *texts)):
        return _("A cell holds a formula's error instead of a name. Correct it in the spreadsheet.")
    if any(_LOST_LETTER.search(text) for text in texts):
        return _("An accented letter was lost in the file's encoding. Retype it, or save the list as UTF-8 CSV.")
    if draft.problem or len(draft.players) != size:
        return draft.problem or _wrong_count(len(draft.players), size)
    if figure := next((name for name in draft.players if is_figure(name) and len(name) > 4), None):
        return _("“%(text)s” is not a player's name. Check the columns of this line.") % {"text": figure}
    return ""


def _wrong_count(count: int, size: int) -> str:
    if count == 0:
        return _("The line names no players. Add them, or delete the line.")
    if count < size:
        message = ngettext(
            "Only %(count)d player, where an entry has %(size)d. Add the missing partner, or delete the line.",
            "Only %(count)d players, where an entry has %(size)d. Add the missing partner, or delete the line.",
            count,
        )
    else:
        message = _(
            "%(count)d names, where the list has %(size)d to an entry. "
            "Give each entry its own line, and mark a reserve as “(reserve: Name)”."
        )
    return message % {"count": count, "size": size}


def _repeats(draft: Draft, seen: dict[object, Draft]) -> Draft | None:
    """The earlier draft that this one repeats. Namesakes from two clubs, or two people called just Carlão, do not."""
    first = seen.setdefault(identity(draft.title, draft.players), draft)
    other_club = first.club and draft.club and plain(first.club) != plain(draft.club)
    one_word = len(draft.players) == 1 and " " not in draft.title
    if first is draft or other_club or one_word:
        return None
    first.waiting &= draft.waiting
    first.club, first.seed = first.club or draft.club, first.seed or draft.seed
    first.reserves = first.reserves or draft.reserves
    return first


def _likenesses(draft: Draft, seen: dict[object, Draft]) -> list[str]:
    name, players = identity(draft.title, draft.players)
    likenesses = (
        ("name", name, _("Line %(line)d has the same entry name. Both were kept.")),
        ("players", players, _("Line %(line)d has players with the same names. Both were kept.")),
        ("seed", draft.seed, _("Line %(line)d has the same seed.")),
    )
    earlier = ((seen.setdefault((kind, key, None), draft), message) for kind, key, message in likenesses if key)
    return [message % {"line": first.line} for first, message in earlier if first is not draft]
