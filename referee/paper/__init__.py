"""Scoresheets, blank for a pen or filled from a match's log. Nothing here writes to the database."""

from referee.paper.blank import draw_spare_sheets
from referee.paper.sheets import draw_scoresheets, scoresheets_pdf

__all__ = ["draw_scoresheets", "draw_spare_sheets", "scoresheets_pdf"]
