"""Lines of a chat that read well alone, and are doubtful only beside the others."""

from collections import Counter
from itertools import pairwise

from django.utils.translation import gettext as _

from tournament.signups.chat_lines import ChatLine
from tournament.signups.drafts import Draft
from tournament.signups.words import is_club_name, plain


def notice_lone_clubs(drafts: list[Draft]) -> None:
    """Where clubs are not the rule, the end of "Ana e Bia - Caio" is as likely a person."""
    clubs = Counter(plain(draft.club) for draft in drafts if draft.club)
    if clubs.total() > len(drafts) / 2:
        return
    for draft in drafts:
        if clubs[plain(draft.club)] == 1 and not is_club_name(draft.club) and not _is_labelled(draft):
            message = _("“%(name)s” was read as the club. Check that it is not a player or a reserve.")
            draft.remarks.append(message % {"name": draft.club})


def notice_side_lists(lines: list[ChatLine], drafts: list[Draft]) -> None:
    """Beside the longest numbered list, another may be a second category, or rules that happen to read like names."""
    entered = {draft.line: draft for draft in drafts if not (draft.waiting or draft.withdrawn)}
    lists = [[entered[line.number] for line in run if line.number in entered] for run in _numbered_lists(lines)]
    for side_list in filter(None, sorted(lists, key=len, reverse=True)[1:]):
        message = _("This is in a separate numbered list, which was read as entries. Check that they are.")
        side_list[0].remarks.append(message)


def _is_labelled(draft: Draft) -> bool:
    return f"clube {plain(draft.club)}" in plain(draft.text)


def _numbered_lists(lines: list[ChatLine]) -> list[list[ChatLine]]:
    """Each starts at 1, though lines that are all numbered 1 and close-set are one list."""
    numbered = [line for line in lines if line.slot is not None]
    lists = [numbered[:1]]
    for before, line in pairwise(numbered):
        if line.slot == 1 and (before.slot != 1 or line.number > before.number + 1):
            lists.append([])
        lists[-1].append(line)
    return lists
