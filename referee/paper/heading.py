"""The top and the foot of every scoresheet: which match it is, who plays it, and where they sign."""

from django.utils.translation import gettext as _

from tournament.links import sheet_path
from tournament.models import Entry, Match
from tournament.paper.geometry import Box
from tournament.paper.lettering import CENTRE, SMALLEST, START, Style
from tournament.paper.pages import GAP, SMALL, Paper
from tournament.paper.press import RULE, SOFT
from tournament.titles import match_title, side_title

SIDES = "AB"
LABEL = Style(SMALLEST, grey=SOFT, down=START)


def subject_of(match: Match) -> str:
    return _("Scoresheet of match %(number)s") % {"number": match.number}


def side_label(side: int, entry: Entry | None) -> str:
    """The letter that the sheet gives a dupla, and its entry number."""
    return f"{SIDES[side]} · " + _("no. %(number)s") % {"number": entry.number} if entry else SIDES[side]


def draw_title(paper: Paper, box: Box, match: Match, origin: str) -> None:
    words, table, code = box.columns(None, box.height, box.height, gap=GAP)
    kind, number, where = words.rows(10, None, 20)
    paper.write(kind, _("Scoresheet").upper(), Style(8, bold=True, grey=SOFT))
    paper.write(number, str(match), Style(26, bold=True))
    paper.write(where, f"{match.stage} · {match_title(match)}", Style(10, down=START))
    paper.outline(table := table.inset(GAP, GAP))
    label, figure = table.inset(3, 3).rows(9, None)
    paper.write(label, _("Table"), LABEL._replace(across=CENTRE))
    paper.write(figure, str(match.table or ""), Style(34, bold=True, across=CENTRE))
    paper.qr_code(code, origin + sheet_path(match))


def draw_duplas(paper: Paper, box: Box, match: Match) -> None:
    for side, half in enumerate(box.columns(None, None, gap=GAP)):
        entry = match.entries[side]
        badge, words = half.columns(36, None)
        paper.tint(badge)
        paper.outline(half)
        letter, number = badge.inset(1, badge.height / 2 - 17).rows(22, None)
        paper.write(letter, SIDES[side], Style(18, bold=True, across=CENTRE))
        if entry:
            paper.write(number, _("no. %(number)s") % {"number": entry.number}, Style(9, bold=True, across=CENTRE))
            _draw_entry(paper, words.inset(5, 3), entry)
        else:
            origin, *lines = words.inset(5, 3).rows(9, None, None)
            paper.write(origin, side_title(match, side), SMALL)
            for line in lines:
                paper.underline(line, grey=RULE)


def draw_signatures(paper: Paper, box: Box) -> None:
    signers = [*(_("Dupla %(side)s") % {"side": side} for side in SIDES), _("Referee or desk")]
    for place, signer in zip(box.columns(None, None, None, gap=14), signers, strict=True):
        line, label = place.rows(None, 10)
        paper.underline(line)
        paper.write(label, _("Signature: %(who)s") % {"who": signer}, SMALL._replace(across=CENTRE))


def people_of(entry: Entry) -> str:
    reserves = [_("%(name)s (reserve)") % {"name": player.name} for player in entry.reserves]
    return " · ".join([*(player.name for player in entry.lineup), *reserves])


def _draw_entry(paper: Paper, box: Box, entry: Entry) -> None:
    """The name and the players share the box by how much each has to say."""
    least = Style(SMALLEST, bold=True)
    people = people_of(entry)
    for_name, for_people = 1.5 * least.height(entry.name, box.width), least.height(people, box.width)
    share = min(box.height * for_people / (for_name + for_people or 1), box.height - for_name / 1.5)
    name, under = box.rows(None, max(share, for_people if for_people + for_name / 1.5 <= box.height else least.leading))
    paper.write(name, entry.name, Style(14, bold=True))
    paper.write(under, people, Style(9.5))
