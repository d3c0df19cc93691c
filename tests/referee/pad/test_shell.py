import re

from referee.pad.assets import release


def addresses(client):
    return re.findall(r'"(/pad/files/[^"]+)"', client.get("/pad/").text)


def test_the_shell_is_the_same_for_everybody_and_may_be_kept(client):
    """It needs no database either: this test has none."""
    shell, english = client.get("/pad/"), client.get("/pad/", headers={"Accept-Language": "en"})
    assert shell.content == english.content
    assert "max-age=31536000" in shell["Cache-Control"]
    assert "cookie" not in shell["Vary"].lower()


def test_every_file_is_named_by_the_release_and_kept_for_good(client):
    assert {address.split("/", 4)[4] for address in addresses(client)} == set(release().files)
    assert all("immutable" in client.get(address)["Cache-Control"] for address in addresses(client))


def test_a_file_asked_for_by_an_old_shell_is_served_but_not_kept(client):
    assert client.get("/pad/files/older/main.js")["Cache-Control"] == "no-store"


def test_only_the_pads_own_files_are_served(client, db):
    assert client.get(f"/pad/files/{release().version}/../../urls.py").status_code == 404
