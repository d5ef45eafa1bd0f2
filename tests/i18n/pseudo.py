"""Starts a language in a copy of the site, and fills it in with other letters."""

import re
import subprocess
import sys

from tests.servers import environment
from tutorial.i18n import catalogs

LATIN = "abcdefghijklmnopqrstuvwxyz"
GREEK = str.maketrans(LATIN, "αβψδεφγηιξκλμνοπθρστυωςχύζ")
HEBREW = str.maketrans(LATIN, "אבגדהוזחטיכלמנסעפצקרשתךםןף")
KEPT = re.compile(r"(%\(\w+\)[sd]|\]\(.*?\)|<[^>]+>)")


def in_letters(text, letters):
    parts = KEPT.split(text)
    parts[::2] = [part.lower().translate(letters) for part in parts[::2]]
    return "".join(parts)


def start_language(copy, code):
    start = [sys.executable, "-m", "tutorial.i18n", code]
    subprocess.run(start, cwd=copy, env=environment(copy / "data"), check=True, capture_output=True)


def add_pseudo_language(copy, code, letters):
    start_language(copy, code)
    for path in copy.glob(f"locale/{code}/*/*.po"):
        catalog = catalogs.read(path)
        for message in filter(lambda message: message.id, catalog):
            if message.pluralizable:
                forms = (message.id[min(n, 1)] for n in range(catalog.num_plurals))
                message.string = tuple(in_letters(each, letters) for each in forms)
            else:
                message.string = in_letters(message.id, letters)
        catalogs.write(path, catalog)
