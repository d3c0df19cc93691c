"""A program that prints the cells of a spreadsheet as JSON.

Calamine builds each sheet as a full rectangle and aborts when memory runs out, which a file of a few
kilobytes can bring about. So it runs in this process, apart from the one that serves the tournament.
"""

import json
import sys
from contextlib import suppress
from itertools import islice

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

_MEMORY = 512 * 1024 * 1024
_LONGEST_CELL = 2000


def main(path: str, max_rows: int) -> None:
    _limit_memory()
    try:
        workbook = CalamineWorkbook.from_path(path)
    except PasswordError:
        sys.exit("password")
    shown = [
        sheet.name
        for sheet in workbook.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    sys.stdout.write(json.dumps({name: _rows(workbook.get_sheet_by_name(name), max_rows) for name in shown}))


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS does not limit address space
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))


def _rows(sheet: CalamineSheet, max_rows: int) -> list[tuple[int, list[str]]]:
    if sheet.start is None:
        return []
    filled = ((line, row) for line, row in enumerate(sheet.iter_rows(), 1) if row.count("") < len(row))
    return [(line, [_text(value) for value in row]) for line, row in islice(filled, max_rows)]


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value)[:_LONGEST_CELL]


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
