"""Signing in, invitations, a club and its people."""
