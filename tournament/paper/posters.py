"""What is read from across the hall: the poster with the public QR code, and a card for each table."""

from django.db.models import Max
from django.utils.translation import gettext as _

from tournament.links import public_path
from tournament.models import Entry, Tournament
from tournament.paper.geometry import A4, Size
from tournament.paper.lettering import CENTRE, Style
from tournament.paper.pages import GAP, Paper


def draw_poster(paper: Paper, origin: str, size: Size = A4) -> None:
    tournament, scale = paper.tournament, size.width / A4.width
    address = origin + public_path(tournament)
    paper.start(_("Poster"), size)
    name, call, code, written, promise = paper.room.rows(140 * scale, 50 * scale, None, 44 * scale, 80 * scale)
    paper.write(name, tournament.name, Style(48 * scale, bold=True, across=CENTRE))
    paper.write(call, _("Follow it on your phone"), Style(32 * scale, across=CENTRE))
    paper.qr_code(code, address)
    paper.write(written, address, Style(17 * scale, bold=True, across=CENTRE))
    words = _("Point your camera at the code to see your table, your opponents, live scores and the bracket.")
    paper.write(promise.inset(30 * scale), words, Style(18 * scale, across=CENTRE))


def draw_table_cards(paper: Paper, origin: str) -> None:
    """Two to a page. They carry the public QR code only if the tournament is published."""
    tournament = paper.tournament
    tables = _tables_in_use(tournament)
    subjects = [_("Table %(number)s") % {"number": table} for table in tables]
    for room, table in zip(paper.halves(subjects), tables, strict=True):
        if tournament.published:
            room, side = room.columns(None, 160, gap=GAP)
            code, call = side.inset(0, (side.height - 190) / 2).rows(160, None)
            paper.qr_code(code, origin + public_path(tournament))
            paper.write(call, _("Follow it on your phone"), Style(13, across=CENTRE))
        word, number = room.rows(60, None)
        paper.write(word, _("Table").upper(), Style(44, bold=True, across=CENTRE))
        paper.write(number, str(table), Style(220, bold=True, across=CENTRE))


def _tables_in_use(tournament: Tournament) -> list[int]:
    """Where the number of tables is left open, enough for everyone to play at once."""
    if tournament.tables:
        return tournament.open_tables or list(range(1, tournament.tables + 1))
    needed = max(1, tournament.entries.filter(status=Entry.Status.ACTIVE).count() // 2)
    highest = tournament.matches.aggregate(highest=Max("table", default=0))["highest"]
    return [table for index, table in enumerate(tournament.open_tables) if index < needed or table <= highest]
