"""Course and PO files other than our own: saved on Windows, or in a fourth language."""

import re
import shutil
import unicodedata
from html import unescape
from html.parser import HTMLParser
from urllib.error import HTTPError

import pytest

from tests.i18n.pseudo import GREEK, add_pseudo_language
from tests.servers import browser, serving
from tutorial.course import course
from tutorial.engine import ROTATIONS, VARIANTS
from tutorial.practice.themes import themes

#: Every exercise on a page gets a new one.
ATTEMPT = re.compile(r'name="attempt" value=".*?"')


@pytest.mark.slow
def test_files_saved_on_windows_give_the_same_pages(copy, site):
    for path in (*copy.glob("tutorial/course/**/*.md"), *copy.glob("locale/**/*.po")):
        decomposed = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
        path.write_text(decomposed, encoding="utf-8-sig", newline="\r\n")
    paths = ["rules/", "glossary/", "history/", *(f"learn/{slug}/" for slug in course().lessons)]
    with serving(copy / "data", cwd=copy) as windows:
        for path in (f"/{language}/{path}" for language in ("pt", "en") for path in paths):
            clean, saved = (
                ATTEMPT.sub("", browser().open(each + path).read().decode().replace(each, ""))
                for each in (site, windows)
            )
            assert saved == clean, path


#: The same in every language: names, file types, and the words of standard notation.
NAMES = {
    "tavola",
    "el",
    "xgid",
    "svg",
    "png",
    "gif",
    "utc",
    "bar",
    "off",
    "res",
    *VARIANTS,
    *ROTATIONS,
} - {"standard"}


class Words(HTMLParser):
    """All that is read or heard, but for what is marked as being in another language."""

    SAID = ("aria-label", "alt", "title", "placeholder", "data-definition", "data-copied")

    def __init__(self, page):
        super().__init__()
        self.found, self.foreign = [], []
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag in self.foreign or attrs.get("lang", "el") != "el":
            self.foreign.append(tag)
        self.found += [attrs.get(name) or "" for name in self.SAID]
        if attrs.get("name") == "description" or attrs.get("property") == "og:title":
            self.found.append(attrs["content"])
        if attrs.get("id") == "announcer":
            self.found += [value for name, value in attrs.items() if name.startswith("data-")]

    def handle_endtag(self, tag):
        if tag in self.foreign:
            self.foreign.pop()

    def handle_data(self, data):
        if not self.foreign:
            self.found.append(data)

    @property
    def english(self):
        return set(re.findall("[a-z]+(?:-[a-z]+)?", " ".join(self.found).lower())) - NAMES


@pytest.mark.slow
def test_a_fourth_language_needs_only_two_po_files(copy):
    for language in ("pt", "it"):
        shutil.rmtree(copy / "locale" / language)
    add_pseudo_language(copy, "el", GREEK)
    learner = browser()
    with serving(copy / "data", cwd=copy) as site:
        sitemap = learner.open(f"{site}/sitemap.xml").read().decode()
        visits = [(path, None) for path in re.findall(r"<loc>[^<]*?/el/(.*?)</loc>", sitemap)]
        visits += [(f"practice/{theme}/", None) for theme in themes()]
        visits += [
            (f"learn/{key}/?help=2", b"play=24/1&answer=1") for key in list(course().screens)[::5]
        ]
        visits += [(path, b"") for path in ("play/", "progress/link/")]
        visits += [(path, None) for path in OTHER_PAGES]
        visits += [("play/", b"opponent=invited"), ("import/", b"text=1")]
        game = learner.open(f"{site}/el/play/", b"opponent=friend").url.partition("/el/")[2]
        visits += [(game + page, None) for page in ("", "resign/", "remove/", "review/")]
        assert len(visits) > len(course().screens)
        for path, body in visits:
            try:
                page = learner.open(f"{site}/el/{path}", body).read().decode()
            except HTTPError as refusal:
                page = refusal.read().decode()
            assert '<html lang="el" dir="ltr">' in page, path
            assert Words(page).english == set(), unescape(path)


OTHER_PAGES = [
    *("play/", "progress/", "progress/erase/", "progress/join/1/", "review/", "test/", "daily/"),
    *(
        "search/?q=1",
        "search/?q=64",
        "offline/",
        "nowhere/",
        "puzzle/",
        "worksheet/",
        "projector/?lesson=cube&slide=2&reveal=1",
    ),
    *(
        "referee/?roll=3-1&play=8/4&score=4-2-5-crawford",
        "referee/?roll=3-1&show=expert",
        "referee/?paste=1",
    ),
    *("suggest/", "suggest/?next=/el/more/", "suggest/?q=1&sent=1"),
    *("run/", "streak/", "practice/best-play/", "practice/movers/"),
    "round/?kind=streak&puzzles=4HPwATDgc_ABMA.65&marks=0enter",
    "embed/?position=6|19&roll=3-1",
    "round/?kind=test&puzzles=4HPwATDgc_ABMA.65&marks=0enter",
    "play/00000000-0000-0000-0000-000000000000/",
]


def test_english_is_noticed():
    assert Words('<p title="Tray">δύο <i lang="en">two</i> Plakoto dice</p>').english == {
        "tray",
        "dice",
    }
