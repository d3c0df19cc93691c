"""Copies of the whole SQLite database: taking, rotating and restoring them. See docs/backups.md.

What cannot be done raises `tournament.errors.Refused`, with a message that is fit to show.
"""
