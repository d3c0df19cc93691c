"""Long work, kept out of the web process."""
