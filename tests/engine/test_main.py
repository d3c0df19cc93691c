import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import engine
from engine.__main__ import check

GOOD = {
    "format": 1,
    "rules": {"preset": "casual"},
    "events": [{"type": "start", "dealer": 0, "note": "João\u2028é pé"}],
}
LINE, PRETTY = json.dumps(GOOD, ensure_ascii=False), json.dumps(GOOD, indent=2)


@pytest.fixture
def checked(tmp_path, capsys):
    def run(content):
        path = tmp_path / "súmula.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        status = check(str(path))
        return status, [json.loads(line).get("code", "valid") for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.mark.parametrize(
    ("content", "count"),
    [
        (LINE, 1),
        (PRETTY, 1),
        (PRETTY.replace("\n", "\r\n"), 1),
        (f"{PRETTY}\n{PRETTY}\n", 2),
        (f"\n{LINE}\r\n \r\n{LINE}\r{LINE}\n\n", 3),
        (f"\ufeff{LINE}\n\ufeff{LINE}\n", 2),
        *((f"{LINE}\n{LINE}".encode(encoding), 2) for encoding in ("utf-16", "utf-16-be", "utf-32")),
        (LINE.encode("cp1252", errors="ignore"), 1),
    ],
    ids=lambda _: "",
)
def test_records_are_read_however_they_were_saved(checked, content, count):
    assert checked(content) == (0, ["valid"] * count)


@pytest.mark.parametrize(
    ("content", "codes"),
    [
        (f"{LINE}\nnonsense\n[]\n{LINE[:-9]}\n{LINE}", ["valid", "not_json", "not_an_object", "not_json", "valid"]),
        (f"{{\n{LINE}", ["not_json", "valid"]),
        (f"{'[' * 100_000}\n{'9' * 5000}\n{LINE}", ["not_json", "not_json", "valid"]),
        (PRETTY[:-9], ["not_json"]),
        (LINE.replace('"dealer": 0', '"dealer": NaN'), ["bad_value"]),
        (LINE.replace('"start"', '"\\ud800"'), ["unknown_event"]),
        (" \n", ["no_record"]),
    ],
    ids=lambda _: "",
)
def test_what_is_not_a_record_gets_its_own_verdict(checked, content, codes):
    assert checked(content) == (1, codes)


def test_a_file_that_cannot_be_read(checked, tmp_path, capsys):
    assert checked(b"\x89PNG\r\n\x1a\n\xff\xfe") == (2, [])
    assert [check(str(path)) for path in (tmp_path, tmp_path / "missing.json")] == [2, 2]
    assert "missing.json" in capsys.readouterr().err


def test_it_runs_on_the_standard_library_alone_and_on_an_ascii_console():
    done = subprocess.run(
        [sys.executable, "-S", "-m", "engine", "-"],
        input=f"{LINE}\n{LINE.replace('start', 'mão')}".encode(),
        capture_output=True,
        cwd=Path(engine.__file__).parent.parent,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    good, bad = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr, good["valid"]) == (1, b"", True)
    assert "mão" in bad["message"]
