"""Seeded odd values, sent to every route."""

import re
from html.parser import HTMLParser
from random import Random
from urllib.parse import quote, urlencode, urlsplit
from xml.etree import ElementTree

import pytest
from django.urls import URLResolver, get_resolver

from tutorial.i18n.entries import entries

pytestmark = pytest.mark.django_db

MARKUP = "\"'><zq zq=1>"
ODD = [
    *(
        MARKUP,
        "</textarea></title><zq>",
        "x\r\nZq: 1",
        "{{ zq }}",
        "%(zq)s %s",
        "\x00",
        "\u202e",
        "😀",
    ),
    *(
        "//zq.invalid/",
        "/\\zq.invalid",
        "https://zq.invalid",
        "javascript:zq",
        "../..",
        "%",
        "~",
        ".",
    ),
    *(
        "",
        " ",
        "|",
        "-1",
        "0",
        "1.5",
        "²",
        "٣",
        "9" * 30,
        "9" * 5000,
        "a" * 3000,
        "1/" * 90,
        "res/res",
    ),
]
#: Odd values get farthest among good ones.
GOOD = {
    "position": [
        "24 8 1:13 | 19:11 18:2 14:2",
        "4HPwATDgc/ABMA:QYnqAEAAEAAE",
        "bar 1 | ",
        " | 3",
        "res 2 | res",
    ],
    "paste": ["XGID=-b----E-C---eE---c-e----B-:1:1:-1:52:2:4:0:7:10", "?position=6|&roll=9"],
    "variant": ["standard", "plakoto", "fevga", "acey-deucey", "tavli"],
    "roll": ["6-4", "2-1", "3-3"],
    "play": ["8/4", "24/20 8/2", "bar/off", "0/25", "res/22"],
    "steps": ["8/4", "24/18", "6", "25/0 0/6", "8/8", "3/res"],
    "shown": ["8/4", "pass", "0/25", "bar/bar", "9/3", "3/res"],
    "answer": ["legal", "8", "yes"],
    "ask": ["score", "double", "pass", "take", "pips", "shots", "movers"],
    "goal": ["hit", "safe", "wall", "win", "pin", "off-one", "hold-one-more", "best-0000"],
    "cube": ["2-mine", "4", "32768-theirs", "65536-mine"],
    "score": ["4-2-5-crawford", "17-0", "0-0-1", "0-0-40000"],
    "options": ["jacoby"],
    "side": ["dark"],
    "home": ["left"],
    "width": ["100"],
    "edit": ["move", "mine", "theirs", "remove"],
    "show": ["plays", "expert", "better"],
    "puzzles": ["4HPwATDgc_ABMA.65~4HPwATDgc_ABMA.pips", "fevga:AAAB_z8I4P8H.61.24-23"],
    "kind": ["test", "set", "run", "streak", "review"],
    "before": ["6 | 19~24:2 | 1", " | "],
    "set-cube": ["2-mine", "1"],
    **{
        f"set-{name}": ["1", "0", "5"]
        for name in ("length", "mine", "theirs", "crawford", "jacoby")
    },
    "answers": ["24/13~167", "pass"],
    "due": ["enter.enter", "step.otter"],
    "day": ["2026-01-01", "0001-01-01", "9999-12-31"],
    "solved": ["first-try"],
    "clock": ["-840", "330"],
    "from": ["worksheet"],
    "marks": ["0step", "1acey-roll", "101", "0,1enter", "1", "1110111011"],
    "plays": ["5/off 2/off", "5/off 2/off~bar/19 19/15"],
    "at-do-not-strand": ["play=8/4", "steps=24/18&help=9"],
    "at-try-the-other-order": ["step=3"],
    "slot": ["do-not-strand"],
    "step": ["2", "99"],
    "their-turn": ["1"],
    "theme": ["mixed", "fevga"],
    "lesson": ["moving"],
    "turn": ["0", "1", "theirs"],
    "action": ["roll", "next", "double", "rematch", "accept"],
    "opponent": ["friend", "invited"],
    "text": ["1 point match\nGame 1\na : 0  b : 0\n1) 31: 8/5 6/5   64: 24/1\n2) 21: ????"],
    **{name: ["1", "2"] for name in ("game", "at", "refused", "points", "whole")},
    **{name: ["Ana"] for name in ("name", "friend", "claim")},
    "stakes": ["money", "3"],
    "next": ["/en/", "/pt/referee/?roll=3-1&play=8/4", "/en/suggest/?next=/en/", "/en/run/"],
    "with": ["pt", "it-IT", "en"],
    "entry": [next(iter(entries("en")))],
    "lang": ["pt"],
    "rule": ["enter"],
    **{
        name: ["1"]
        for name in ("help", "undo", "level", "page", "slide", "reveal", "begun", "trays", "unsure")
    },
    **{name: ["1", "2"] for name in ("see", "number", "sitting", "missed", "guessed", "new")},
    **{name: ["x"] for name in ("q", "attempt", "tripped", "path", "exercise", "done", "still")},
}
PARTS = {
    "lesson": "both-dice",
    "exercise": "do-not-strand",
    "demo": "try-the-other-order",
    "step": "2",
    "theme": "entry",
    "code": "pt",
    "side": "left",
    "choice": "off",
}
#: The routes that read a position get more tries.
TRIES = {
    "referee": 250,
    "puzzle": 250,
    "round": 250,
    "projector": 120,
    "judge": 120,
    "svg": 120,
    "analysis": 20,
    "game_id": 80,
}


def routes(resolver=None, prefix="/"):
    for each in (resolver or get_resolver()).url_patterns:
        if isinstance(each, URLResolver):
            yield from routes(each, "/en/")
        else:
            yield prefix + str(each.pattern)


class Tags(HTMLParser):
    def handle_starttag(self, tag, attrs):
        assert "zq" not in (tag, *dict(attrs))
        for name, value in attrs:
            if name in ("href", "src", "action"):
                assert_on_the_site(value)


def assert_on_the_site(address):
    parts = urlsplit(address.replace("\\", "/"))
    assert (parts.scheme, parts.netloc) in (("", ""), ("http", "testserver")), address


def check(response):
    assert response.status_code < 500
    assert "Zq" not in response
    for header in ("Location", "HX-Replace-Url"):
        assert_on_the_site(response.get(header, ""))
    kind = response["Content-Type"].partition(";")[0]
    if kind == "text/html":
        Tags().feed(re.sub("<svg.*?</svg>", lambda svg: svg[0] * ("zq" in svg[0]), response.text))
    elif kind == "application/json":
        assert isinstance(response.json(), dict)
    elif kind == "image/svg+xml":
        assert "zq" not in ElementTree.tostring(ElementTree.fromstring(response.content)).decode()
    else:
        assert response["X-Content-Type-Options"] == "nosniff"


def fields(random):
    chosen = {
        name: values[0]
        for name, values in GOOD.items()
        if name in ("position", "roll", "width", "kind")
    }
    for name in random.sample(list(GOOD), random.choice([3, 8, 16])):
        chosen[name] = random.choice(GOOD[name])
    for name in random.sample(list(chosen), random.choice([0, 1, 1, 3])):
        chosen[name] = random.choice(ODD)
    return chosen


@pytest.mark.parametrize("route", list(routes()))
def test_no_value_breaks_a_route_or_turns_into_markup(client, route, monkeypatch):
    monkeypatch.setattr("tutorial.web.play.review.analyst.ask", lambda *_: None)
    random = Random(route)
    parts = PARTS | {"token": "x", "game_id": client.post("/en/play/").url.split("/")[-2]}

    def part(found):
        return quote(random.choice(ODD)) if random.random() < 0.1 else parts[found[1]]

    tries = next(
        (count for name, count in TRIES.items() if name in route), 4 if "sitemap" in route else 20
    )
    for _ in range(tries):
        address = re.sub(r"<\w+:(\w+)>", part, route) + "?" + urlencode(fields(random))
        headers = {"HX-Request": "true"} if random.random() < 0.3 else {}
        if random.random() < 0.1:
            client.cookies[random.choice(["home", "language"])] = quote(random.choice(ODD))
        if random.random() < 0.3:
            response = client.post(address, fields(random), headers=headers)
        else:
            response = client.get(address, headers=headers)
        check(response)


def test_the_check_notices_markup():
    with pytest.raises(AssertionError):
        Tags().feed(f'<input value="{MARKUP}">')
