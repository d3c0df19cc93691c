"""How big a sign-up list may be."""

from django.utils.translation import gettext as _

from tournament.signups.reading import Unreadable

MEGABYTE = 1024 * 1024
MAX_BYTES = 5 * MEGABYTE
MAX_UNPACKED_BYTES = 50 * MEGABYTE
MAX_ROWS = 5000
MAX_HEADING_ROWS = 50  # titles and the header do not count against MAX_ROWS
MAX_LINES = MAX_ROWS * 10  # with the empty ones
MAX_COLUMNS = 200
MAX_PHRASE = 500  # longer text is never taken apart: it cannot be an entry


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        message = _("The list is too large: the limit is %(limit)d MB. Save only the names, as CSV or xlsx.")
        raise Unreadable(message % {"limit": MAX_BYTES // MEGABYTE})


def too_many_rows() -> Unreadable:
    return Unreadable(_("The list has too many rows: the limit is 5,000. Keep only this tournament's entries."))


def too_many_columns() -> Unreadable:
    message = _("The list has too many columns: the limit is %(limit)d. Keep only those with names and clubs.")
    return Unreadable(message % {"limit": MAX_COLUMNS})
