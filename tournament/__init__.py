"""Clubs, entries, stages, matches and their logs, and the actions on them."""
