"""The pad's files, named by a digest of them all: a browser may keep them for good, and never mixes two releases."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest
from django.utils import translation
from django.views.i18n import JSONCatalog

FOLDER = Path(__file__).resolve().parent.parent / "static" / "referee" / "pad"
SHARED = {"styles/tokens.css": "tento/tokens.css", "icon.svg": "tento/icon.svg"}
# Not from `mimetypes`, which on Windows believes the registry, where ".js" is often plain text.
CONTENT_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml"}


@dataclass(frozen=True)
class Release:
    version: str
    files: Mapping[str, bytes]

    def names(self, suffix: str) -> list[str]:
        return [name for name in self.files if name.endswith(suffix)]


@cache
def release() -> Release:
    paths = {path.relative_to(FOLDER).as_posix(): path for path in FOLDER.rglob("*") if path.suffix in CONTENT_TYPES}
    paths |= {name: Path(str(finders.find(source))) for name, source in SHARED.items()}
    files = {name: paths[name].read_bytes() for name in sorted(paths)} | {"catalogues.js": _catalogues()}
    digest = hashlib.sha256(repr(files).encode())
    return Release(digest.hexdigest()[:12], files)


def _catalogues() -> bytes:
    """Every language in one module, so that the shell is the same for everybody and a cache can always answer."""
    catalogues = {}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            view = JSONCatalog()
            view.setup(HttpRequest())
            catalogues[language] = json.loads(view.get(view.request).content)["catalog"]
    return f"export default {json.dumps(catalogues, ensure_ascii=False, sort_keys=True)};\n".encode()
