"""The real settings, on a scratch data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["TENTO_DATA"] = tempfile.mkdtemp(prefix="tento-tests-")
os.environ.pop("REDIS_URL", None)  # a test that needs Redis starts its own
atexit.register(shutil.rmtree, os.environ["TENTO_DATA"], ignore_errors=True)

from tento.settings import *  # noqa: E402, F403
from tento.settings import DATA_DIR, DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file rather than memory: threads and the live server then lock it as they do in a hall.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
DATABASES["default"]["CONN_MAX_AGE"] = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # spares each test client a scan of every static file
