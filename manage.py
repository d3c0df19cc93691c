#!/usr/bin/env python3
"""Django's own commands, for contributors. Organisers use `tento`."""

import os
import sys

if __name__ == "__main__":
    from django.core.management import execute_from_command_line

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tento.settings")
    execute_from_command_line(sys.argv)
