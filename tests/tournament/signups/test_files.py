import io
import random
import zipfile

import pytest

from tournament.signups import MAX_BYTES, Unreadable, read


def zipped(name, content=b"x"):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"%PDF-1.7\n", "PDF"),
        (lambda: b"\x89PNG\r\n\x1a\n", "image"),
        (lambda: b"\xff\xd8\xff\xe0", "image"),
        (lambda: zipped("word/document.xml"), "Word"),
        (lambda: zipped("mimetype", b"application/vnd.oasis.opendocument.text"), "Writer"),
        (lambda: zipped("lista.csv"), "compressed folder"),
        (lambda: zipped("xl/workbook.xml"), "damaged"),
        (lambda: zipped("xl/workbook.xml", bytes(51 * 1024 * 1024)), "50 MB"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + "EncryptedPackage".encode("utf-16-le"), "password"),
        (lambda: b"<!DOCTYPE html><p>Ana e Bia", "HTML"),
        (lambda: b'[{"name": "Paus"}]', "JSON"),
        (lambda: random.Random(1).randbytes(2000), "neither text"),
        (lambda: b"a" * (MAX_BYTES + 1), "5 MB"),
        (lambda: "Ana e Bia\n" * 100_000, "5,000"),
        (lambda: "Jogador 1;Jogador 2\n" + "Ana;Bia\n" * 5001, "5,000"),
        (lambda: "Ana;" * 300, "too many columns"),
    ],
)
def test_refusals_name_the_cause(make, cause):
    with pytest.raises(Unreadable, match=cause):
        read(make())


def test_five_thousand_rows_are_read():
    text = "Dupla;Jogador 1;Jogador 2\n" + "".join(f"Mesa {number};Ana;Bia\n" for number in range(5000))
    assert len(read(text).entries) == 5000
