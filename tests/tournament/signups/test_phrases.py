import pytest

from tests.tournament.signups.lists import brief
from tournament.signups import read


def third(line, side_size=2):
    reading = read(f"1. Ana e Bia\n2. Caio e Davi\n3. {line}", side_size=side_size)
    return next((entry for entry in reading.entries if entry.line == 3), None), reading.doubts


@pytest.mark.parametrize(
    "line",
    [
        *(
            f"Tião{joiner}Lúcia"
            for joiner in (" e ", " E ", "/", " / ", " & ", "+", ", ", "; ", " com ", " c/ ", " x ")
        ),
        "*Tião e Lúcia*",
        "_Tião_ e _Lúcia_.",
        "Tião 🃏 e Lúcia 👨‍🔧",
        "\u200eTião\u00a0e\u200b Lúcia\u2060",
        "Tião e Lúcia (falta pagar)",
        "Tião e Lúcia - não pagou",
        "Tião e Lúcia (14) 99999-0000",
        "Tião 123.456.789-00 e Lúcia lu@example.com",
        "Tião e Lúcia ok",
    ],
)
def test_plain_dupla(line):
    entry, doubts = third(line)
    assert (entry.name, entry.players, entry.club, entry.paid) == ("Tião e Lúcia", ("Tião", "Lúcia"), None, False)
    assert doubts == ()


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Os Manilhas: Tião e Lúcia", "Os Manilhas: Tião + Lúcia"),
        ("Os Manilhas (Tião e Lúcia)", "Os Manilhas: Tião + Lúcia"),
        ("Os Manilhas – Tião / Lúcia – Ipê", "Os Manilhas: Tião + Lúcia @ Ipê"),
        ("Tião e Lúcia - Grêmio", "Tião + Lúcia @ Grêmio"),
        ("Tião e Lúcia - Jaú/SP", "Tião + Lúcia @ Jaú/SP"),
        ("Tião e Lúcia - Os Manilhas", "Os Manilhas: Tião + Lúcia"),
        ("Tião e Lúcia (Os Manilhas)", "Os Manilhas: Tião + Lúcia"),
        ("Paus & Cia (Tião e Lúcia)", "Paus & Cia: Tião + Lúcia"),
        ("Três, Marreco! - Tião e Lúcia", "Três, Marreco!: Tião + Lúcia"),
        ("Unha e Carne: Tião e Lúcia", "Unha e Carne: Tião + Lúcia"),
        ("Truco na Veia: Tião e Lúcia", "Truco na Veia: Tião + Lúcia"),
        ("Copa Seca: Tião e Lúcia", "Copa Seca: Tião + Lúcia"),
        ("Reserva Especial: Tião e Lúcia", "Reserva Especial: Tião + Lúcia"),
        ("Tudo OK: Tião e Lúcia", "Tudo OK: Tião + Lúcia"),
        ("Tião e Lúcia, Ipê", "Tião + Lúcia @ Ipê"),
        ("TIÃO E LÚCIA - JAÚ/SP", "TIÃO + LÚCIA @ JAÚ/SP"),
        ("Tião Costa e Silva / Lúcia", "Tião Costa e Silva + Lúcia"),
        ("Tião Costa e Silva e Lúcia", "Tião Costa e Silva + Lúcia"),
        ("Ana-Maria e Tião Jr.", "Ana-Maria + Tião Jr."),
        ("Zé do Pix e Capitão", "Zé do Pix + Capitão"),
        ("tião e lúcia", "tião + lúcia"),
        ("joão pedro da silva e lúcia", "joão pedro da silva + lúcia"),
        ("Domingo e Lúcia", "Domingo + Lúcia"),
    ],
)
def test_names_and_clubs(line, expected):
    assert brief(third(line)[0]) == expected


@pytest.mark.parametrize(
    "note", ["✅", "(pago)", "[PG]", "- pago", "PAGO", "(pago no pix)", "- pago R$ 40,00", ", pago"]
)
def test_paid(note):
    entry, doubts = third(f"Tião e Lúcia {note}")
    assert (brief(entry), entry.paid, doubts) == ("Tião + Lúcia", True, ())


@pytest.mark.parametrize("note", ["(reserva: Bené)", "- reserva Bené", ", reserva: Bené", "+ Bené (reserva)"])
def test_reserve(note):
    entry, _doubts = third(f"Tião e Lúcia {note}")
    assert (brief(entry), entry.reserves) == ("Tião + Lúcia", ("Bené",))


def test_seed():
    assert third("Tião e Lúcia (cabeça de chave 2)")[0].seed == 2


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Tião e Lúcia (chegam tarde)", "“chegam tarde” was left out"),
        ("Tião e Lúcia - chegam às 14h", "“chegam às 14h” was left out"),
        ("Tião - Lúcia", "between dashes"),
        ("~Bené~ Tião e Lúcia", "struck through"),
    ],
)
def test_a_choice_that_was_made_is_told(line, said):
    entry, [doubt] = third(line)
    assert brief(entry) == "Tião + Lúcia"
    assert said in doubt.message


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Tião", "missing partner"),
        ("Tião e ???", "missing partner"),
        ("Tião e parceiro", "missing partner"),
        ("Tião - Grêmio", "missing partner"),
        ("Tião, Lúcia e Bené", "3 names"),
        ("Tião e Lúcia / Bené e Nair", "4 names"),
        ("Unha e Carne - Tião e Lúcia", "which names are the players"),
        ("Tião e " + "L" * 121, "longer than 120"),
        ("Ti\ufffdo e Lúcia", "accented letter"),
        ("eu vou mas ainda não sei com quem", "remark"),
    ],
)
def test_an_ambiguous_line_blocks(line, cause):
    entry, [doubt] = third(line)
    assert (entry, doubt.line, doubt.blocking) == (None, 3, True)
    assert cause in doubt.message
