"""Runs the real `tavola` command on a free loopback port."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

TAVOLA = [sys.executable, "-c", "from tutorial.cli import main; main()"]


def environment(data_folder):
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("TAVOLA_", "DJANGO_", "PG"))
    }
    return kept | {"TAVOLA_DATA_DIR": str(data_folder)}


@contextmanager
def running(data_folder, command=TAVOLA, port=0, **options):
    """Gives the process and its address."""
    options.setdefault("env", environment(data_folder))
    with subprocess.Popen(
        [*command, "--port", str(port)], stdout=subprocess.PIPE, text=True, **options
    ) as process:
        try:
            yield process, re.search(r"http://[^/]+", process.stdout.readline())[0]
        finally:
            process.terminate()


@contextmanager
def serving(data_folder, command=TAVOLA, **options):
    with running(data_folder, command, **options) as (_, address):
        yield address


def browser(*handlers):
    """Keeps cookies, and goes straight to loopback whatever proxy the machine has."""
    return build_opener(ProxyHandler({}), HTTPCookieProcessor(), *handlers)
