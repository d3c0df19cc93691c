"""The manual's commands exist, and its examples run."""

import json
import re
import shlex

import pytest

from tento.cli import COMMANDS, main
from tests.docs.manual import DOCS, PAGES, blocks, prose, shell_lines, spans
from tests.installation import ROOT, Installation

REFERENCE = DOCS / "commands.md"
FLAG = re.compile(r"--[a-z][a-z-]*")


@pytest.fixture
def flags(capsys):
    """Each command's flags, from its own help."""
    found = {}
    for command in COMMANDS:
        with pytest.raises(SystemExit):
            main([command, "--help"])
        found[command] = set(FLAG.findall(capsys.readouterr().out.partition("\n\n")[0]))
    return found


def section(command):
    return prose(REFERENCE).partition(f"\n## {command}\n")[2].partition("\n## ")[0]


def keys_named_under(command):
    return set(re.findall(r"`(\w+)`", section(command)))


def test_the_reference_has_every_command_with_its_flags(flags):
    assert {command: set(FLAG.findall(section(command))) for command in COMMANDS if section(command)} == flags


def test_the_reference_has_every_variable_that_the_settings_read():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "tento/settings").glob("*.py"))
    variables = set(re.findall(r'environ\.get\("(\w+)"', source))
    assert "TENTO_DATA" in variables
    assert variables <= keys_named_under("Environment")


def test_no_page_names_a_command_or_a_flag_that_does_not_exist(flags):
    lines = [line for page in PAGES for line in spans(page) + shell_lines(page)]
    uses = [use for line in lines for use in re.findall(r"(?:^|web )(?:tento|python3 scripts/run\.py) (\w+)(.*)", line)]
    assert uses
    assert not [use for use in uses if use[0] not in flags or not set(FLAG.findall(use[1])) <= flags[use[0]]]


@pytest.mark.process
def test_the_references_examples_run_in_order_and_print_the_keys_that_it_names(tmp_path):
    (tmp_path / "match.json").write_text(blocks(DOCS / "match-record.md", "json")[0], encoding="utf-8")
    (tmp_path / "sign-ups.txt").write_text("1. Os Zaps: João e Zé\n2. Nena / Ratão\n", encoding="utf-8")
    tento, printed = Installation(tmp_path), {}
    for line in shell_lines(REFERENCE):
        _tento, command, *arguments = shlex.split(line)
        done = tento.run(command, *arguments)
        assert done.returncode == 0, f"{line}\n{done.stderr}"
        printed[command] = done.stdout

    summary = json.loads((tmp_path / "rehearsal/tournament.json").read_text(encoding="utf-8"))
    assert {*summary, *summary["entries"][0], *summary["matches"][0]} <= keys_named_under("simulate")
    assert set(json.loads(printed["demo"])) == keys_named_under("demo")
    assert set(json.loads(printed["entries"])[0]) == keys_named_under("entries")


def test_the_sign_up_example_gives_what_its_comment_says():
    [example], names = blocks(DOCS / "sign-up-lists.md", "python"), {}
    *statements, last = example.splitlines()
    expression, _hash, promised = last.partition("  # ")
    exec("\n".join(statements), names)
    assert repr(eval(expression, names)) == promised
