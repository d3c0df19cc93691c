"""A tournament on paper. Each `draw_…` adds its pages to a `Paper`, so that any of them can share one PDF.

All is in the active language and the tournament's time zone, and nothing is written to the database.
"""

from tournament.paper.geometry import A3, A4
from tournament.paper.pages import Paper
from tournament.paper.stages import bracket_pdf, draw_stages, stages_so_far

__all__ = ["A3", "A4", "Paper", "bracket_pdf", "draw_stages", "stages_so_far"]
