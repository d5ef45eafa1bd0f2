"""What a learner stored with a release opens, whole, under today's `tavola` command."""

import json
import re
import sqlite3
from contextlib import closing
from html import unescape
from urllib.parse import urlencode

from tests.release.pages import shown
from tests.servers import browser, serving


def holds(current, released):
    """Whether all that was released is there. A later version may add fields."""
    if isinstance(released, dict):
        return all(name in current and holds(current[name], released[name]) for name in released)
    if isinstance(released, list):
        return len(current) == len(released) and all(map(holds, current, released))
    return current == released


def test_a_released_database_opens_and_its_games_go_on(release, pinned, tmp_path):
    with closing(sqlite3.connect(tmp_path / "tavola.sqlite3")) as database:
        database.executescript((release / "database.sql").read_text(encoding="utf-8"))
    learner, visitor = pinned("learner"), browser()
    visitor.addheaders = [("Cookie", f"learner={learner['cookie']}")]
    with serving(tmp_path) as site:

        def page(address, form=None, device=visitor):
            sent = None if form is None else urlencode(form).encode()
            return device.open(site + address, sent).read().decode()

        def turns():
            return [game["turn"] for game in json.loads(page("/en/progress/export/"))["games"]]

        assert holds(json.loads(page("/en/progress/export/")), learner["export"])
        assert re.search(r"\b2 of \d+ exercises solved", page("/en/progress/"))
        before = turns()
        for address, board in learner["games"].items():
            game = page(address)
            assert shown(game) == board
            target = unescape(re.search(r'hx-post="(.*?)"', game)[1])
            if buttons := re.findall(r'name="action" value="(.*?)"', game):
                page(target, {"action": buttons[-1]})
            else:
                plays = re.findall(r'name="play" value="(\w+/.*?)"', page(f"{target}&show=plays"))
                page(target, {"play": next(iter(plays), "")})
        # The finished game has led to a rematch.
        assert turns() == [*(turn + 1 for turn in before), 0]
        for address in learner["games"]:
            assert "begins part-way through" in page(f"{address}review/")
        assert "2 of" in page(learner["link"], {}, device=browser())
