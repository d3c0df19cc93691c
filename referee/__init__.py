"""Scoring at the table: the pad, what it sends, what the desk must review, and scoresheets."""
