import doctest
from pathlib import Path


def test_the_example_in_the_manual_runs():
    manual = Path(__file__).parents[3] / "docs" / "formats.md"
    failed, attempted = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed
