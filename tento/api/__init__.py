"""The REST API through which a script runs a tournament."""
