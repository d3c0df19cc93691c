"""Installed from a wheel, with the checkout out of reach, nothing is missing."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.installation import ROOT, Installation


@pytest.mark.process
def test_a_wheel_serves_its_templates_static_files_and_translations(tmp_path):
    site = tmp_path / "site"
    install = ["-m", "pip", "install", "-q", "--no-deps", "--no-index", "--no-build-isolation", "--target", site, ROOT]
    subprocess.run([sys.executable, *install], check=True)
    tento = Installation(tmp_path, code=site, command=[shutil.which("tento", path=site / "bin")])
    demo = json.loads(tento.run("demo", "--json").stdout)
    with tento.serve() as server:
        page = server.get(demo["public_path"])
        assert "Oitavas de final" in page
        addresses = re.findall(r'(?:href|src)="([^"]+\.(?:css|js|svg))"', page + server.get("/pad/"))
        assert len(addresses) > 4
        assert all(server.get(address) for address in addresses)
