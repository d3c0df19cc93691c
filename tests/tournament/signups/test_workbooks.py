import pytest

from tests.tournament.signups.lists import READ, ROWS, entries, ods, xls, xlsx
from tournament.signups import Unreadable, notices, read


@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_the_list_is_found_among_the_sheets(save):
    data = save({"Capa": [["Torneio de truco"]], "Vazia": [], "Plan1": [["Inscrições"], [""], *ROWS]})
    assert entries(data) == READ
    reading = read(data)
    assert [entry.line for entry in reading.entries] == [4, 5]
    assert ["“Capa” was not read" in notice for notice in notices(reading)] == [True]


@pytest.mark.parametrize("save", [xlsx, xls])
def test_a_number_as_a_name_and_a_table_away_from_the_corner(save):
    [entry] = read(save({"A": [[], [], [None, *ROWS[0], "Seed"], [None, 51, "Ana", "Bia", None, 1.0]]})).entries
    assert (entry.line, entry.name, entry.seed) == (4, "51", 1)


def test_merged_title_hidden_sheet_and_waiting_sheet():
    def change(book):
        book["Plan1"].merge_cells("A1:D1")
        book["Duplas 2019"].sheet_state = "hidden"

    sheets = {"Plan1": [["Copa Ipê"], *ROWS], "Duplas 2019": ROWS[:2], "Lista de espera": [["Ana e Bia"]]}
    assert [entry.waiting for entry in read(xlsx(sheets, change)).entries] == [False, False, True]


def test_a_cell_in_the_far_corner_is_refused():
    with pytest.raises(Unreadable, match="too many rows or columns"):
        read(xlsx({"A": ROWS}, lambda book: book["A"].cell(1_048_576, 16_384, "x")))


def test_huge_repeats_are_refused():
    with pytest.raises(Unreadable, match="too many"):
        read(ods({"A": ROWS}, repeat=300_000))


def test_too_many_rows():
    with pytest.raises(Unreadable, match="5,000"):
        read(xls({"A": [["Ana", "Bia"]] * 5100}))


@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_a_cut_file_is_called_damaged(save):
    with pytest.raises(Unreadable, match="damaged"):
        read(save({"A": ROWS})[:1500])
