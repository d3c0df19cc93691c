"""The Django project: settings, the `tento` command, and the pages that span the rest."""
