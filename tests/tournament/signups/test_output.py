import pytest
from django.utils import translation

from tournament.signups import Unreadable, as_json, notices, read


def test_the_waiting_list_is_left_out_and_told():
    reading = read("1. Ana e Bia\nLista de espera\n1. Caio e Davi")
    assert as_json(reading) == [{"name": "Ana e Bia", "players": ["Ana", "Bia"], "club": None}]
    assert notices(reading) == ["Line 3, “Caio e Davi”: On the waiting list, so left out."]


def test_each_blocking_line_is_named():
    with pytest.raises(Unreadable, match=r"Line 2, “2. Caio”: .*\nLine 4, “4. Edu, Fia e Gil”: "):
        as_json(read("1. Ana e Bia\n2. Caio\n3. Davi e Nair\n4. Edu, Fia e Gil"))


def test_messages_are_in_portuguese_too():
    with translation.override("pt-br"), pytest.raises(Unreadable, match=r"Linha 2, “2. Caio”: Só 1 jogador"):
        as_json(read("1. Ana e Bia\n2. Caio"))
