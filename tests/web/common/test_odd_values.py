"""Seeded odd values, sent to every route."""

import re
from html.parser import HTMLParser
from random import Random
from urllib.parse import quote, urlencode, urlsplit
from xml.etree import ElementTree

import pytest
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import QueryDict
from django.test import Client
from django.urls import URLResolver, get_resolver

from tests.engine.test_match_files import TWO_GAMES
from tests.web.play.playing import Player
from tutorial.i18n.entries import entries
from tutorial.progress.models import SavedGame, Sitting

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
    **{name: ["Ana"] for name in ("name", "friend")},
    "claim": ["c" * 43],
    "offer": ["double", "beaver"],
    "limit": ["64"],
    "p": ["1"],
    "unkept": ["resignation"],
    "why": ["1", "3"],
    "judged": ["8/4"],
    **{name: ["1"] for name in ("card", "checked", "earned", "helped", "note", "sent", "share")},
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
COOKIES = ("home", "language", "dots", "clock")
IN_AN_EXERCISE = (
    *("steps", "play", "answer", "judged", "help", "why", "undo", "tripped", "helped"),
    *("earned", "missed", "note", "attempt", "slot", "still", "home", "show", "page", "number"),
)
IN_A_GAME = ("turn", "action", "points", "claim", "name")
IN_A_REVIEW = ("game", "at", "refused", "side", "show", "whole")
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


@pytest.fixture(autouse=True)
def _no_analysis(monkeypatch):
    monkeypatch.setattr("tutorial.web.play.review.analyst.ask", lambda *_: None)


@pytest.fixture
def asked(monkeypatch):
    """The names that the site looks for in addresses and forms."""
    names = set()

    class Copy(dict):
        def __ror__(self, other):
            return Copy({**other, **self})

    def watch(kind, method):
        original = getattr(kind, method)

        def watched(self, name, *rest, **options):
            names.add(name)
            return original(self, name, *rest, **options)

        monkeypatch.setattr(kind, method, watched)

    for method in ("__getitem__", "__contains__", "get"):
        watch(QueryDict, method)
        watch(Copy, method)
    watch(QueryDict, "getlist")
    monkeypatch.setattr(QueryDict, "dict", lambda self: Copy(self.items()))
    return names


def game_id(address):
    return address.split("/")[3]


@pytest.mark.parametrize("route", list(routes()))
@pytest.mark.slow
def test_no_value_breaks_a_route_or_turns_into_markup(client, route):
    random = Random(route)
    parts = PARTS | {"token": "x", "game_id": game_id(client.post("/en/play/").url)}

    def part(found):
        return quote(random.choice(ODD)) if random.random() < 0.1 else parts[found[1]]

    tries = next(
        (count for name, count in TRIES.items() if name in route), 4 if "sitemap" in route else 20
    )
    for _ in range(tries):
        address = re.sub(r"<\w+:(\w+)>", part, route) + "?" + urlencode(fields(random))
        headers = {"HX-Request": "true"} if random.random() < 0.3 else {}
        if random.random() < 0.1:
            client.cookies[random.choice(COOKIES)] = quote(random.choice(ODD))
        if random.random() < 0.3:
            response = client.post(address, fields(random), headers=headers)
        else:
            response = client.get(address, headers=headers)
        check(response)


@pytest.mark.parametrize("route", list(routes()))
def test_each_route_is_reached_and_reads_no_parameter_that_is_not_tried(client, route, asked):
    game = game_id(a_game(client, "invited"))
    client.post("/en/progress/link/")
    token = re.search(r"/join/([\w-]+)/", client.get("/en/progress/link/").text)[1]
    parts = PARTS | {"token": token, "game_id": game}
    address = re.sub(r"<\w+:(\w+)>", lambda found: parts[found[1]], route)
    query = {name: GOOD[name][0] for name in ("position", "roll", "width", "kind", "puzzles")}
    asked.clear()
    statuses = {
        send(f"{address}?{urlencode(query)}").status_code for send in (client.get, client.post)
    }
    assert min(statuses) < 400
    # Each exercise of a lesson has an `at-` of its own, and two of them are tried.
    assert {name for name in asked if not name.startswith("at-")} <= set(GOOD)


def a_game(client, kind):
    """Its address. Unless it waits for a guest, it has a past."""
    if kind == "imported":
        return client.post("/en/import/", {"text": TWO_GAMES}).url.removesuffix("review/")
    if kind == "another's":
        return Client().post("/en/play/", {"opponent": "invited"}).url
    if kind == "awaited":
        return client.post("/en/play/", {"opponent": "invited"}).url
    address = client.post(
        "/en/play/", {"opponent": "invited" if kind == "invited" else "friend", "stakes": "3"}
    ).url
    if kind == "invited":
        Client().post(address, {"claim": GOOD["claim"][0]})
    else:
        player = Player(client, address).sit_at(GOOD["position"][0], "6-4")
        player.send(play="8/4")
        if kind == "friend":
            player.send(play="24/20 8/2")
    return address


def odd_requests(client, random, address, query, names):
    """Every name gets odd values in a GET and in a POST, beside what `query` gives."""
    for name in names:
        for is_a_post in (False, True):
            cache.clear()
            sent = {each: random.choice(GOOD[each]) for each in random.sample(names, 3)}
            sent[name] = random.choice(ODD)
            headers = {"HX-Request": "true"} if random.random() < 0.5 else {}
            target = f"{address}?{urlencode(sent | query() | {name: sent[name]})}"
            send = client.post if is_a_post else client.get
            check(send(target, sent if is_a_post else None, headers=headers))


@pytest.mark.parametrize(
    "kind", ["moving", "friend", "invited", "awaited", "another's", "imported"]
)
@pytest.mark.parametrize("route", [each for each in routes() if "game_id" in each])
def test_no_value_breaks_a_stored_game(client, route, kind, monkeypatch):
    monkeypatch.setattr("tutorial.web.play.views.DICE", Random(1))
    game, random = game_id(a_game(client, kind)), Random(route + kind)
    address = route.replace("<uuid:game_id>", game)

    def current_turn():
        """With any other, the page reads no further."""
        return SavedGame.objects.filter(id=game).values("turn").first() or {}

    names = IN_A_REVIEW + IN_AN_EXERCISE if "review" in route else IN_A_GAME
    if route.endswith(">/"):
        names = IN_A_GAME + IN_AN_EXERCISE
    odd_requests(
        client, random, address, current_turn, IN_A_REVIEW if "analysis" in route else names
    )


@pytest.mark.parametrize("kind", ["run", "streak", "test", "set"])
def test_no_value_breaks_a_stored_round(client, kind):
    query = {"kind": kind, "sitting": "a" * 12, "begun": "1", "puzzles": "4HPwATDgc_ABMA.65"}
    client.post(f"/en/round/?{urlencode(query)}", {"play": "24/19"})
    assert Sitting.objects.count() == 1
    names = (*query, "marks", "answers", "due", "see", "share", *IN_AN_EXERCISE)
    odd_requests(client, Random(kind), "/en/round/", lambda: query, names)
    check(client.get(f"/en/{kind}/", follow=True))


def test_no_value_breaks_a_match_file_or_a_correction(client):
    for value in ODD:
        for text in (value, TWO_GAMES.replace("Ana", value), TWO_GAMES.replace("8/5", value)):
            sent = {"file": SimpleUploadedFile("a.mat", text.encode()), "claim": value}
            check(client.post("/en/import/", sent, follow=True))
        check(client.post(f"/en/suggest/?entry={GOOD['entry'][0]}", {"text": value}, follow=True))
        cache.clear()


@pytest.mark.parametrize("route", [each for each in routes() if each.startswith("/en/")])
def test_no_page_breaks_the_list_of_its_sentences(client, route):
    """That list calls the page's own view, with parameters from inside `next`."""
    parts = PARTS | {"token": "x", "game_id": game_id(client.post("/en/play/").url)}
    page = re.sub(r"<\w+:(\w+)>", lambda found: parts[found[1]], route)
    check(client.get("/en/suggest/", {"next": f"{page}?{urlencode(fields(Random(route)))}"}))


def test_the_check_notices_markup():
    with pytest.raises(AssertionError):
        Tags().feed(f'<input value="{MARKUP}">')
