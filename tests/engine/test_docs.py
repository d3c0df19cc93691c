"""The manual names all that the engine offers, and its examples run."""

import doctest
import json
import re
from pathlib import Path

import engine
from tests.engine.table import started

DOCS = Path(__file__).parents[2] / "docs"
RULES, RECORD = ((DOCS / name).read_text(encoding="utf-8") for name in ("rules.md", "match-record.md"))


def missing(names, page):
    return set(names) - set(re.findall(r"`(\w+)[`(]", page))


def test_every_code_and_name_is_documented():
    described = engine.describe(started().deal().wins(0).deal().state)
    keys = [
        key
        for part in (described, *described.values())
        if isinstance(part, dict) and "type" not in part
        for key in part
    ]
    assert not missing([*engine.SETTINGS, *engine.INFRACTIONS, *engine.SANCTIONS], RULES)
    assert not missing([*engine.__all__, *engine.EVENT_TYPES, *engine.REASONS, *keys], RECORD)


def test_the_table_of_refusals_is_the_engines():
    rows = re.findall(r"^\| `(\w+)` \| ?(\d*) \| (.+) \|$", RECORD.partition("## Refusal codes")[2], re.MULTILINE)
    assert {code: (article or None, text) for code, article, text in rows} == engine.REFUSALS


def test_the_examples_run():
    assert engine.judge(json.loads(re.search(r"```json(.*?)```", RECORD, re.DOTALL)[1]))["score"] == [0, 6]
    results = doctest.testfile(str(DOCS / "match-record.md"), module_relative=False, encoding="utf-8")
    assert results.attempted > results.failed == 0
