"""The real settings, with a data folder that is thrown away."""

import atexit
import os
import shutil
import tempfile

os.environ["TAVOLA_DATA_DIR"] = _folder = tempfile.mkdtemp(prefix="tavola-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

from tutorial.settings import *  # noqa: E402, F403
from tutorial.settings import DATA_DIR, DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, as in production: threads of the live server cannot share a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
