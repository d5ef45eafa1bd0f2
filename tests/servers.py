"""Runs the real `tavola` command on a free loopback port."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

TAVOLA = [sys.executable, "-c", "from tutorial.cli import main; main()"]


def environment(data_folder):
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("TAVOLA_", "DJANGO_"))
    }
    return kept | {"TAVOLA_DATA_DIR": str(data_folder)}


@contextmanager
def serving(data_folder, command=TAVOLA, **options):
    options.setdefault("env", environment(data_folder))
    with subprocess.Popen(
        [*command, "--port", "0"], stdout=subprocess.PIPE, text=True, **options
    ) as process:
        try:
            yield re.search(r"http://[^/]+", process.stdout.readline())[0]
        finally:
            process.terminate()
