"""Reads the sheets of an xlsx, xls or ods file."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from django.utils.translation import gettext as _

from tournament.signups.decoding import mend
from tournament.signups.files import damaged, protected
from tournament.signups.limits import MAX_HEADING_ROWS, MAX_ROWS
from tournament.signups.reading import Unreadable
from tournament.signups.rows import Row, gather

_WORKER = Path(__file__).with_name("workbook_worker.py")
_SECONDS = 20
_OUT_OF_ROOM = (b"memory allocation", b"MemoryError", b"capacity overflow", b"Cell limit exceeded")


def sheets(data: bytes, suffix: str) -> dict[str, list[Row]]:
    """The visible sheets that hold anything, by name."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "list" + suffix)  # with no suffix to go by, calamine gives one error for every cause
        path.write_bytes(data)
        cells_by_sheet = json.loads(_run_worker(path))
    found = {
        name: gather((line, [mend(cell) if cell else "" for cell in cells]) for line, cells in rows)
        for name, rows in cells_by_sheet.items()
    }
    return {name: rows for name, rows in found.items() if rows}


def _run_worker(path: Path) -> bytes:
    command = [sys.executable, "-P", str(_WORKER), str(path), str(MAX_ROWS + MAX_HEADING_ROWS + 1)]
    try:
        worker = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_SECONDS, check=False)
    except subprocess.TimeoutExpired as error:
        raise _sprawling() from error
    if worker.returncode == 0:
        return worker.stdout
    if worker.stderr.strip() == b"password":
        raise protected()
    raise _sprawling() if any(sign in worker.stderr for sign in _OUT_OF_ROOM) else damaged()


def _sprawling() -> Unreadable:
    return Unreadable(_("The spreadsheet is too large: it has too many rows or columns. Copy the list to a new file."))
