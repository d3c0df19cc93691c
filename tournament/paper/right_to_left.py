"""Hebrew and Arabic words within a line that runs from left to right. A PDF leaves order and joining to its maker."""

import re
import unicodedata

_LETTERS = "[\u0590-\u05ff\u0600-\u065f\u066e-\u06d3]+"  # without Arabic digits, which run from left to right
_PHRASE = re.compile(f"{_LETTERS}(?: {_LETTERS})*")
_FORMS = {
    (chr(int(parts[1], 16)), parts[0].strip("<>")): chr(code)
    for code in (*range(0xFB50, 0xFC00), *range(0xFE80, 0xFEF5))
    if len(parts := unicodedata.decomposition(chr(code)).split()) == 2
}


def as_drawn(line: str) -> str:
    return _PHRASE.sub(lambda phrase: _joined(phrase[0])[::-1], line)


def _joined(phrase: str) -> str:
    """Each Arabic letter in the form that its neighbours call for. Vowel marks do not break a join."""
    letters = list(phrase)
    places = [place for place, letter in enumerate(phrase) if not unicodedata.combining(letter)]
    bases = [" ", *(phrase[place] for place in places), " "]
    for place, before, letter, after in zip(places, bases, bases[1:], bases[2:], strict=False):
        form = (("isolated", "initial"), ("final", "medial"))[_join(before, letter)][_join(letter, after)]
        letters[place] = _FORMS.get((letter, form), letter)
    return "".join(letters)


def _join(first: str, second: str) -> bool:
    return (first, "initial") in _FORMS and (second, "final") in _FORMS
