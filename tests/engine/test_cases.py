import json
from pathlib import Path

import pytest

from engine import judge

CASES = [json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_worked_case(case):
    verdict = judge(case["record"])
    assert {key: verdict.get(key) for key in case["expect"]} == case["expect"]
