"""Pins a release: `python -m tests.release.record <commit>`, with that commit's code importable.

It writes the folder that the tests beside it read. A folder is never written again.
"""

import json
import os
import re
import sqlite3
import sys
from html import unescape
from pathlib import Path

import django

from .pages import shown

STRANDS = "position=24+8+1:13+|+19:11+18:2+14:2&roll=6-4"
XGID = "XGID=-b----E-C---eE---c-e----B-:1:-1:1:52:2:4:0:7:10"
LINKS = [
    "/pt/learn/first-roll/a-tie/?answer=again&home=left",
    "/it/learn/cube/at-the-start/?answer=64",
    f"/en/puzzle/?theme=both-dice&level=2&{STRANDS}&steps=24/20",
    f"/en/puzzle/?{STRANDS}&play=24/20+8/2",
    f"/en/puzzle/?{STRANDS}&play=",
    f"/pt/puzzle/?{STRANDS}&shown=8/4&answer=must-play",
    f"/pt/puzzle/?{STRANDS}&shown=pass&answer=legal",
    "/en/puzzle/?position=4HPwATDgc/ABMA&ask=double&cube=2-theirs&score=2-2-7&answer=no",
    "/en/puzzle/?position=4HPwATDgc/ABMA&ask=pass&cube=2-theirs&turn=theirs&answer=2",
    "/en/puzzle/?position=+|+19:15&ask=score&cube=4-mine&answer=8",
    f"/it/embed/?{STRANDS}&play=8/4",
    f"/en/referee/?position={XGID}&play=24/19+13/11",
    f"/referee/?{STRANDS}&side=dark&cube=2&score=17-0&options=jacoby+beaver&steps=24/18",
    "/en/referee/?variant=plakoto&position=24:14+20p+|+20+1:14&roll=4-1&play=24/20+24/23",
    "/en/referee/?position=6+|+19&edit=mine&steps=5+5",
    f"/en/projector/?{STRANDS}",
    "/en/round/?kind=test&puzzles=4HPwATDgc_ABMA.65~4HPwATDgc_ABMA.31&marks=1must-play",
    "/en/round/?kind=set&puzzles=4HPwATDgc_ABMA.65.&begun=1&answer=must-play",
]
GAMES = [
    {},
    {"stakes": "5", "opponent": "friend"},
    {"stakes": "money", "options": ["jacoby", "beaver"]},
    {"variant": "tavli"},
    {"variant": "plakoto"},
    {"variant": "acey-deucey"},
]


def links(client):
    """Addresses of every sort, and the first and last puzzle of each theme by its code."""
    import tutorial

    codes = []
    for bank in sorted((Path(tutorial.__file__).parent / "practice" / "bank").glob("*.txt")):
        lines = bank.read_text().splitlines()
        codes += [lines[0], lines[-1], *[line for line in lines if line.endswith(".")][:1]]
    rounds = [f"/en/round/?kind=set&begun=1&puzzles={line.split()[-1]}" for line in codes]
    return {link: shown(client.get(link, follow=True).text) for link in LINKS + rounds}


def play_on(client, address, actions):
    """Presses the last button, or makes the first legal play, as long as there is one."""
    for _ in range(actions):
        page = client.get(address).text
        target = unescape(re.search(r'hx-post="(.*?)"', page)[1])
        if "wins the game" in page or "win the game" in page:
            return
        if buttons := re.findall(r'name="action" value="(.*?)"', page):
            client.post(target, {"action": buttons[-1]})
            continue
        client.post(target, {"play": ""})  # Nearly always a mistake, which is stored too.
        plays = re.findall(r'name="play" value="(.+?)"', client.get(f"{target}&show=plays").text)
        client.post(target, {"play": next((each for each in plays if "/" in each), "")})


def use_the_site(client):
    """One learner's answers, games and private link."""
    client.post("/en/learn/first-roll/a-tie/", {"answer": "again"})
    client.post("/pt/learn/cube/at-the-start/", {"answer": "64"})
    client.post("/pt/learn/cube/at-the-start/", {"answer": "1", "helped": "1"})
    client.post(f"/it/puzzle/?{STRANDS}", {"play": "8/4"})
    client.post(f"/it/puzzle/?{STRANDS}&shown=pass", {"answer": "must-play"})
    games = [client.post("/en/play/", choices).url for choices in GAMES]
    for number, address in enumerate(games):
        play_on(client, address, 400 if number == 0 else 4 + number)
    link = re.search(r"/en/progress/join/[\w-]+/", client.post("/en/progress/link/").text)[0]
    return {
        "cookie": client.cookies["learner"].value,
        "link": link,
        "games": {address: shown(client.get(address).text) for address in games},
        "export": client.get("/en/progress/export/").json(),
    }


def main(commit):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.conf import settings
    from django.core.management import call_command
    from django.test import Client

    from . import surface

    folder = Path(__file__).parent / commit
    folder.mkdir()
    call_command("migrate", verbosity=0)
    client = Client(headers={"host": "localhost"})
    files = {
        "python": surface.python_names(),
        "addresses": surface.addresses(),
        "links": links(client),
        "learner": use_the_site(client),
    }
    for name, content in files.items():
        text = json.dumps(content, indent=0, sort_keys=True, ensure_ascii=False)
        (folder / f"{name}.json").write_text(text + "\n", encoding="utf-8")
    dump = sqlite3.connect(settings.DATABASES["default"]["NAME"]).iterdump()
    (folder / "database.sql").write_text("\n".join(dump) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
