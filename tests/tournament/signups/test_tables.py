import pytest

from tests.tournament.signups.lists import READ, ROWS, entries, joined
from tournament.signups import Column, Unreadable, read

TWO = ["Tião + Lúcia", "Bené + Nair"]
NAMED = ["Sete Belo: Tião + Lúcia", "Espadilha: Bené + Nair"]


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize("rows", [ROWS, ROWS[1:], [row[::-1] for row in ROWS]], ids=["header", "none", "reversed"])
def test_separators(separator, rows):
    assert entries(joined(separator, rows)) == READ


@pytest.mark.parametrize(
    "header",
    [
        "EQUIPE;ATLETA A;ATLETA B;AGREMIAÇÃO",
        "Team name;Player One;Player Two;Club",
        "Nome;Integrante 1;Integrante 2;Cidade",
        "Nome do time;Seu nome completo;Nome do(a) parceiro(a);Qual clube vocês representam?",
        "Qual o nome da dupla? (ex.: nome dos jogadores);Qual é o seu nome?;Quem é a sua dupla?;Bairro",
        "Dupla;1º jogador (nome completo, como no RG);2º jogador (nome completo, como no RG);Clube (opcional)",
        "Dupla;Nome e sobrenome do capitão;Nome e telefone do jogador 2;Nome do clube",
        "Dupla;Responsável;Parceiro;Entidade",
        "nome_dupla;jogador1;jogador2;clube",
        "Dupla (obrigatório);Jogador 1 - obrigatório;Jogador 2 - obrigatório;Clube (se tiver)",
        "Dupla;Nome do jogador 1 e CPF;Nome do jogador 2 / WhatsApp;Clube",
        "TeamName;Player1;Player2;ClubName",
        "Dupla;Jogadores;;Clube",
        "Dupla;Nome;Nome;Clube",
        "Dupla;Fulano;Beltrano;Clube",
        "Dupla;Nome do 1º integrante da dupla;Nome do 2º integrante da dupla;Cidade da dupla",
        "Nome da dupla para o torneio;Nome do jogador 1 conforme documento;Nome do jogador 2 conforme documento;Clube",
    ],
)
def test_headers(header):
    assert entries(f"{header}\n{joined(';', ROWS[1:])}") == READ


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\n" + joined(),
        joined().replace("Ipê", "Ipê;;"),
        "INSCRIÇÕES;;;\nResponsável:;Célio;;\nDuplas;2;;\n;;;\n" + joined(),
        joined() + ";;;\nTotal;2;;\nTotal de duplas: 2;;;",
        joined(";", [*ROWS[:2], ROWS[0], ROWS[2]]),
        joined(";", [["Dupla", "Jogador 1", "Jogador 2", "Clube"], ["", "Nome", "Nome", ""], *ROWS[1:]]),
        joined(";", [["Dupla", "Jogadores", "", "Clube"], ["", "Jogador 1", "Jogador 2", ""], *ROWS[1:]]),
        joined(";", [[str(number), *row] for number, row in enumerate(ROWS[1:], 1)]) + "3;;;;\n",
        "```csv\n" + joined() + "```",
        "".join(f"| {' | '.join(row)} |\n" for row in [ROWS[0], ["---"] * 4, *ROWS[1:]]),
    ],
)
def test_what_surrounds_the_entries(text):
    assert entries(text) == READ


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Nº;Dupla\n1;Tião e Lúcia\n2;Bené / Nair", TWO),
        ("Dupla;Jogador 1;Jogador 2\n1;Tião;Lúcia\n2;Bené;Nair\n3;;", TWO),
        ("Jogador 1;Jogador 2\nTião;Lúcia\nBené e Nair;", TWO),
        ("Tião;Lúcia\nBené;Nair", TWO),
        ("1;Tião;Lúcia;(14) 99999-0000;pago\n2;Bené;Nair;(14) 99999-0001;", TWO),
        ("Nome;Sobrenome\nTião;Reis\nBené;Luz", ["Tião Reis", "Bené Luz"]),
        ("Nome;Apelido;Clube\nSebastião;Tião;Ipê\nBenedito;Bené;", ["Sebastião @ Ipê", "Benedito"]),
        ('Equipe,Jogadores\nSete Belo,"Tião\nLúcia"\nEspadilha,"Bené, Nair"', NAMED),
        ("Equipe;Dupla\nSete Belo;Tião e Lúcia\nEspadilha;Bené e Nair", NAMED),
        ("Sete Belo;Tião e Lúcia\nEspadilha;Bené e Nair", NAMED),
        ("Sete Belo,Tião e Lúcia\nEspadilha,Bené e Nair", NAMED),
        ("Dupla   Jogador 1   Jogador 2\nSete Belo   Tião   Lúcia\nEspadilha   Bené   Nair", NAMED),
        ("Dupla;Jogadores\nLivre;2 Dedos e Nair", ["Livre: 2 Dedos + Nair"]),
        ("Nome;Equipe;Função\nAna;Paus;Titular\nCaio;Paus;Reserva\nBia;Paus;Titular", ["Paus: Ana + Bia"]),
        ("Sete Belo;Tião;Lúcia\nEspadilha;Bené;Nair", NAMED),
        ("Dupla;Atleta\nSete Belo;Tião\nEspadilha;Bené\nsete belo;Lúcia\nEspadilha;Nair", NAMED),
        ("Dupla;Atleta\nSete Belo;Tião\n;Lúcia\nEspadilha;Bené\n;Nair", NAMED),
        ("Dupla;Atleta\n1;Tião\n1;Lúcia\n2;Bené\n2;Nair", TWO),
        ("Nº da dupla;Atleta\n1;Tião\n1;Lúcia\n2;Bené\n2;Nair", TWO),
        ("Nome;Dupla\nTião;Lúcia\nBené;Nair", TWO),
        ("Seu nome;Nome da sua dupla\nTião;Lúcia\nBené;Nair", TWO),
        ("Dupla;Jogador 1;Jogador 2\n51;Tião;Lúcia\n007;Bené;Nair", ["51: Tião + Lúcia", "007: Bené + Nair"]),
        ("Dupla;Jogador 1;Jogador 2\nTotal;Tião;Lúcia\n=A1;Bené;Nair", ["Total: Tião + Lúcia", "=A1: Bené + Nair"]),
        (
            "Dupla Dinâmica;Capitão;Lúcia\nDupla 2;Bené;Nair",
            ["Dupla Dinâmica: Capitão + Lúcia", "Dupla 2: Bené + Nair"],
        ),
        ("Trio;Jogador 1;Jogador 2;Jogador 3\nPaus;Ana;Bia;Caio", ["Paus: Ana + Bia + Caio"]),
        ("Dupla;Cidade;Clube;Jogadores\nPaus;Jaú;Ipê;Ana e Bia", ["Paus: Ana + Bia @ Ipê"]),
    ],
)
def test_shapes(text, expected):
    assert entries(text) == expected


def test_reserve_seed_payment_and_status():
    reading = read(
        "Jogador 1;Jogador 2;Jogador 3 (reserva);Cabeça de chave;Pago?;Situação\n"
        "Tião;Lúcia;Caio;2;Sim;Confirmada\nBené;Nair;-;;Não;Lista de espera\nAna;Bia;;;;Desistiu\n"
        "LISTA DE ESPERA;;;;;\nEdu;Fia;;;;"
    )
    assert [(entry.reserves, entry.seed, entry.paid, entry.waiting) for entry in reading.entries] == [
        (("Caio",), 2, True, False),
        ((), None, False, True),
        ((), None, False, True),
    ]
    assert [doubt.line for doubt in reading.doubts] == [4]


def test_private_columns_reach_no_entry():
    reading = read(
        "Jogador 1;CPF do jogador 1;Jogador 1 (WhatsApp);Jogador 2;Player 2 e-mail\n"
        "Tião;123.456.789-00;14999990000;Lúcia 14 99999-0001;lu@example.com"
    )
    assert [column.role for column in reading.columns] == ["player", "ignore", "ignore", "player", "ignore"]
    assert [entry.players for entry in reading.entries] == [("Tião", "Lúcia")]


def test_columns_are_shown_and_can_be_changed():
    text = "Tião;Lúcia;Jaú\nBené;Nair;Bauru"
    guessed = read(text)
    assert [(column.index, column.samples, column.role) for column in guessed.columns][2] == (
        2,
        ("Jaú", "Bauru"),
        "player",
    )
    assert "guessed" in guessed.doubts[0].message
    chosen = {0: Column.PLAYER, 1: Column.PLAYER, 2: Column.CLUB}
    assert entries(text, columns=chosen) == ["Tião + Lúcia @ Jaú", "Bené + Nair @ Bauru"]
    assert read(text, columns=chosen).doubts == ()
    assert read(text, columns=dict.fromkeys(range(3), Column.IGNORE)).blocked


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Paus,Ana,,Ipê", "missing partner"),
        ("Paus,,,Ipê", "no players"),
        ("Seis, Ladrão,Ana,Bia,Ipê", "more cells"),
        ("Seis, Ladrão,Ana,Bia,", "more cells"),
        ("Paus,#REF!,Bia,Ipê", "formula"),
        ("Paus,Ana,14/03/2026,Ipê", "not a player's name"),
        ("Clube,Jogador 1,Jogador 2,Dupla", "Another table"),
    ],
)
def test_a_doubtful_row_blocks(row, cause):
    reading = read(joined(",") + row)
    [doubt] = reading.doubts
    assert (len(reading.entries), doubt.line, doubt.blocking) == (2, 4, True)
    assert cause in doubt.message


def test_a_stray_quote_does_not_swallow_rows():
    with pytest.raises(Unreadable, match="Line 2 has a quotation mark"):
        read('Dupla,Jogador 1,Jogador 2\nPaus,Ana,"Bia\nCopas,Caio,Davi\n')
