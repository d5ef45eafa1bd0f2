"""The first release, installed from the repository's history, to measure against."""

import json
import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.benchmarks.turns import Taps
from tutorial.folders import SITE

COMMIT = "ba9a2f9"
_PRINT_TURNS = (
    "import json; from tests.benchmarks.turns import every_two_step_turn as turns; "
    "print(json.dumps(turns()))"
)


@contextmanager
def installed():
    """Gives its `tavola` command, and the taps that solve its own exercises."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=SITE)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        env = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
        uv = os.environ.get("UV", "uv")
        subprocess.run([uv, "sync", "-q", "--locked", "--no-dev"], cwd=folder, env=env, check=True)
        programs = Path(folder, ".venv", "bin")
        turns = subprocess.check_output([programs / "python", "-c", _PRINT_TURNS], cwd=folder)
        yield [programs / "tavola"], [Taps(*each) for each in json.loads(turns)]
