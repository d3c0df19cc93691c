import pytest

from tests.tournament.signups.lists import entries
from tournament.signups import Unreadable, read

TWO = ["Tião + Lúcia", "Bené + Nair"]
LIST = "1. Tião e Lúcia\n2. Bené e Nair\n"


@pytest.mark.parametrize(
    "mark",
    [
        *("", "1 ", "01 - ", "1) ", "1.", "1º ", "1ª dupla: ", "Dupla 1: ", "#1 ", "(1) ", "*1.* ", "1.\t", "1"),
        *("- ", "• ", "* ", "👉 ", "✅ 1- ", "1️⃣ ", "🔟", "1️⃣2️⃣ - ", "① ", "\u20601. \u2060"),
        *("[14/03/2026 13:30:05] Zé: ", "[13:30, 14/03/2026] +55 14 99999-0000: 1. ", "14/03/2026 13:30 - Zé: "),
    ],
)
def test_marks_before_the_names(mark):
    assert entries(f"*TORNEIO DE TRUCO*\nSábado, 14/03\n\n{mark}Tião e Lúcia\n{mark}Bené e Nair") == TWO


@pytest.mark.parametrize(
    "talk",
    [
        "3º Torneio de Truco e Sinuca",
        "Sábado e domingo, 13h30",
        "14/03 - Salão Paroquial",
        "14 de março",
        "32 vagas",
        "R$ 40,00 a dupla, Pix na mesa",
        "Organização: Célio e Dirce",
        "Premiação:\n1º lugar: R$ 500 e troféu\n2º Leitoa",
        "Regras\n1. Proibido sinal e celular\n2. Melhor de três",
        "📍 Clube Ipê\n🕐 13h30",
        "Bom dia, pessoal! Coloquem o nome e o do parceiro",
        "Teremos churrasco e cerveja gelada",
        "----------",
    ],
)
def test_talk_is_accounted_for_and_not_entered(talk):
    for text in (f"{talk}\n\n{LIST}", f"{LIST}\n{talk}"):
        reading = read(text)
        assert entries(text) == TWO
        lines = {item.line for item in (*reading.entries, *reading.skipped, *reading.doubts)}
        assert lines == {number for number, line in enumerate(text.split("\n"), 1) if line}


def test_empty_slots_are_skipped():
    reading = read(LIST + "3.\n4 - vaga\n5. ______ e ______\n6️⃣")
    assert ([skipped.line for skipped in reading.skipped], reading.doubts) == ([3, 4, 5, 6], ())


@pytest.mark.parametrize(
    "waiting",
    [
        "*Lista de espera* ⏳\n1. Caio e Davi",
        "RESERVAS:\nCaio e Davi",
        "--- Suplentes ---\n- Caio e Davi",
        "Espera: Caio e Davi",
        "Lista de espera (se alguém desistir):\n3. Caio e Davi",
        "3. Caio e Davi (espera)",
    ],
)
def test_waiting_list(waiting):
    assert [(entry.name, entry.waiting) for entry in read(LIST + waiting).entries][1:] == [
        ("Bené e Nair", False),
        ("Caio e Davi", True),
    ]


def test_talk_of_a_waiting_list_above_the_list_does_not_open_one():
    assert entries("Reservas pelo telefone do clube\nLista de espera após 32 duplas\n" + LIST) == TWO


@pytest.mark.parametrize(
    "line", ["~3. Caio e Davi~", "3. ~Caio e Davi~", "3. Caio e Davi (desistiu)", "Desistências\n1. Caio e Davi"]
)
def test_withdrawn_entries_are_left_out_aloud(line):
    assert entries(LIST + line) == TWO
    assert "withdrawn" in read(LIST + line).doubts[0].message


def test_a_cross_beside_a_name_is_pointed_out():
    assert "❌" in read(LIST + "3. Caio e Davi ❌").doubts[0].message


def test_an_entry_without_its_number_is_not_lost():
    [doubt] = read(LIST + "Caio e Davi").doubts
    assert (doubt.line, doubt.text, doubt.blocking) == (3, "Caio e Davi", True)


def test_only_the_latest_copy_of_a_resent_list_counts():
    text = "1. Tião e Lúcia\n2. Bené e Nair\n3. Caio e Davi\n\nLista atualizada\n" + LIST + "3. Edu e Fia"
    assert entries(text) == [*TWO, "Edu + Fia"]
    assert "more than once" in read(text).doubts[0].message


@pytest.mark.parametrize(
    "text",
    [
        "1. Os Reis\nTião e Lúcia\n2. Sete Belo\nBené e Nair",
        "1. Os Reis\n- Tião\n- Lúcia\n\n2. Sete Belo\n- Bené\n- Nair",
        "Dupla: Os Reis\nJogador 1: Tião\nJogador 2: Lúcia\n\nDupla: Sete Belo\nJogador 1: Bené\nJogador 2: Nair",
        "Os Reis: Tião, Lúcia\nSete Belo: Bené, Nair",
    ],
)
def test_named_entries(text):
    assert entries(text) == ["Os Reis: Tião + Lúcia", "Sete Belo: Bené + Nair"]


def test_players_below_a_bare_number():
    assert entries("Dupla 1\nTião\nLúcia\n\nDupla 2:\nBené\nNair") == TWO


@pytest.mark.parametrize(
    "text", ["1. Carlão\n2. Ana Costa e Silva\n3. Carlão", "Nome\nCarlão\nAna Costa e Silva\nCarlão"]
)
def test_individuals_may_share_a_name(text):
    assert entries(text) == ["Carlão", "Ana Costa e Silva", "Carlão"]
    assert read(text).individuals
    assert not read(text, side_size=1).individuals


@pytest.mark.parametrize("side_size", [3, None])
@pytest.mark.parametrize("mark", ["1. ", ""])
def test_trios(side_size, mark):
    reading = read(f"{mark}Ana, Bia e Caio\n{mark}Davi, Edu e Fia", side_size=side_size)
    assert [(entry.name, len(entry.players)) for entry in reading.entries] == [
        ("Ana, Bia e Caio", 3),
        ("Davi, Edu e Fia", 3),
    ]


def test_a_list_of_entry_names_alone():
    reading = read("Dupla\nSete Belo\nEspadilha")
    assert [(entry.name, entry.players) for entry in reading.entries] == [("Sete Belo", ()), ("Espadilha", ())]
    assert not reading.individuals


@pytest.mark.parametrize("text", ["", " \n", "Torneio de truco\n1.\n2.", "Dupla;Jogador 1;Jogador 2\n"])
def test_nothing_to_read(text):
    with pytest.raises(Unreadable, match="no entries"):
        read(text)


def test_a_title_apart_from_an_unnumbered_list():
    text = "Festa Junina e Truco\n\nTião e Lúcia\nBené e Nair"
    assert entries(text) == TWO
    assert [doubt.line for doubt in read(text).doubts] == [1]


def test_unnumbered_names_that_begin_like_talk_or_a_number():
    text = "Tião e Lúcia\nTruco na Veia: Edu e Fia\n7 Belo: Gil e Ivo\nBené e Nair"
    assert entries(text) == [TWO[0], "Truco na Veia: Edu + Fia", "7 Belo: Gil + Ivo", TWO[1]]


def test_a_doubtful_unnumbered_line_is_pointed_out():
    assert [doubt.line for doubt in read("Tião e Lúcia\nBené e Nair\nTeremos churrasco e cerveja").doubts] == [3]


def test_two_entries_on_one_line():
    assert "more than one entry" in read("1. Tião e Lúcia 2. Bené e Nair").doubts[0].message


def test_rules_end_at_an_empty_line():
    assert entries("Regras:\nSem sinal\n\n1. tião e Lúcia\n2. Bené e Nair") == ["tião + Lúcia", TWO[1]]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (LIST + "3. Ana e Bia - Caio", [3]),
        (LIST + "3. Ana e Bia - Grêmio Ipê", []),
        (LIST + "3. Ana e Bia (clube: Tupã)", []),
        ("1. Tião e Lúcia - Jaú\n2. Bené e Nair - Tupã\n3. Ana e Bia", []),
    ],
)
def test_a_lone_club_that_may_be_a_person_gets_a_notice(text, lines):
    assert [doubt.line for doubt in read(text).doubts if not doubt.blocking] == lines


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (LIST + "\nRegras\n1. Melhor de Três e Queda", [5]),
        (LIST + "\n1. Melhor de Três e Queda", [4]),
        ("1. Melhor de Três e Queda\n\n" + LIST, [1]),
        (LIST + "\nLista de espera\n1. Ana e Bia", []),
    ],
)
def test_a_separate_numbered_list_gets_a_notice(text, lines):
    assert [doubt.line for doubt in read(text).doubts if not doubt.blocking] == lines


@pytest.mark.parametrize(
    ("text", "players", "club"),
    [
        (LIST + "3. Os Zaps: Ana - Grêmio", ("Ana",), "Grêmio"),
        (LIST + "3. Ana, Bia e Caio - Grêmio", ("Ana", "Bia", "Caio"), "Grêmio"),
        (LIST + "Ana e Bia", ("Ana", "Bia"), None),
        ("Jogador 1,Jogador 2,Clube\nTião,Lúcia,Ipê\nBené,Nair,Ipê\nAna,Bia,Jaú,SP", ("Ana", "Bia"), "Jaú"),
    ],
)
def test_a_doubt_that_blocks_carries_what_could_be_read(text, players, club):
    [guess] = [doubt.guess for doubt in read(text).doubts if doubt.blocking]
    assert (guess.players, guess.club) == (players, club)


@pytest.mark.parametrize("talk", ["Sexta, 20h - R$ 30 a dupla", "Sexta; 20h, 16 duplas", "Bar do Zé | 2 jogadores"])
def test_talk_with_a_separator_in_it_is_not_taken_for_a_header(talk):
    text = f"*TRUCO*\n{talk}\n\n1- Tião e Lúcia\n2- Bené e Nair (chega 20h30)\n3- Dito e Cida\n4-"
    assert not read(text).columns
    assert entries(text) == [*TWO, "Dito + Cida"]
