from tournament.signups import identity, newcomers, read


def test_identity_is_blind_to_spelling_and_order():
    assert identity("Pé-de-Pano", ["Tião", "Inês D'Ária"]) == identity("PE DE PANO", ["ines d’aria", " tiao"])
    assert identity("Tião e Lúcia", ["Tião", "Lúcia"]) == identity("Lucia / Tiao", ["Lucia", "Tiao"])
    assert identity("Paus", ["Carlão", "Zé"]) != identity("Copas", ["Carlão", "Zé"])


def test_importing_again_adds_only_what_is_new():
    known = [identity(entry.name, entry.players) for entry in read("Carlão\nNair").entries]
    assert [entry.line for entry in newcomers(read("NAIR\nCarlao\nCarlão\nBené").entries, known)] == [3, 4]


def test_a_form_sent_twice_counts_once():
    reading = read("Dupla;Jogador 1;Jogador 2;Pago\nPaus;Ana;Zé;\nPAUS;Ze;Ana;sim")
    assert [(entry.name, entry.paid) for entry in reading.entries] == [("Paus", True)]
    assert [(doubt.line, "line 2" in doubt.message, doubt.blocking) for doubt in reading.doubts] == [(3, True, False)]


def test_namesakes_are_fine():
    reading = read("Carlão e Ana\nCarlão e Bia\nCarlão e Caio")
    assert (len(reading.entries), reading.doubts) == (3, ())


def test_two_entries_with_one_name_are_both_kept_and_pointed_out():
    reading = read("Paus: Ana e Bia\nPaus: Ana e Caio")
    assert len(reading.entries) == 2
    assert "same entry name" in reading.doubts[0].message
