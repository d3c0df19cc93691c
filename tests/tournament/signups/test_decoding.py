import unicodedata

import pytest

from tests.tournament.signups.lists import READ, entries, joined


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"]
)
def test_encodings(encoding, line_end):
    assert entries(joined().replace("\n", line_end).encode(encoding)) == READ


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
def test_capitals_in_old_encodings(encoding):
    assert entries(joined().upper().encode(encoding)) == [entry.upper() for entry in READ]


@pytest.mark.parametrize("misread_as", ["latin-1", "mac_roman"])
def test_text_encoded_twice(misread_as):
    assert entries(joined().encode().decode(misread_as).encode()) == READ


def test_lines_in_two_encodings():
    header, first, second = joined().splitlines(keepends=True)
    assert entries((header + first).encode() + second.encode("cp1252")) == READ


def test_accents_as_separate_characters():
    assert entries(unicodedata.normalize("NFD", joined())) == READ
