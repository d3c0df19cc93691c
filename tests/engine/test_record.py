import pytest

from engine import PRESETS, Illegal, Malformed, judge, make_record, replay
from tests.engine.table import started

START = {"type": "start", "dealer": 3}
RECORD = make_record(PRESETS["federation"], [START])


@pytest.mark.parametrize(
    ("record", "code"),
    [
        ([], "not_an_object"),
        *((RECORD | {"format": format_}, "unknown_format") for format_ in (2, True, 1.0, "1")),
        *(({key: value for key, value in RECORD.items() if key != name}, "missing_field") for name in RECORD),
        (RECORD | {"rules": {}}, "missing_field"),
        (RECORD | {"table": 4}, "unknown_field"),
        (RECORD | {"events": {}}, "bad_value"),
    ],
)
def test_a_fault_in_the_head_names_no_event(record, code):
    verdict = judge(record)
    assert (verdict["valid"], verdict["event"], verdict["code"]) == (False, None, code)


def test_a_record_may_be_empty():
    verdict = judge(RECORD | {"events": []})
    assert (verdict["valid"], verdict["dealer"], verdict["score"]) == (True, None, [0, 0])


def test_a_refusal_gives_the_event_the_article_and_the_reason():
    events = [START, {"type": "deal", "vira": "5d"}, {"type": "play", "seat": 1, "card": "Kc"}]
    assert judge(RECORD | {"events": events}) == {
        "valid": False,
        "event": 2,
        "code": "not_your_turn",
        "article": "5",
        "message": "Seat 0 is on turn, not seat 1. (Art. 5)",
        "params": {"seat": 1, "expected": 0},
        "malformed": False,
    }


def test_a_refused_event_is_not_saved_by_a_later_undo():
    with pytest.raises(Illegal) as caught:
        replay(PRESETS["casual"], [START, {"type": "resume"}, {"type": "undo"}])
    assert caught.value.index == 1


@pytest.mark.parametrize(
    ("type_", "fields"),
    [
        ("hand", {"points": 0}),
        ("hand", {"winner": True, "points": 1}),
        ("hand", {"winner": 0, "points": 1.0}),
        ("dealer", {"seat": 4}),
        ("deal", {"vira": None}),
        ("deal", {"vira": "5d", "hands": [["4c", "4h", "4s"]]}),
        ("extend", {"seconds": 0}),
        ("pause", {"at": None}),
        ("forfeit", {"side": 0}),
        ("undo", {"count": 2}),
    ],
)
def test_a_malformed_event_is_not_called_illegal(type_, fields):
    assert started().refuses(type_, Malformed, **fields)


def test_the_rules_ignore_ids_and_notes():
    assert started().wins(0, id=7, note={"by": ["anyone"]}).state == started().wins(0).state
