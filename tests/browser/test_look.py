"""Accessibility, fit and weight."""

from urllib.parse import urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.engine.test_rules import FAULTS
from tutorial.course import course
from tutorial.practice.bank import entries

PAGES = [
    "",
    "learn/",
    "learn/bearing-off/",
    "rules/",
    "play-tonight/",
    "learn/both-dice/do-not-strand/?play=8/4",
    "learn/entering/come-back-in/?help=3",
    "learn/hitting/first-hit/?play=13/8",
    "learn/the-board/home-board/?answer=1+2+3+4+5+6",
    "learn/setting-up/whole-set-up/",
    "learn/doubles/how-far/?answer=10",
    "learn/first-roll/cocked-dice/",
    "learn/common-mistakes/off-too-early/?answer=legal",
    "practice/",
    "puzzle/?position=24+8+1:13+|+19:11+18:2+14:2&roll=6-4&play=8/4&level=2",
    "test/",
    "round/?kind=test&puzzles=4HPwATDgc_ABMA.65~4HPwATDgc_ABMA.31&marks=0open-point.1must-play",
    "run/",
    "streak/",
    "daily/?solved=first-try",
    "practice/movers/",
    "round/?kind=streak&puzzles=4HPwATDgc_ABMA.65&marks=0open-point",
    "progress/",
    "glossary/",
    "search/?q=bar",
    "search/?q=zzz",
    "questions/#exact-number",
    "offline/",
    "rules/summary/",
    "learn/shots/",
    "learn/crawford/holland/?answer=yes",
    "puzzle/?position=18+|+12&ask=shots&answer=11",
    "learn/acey-deucey/bar-before-reserve/?steps=res/22",
    "learn/fevga/prime-on-trial/",
    "referee/",
    "play/?variant=fevga",
    "import/",
    "about/",
    "suggest/?next=/en/learn/moving/first-move/",
    "rules/summary/?with=en",
    "rules/summary/?with=it",
    "play-tonight/?with=en",
    "play/?opponent=friend",
    "referee/?roll=6-5&play=24/13",
    "embed/?position=4HPwATDgc/ABMA&roll=3-1",
    "projector/?lesson=plakoto&exercise=both-mothers",
    "worksheet/?theme=referee",
    "learn/both-dice/do-not-strand/?play=8/4&why=2",
    "learn/both-dice/do-not-strand/?play=24/20+8/2",
    "complete/hitting/",
    "?play=24/19+13/10",
    "more/",
    "teach/",
    "learn/hitting/a-hit/?step=3",
    "learn/entering/back-from-the-bar/?step=2",
    "learn/first-roll/?at-who-starts=answer%3Dme",
    "quick/game/",
    "quick/game/?plays=5/off+2/off&their-turn=1",
    "quick/end/",
    "placement/?marks=1",
    "placement/?marks=1011101111",
]
SIDEWAYS = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, summary, [role=button]")]
    .filter(each => each.checkVisibility({contentVisibilityAuto: true}) && !each.matches(".skip"))
    .map(each => [each.outerHTML.slice(0, 80), each.getBoundingClientRect()])
    .filter(([, box]) => Math.min(box.width, box.height) < 24)"""


@pytest.mark.parametrize(
    ("language", "scheme", "width", "paths"),
    [
        ("en", "light", 1280, PAGES[::2]),
        ("it", "light", 360, PAGES[1::2]),
        ("pt", "dark", 360, PAGES[::2]),
        ("pt", "dark", 1280, PAGES[1::2]),
    ],
)
def test_no_axe_violation(learner, page, language, scheme, width, paths):
    """Every page is seen in both themes and at both widths."""
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.set_viewport_size({"width": width, "height": 800})
    for path in paths:
        page.goto(f"/{language}/{path}")
        results = Axe().run(page)
        assert results.violations_count == 0, f"{path}\n{results.generate_report()}"


def test_a_returning_learner_s_pages_are_as_sound(learner, page, language):
    page.emulate_media(color_scheme="dark" if language == "it" else "light")
    first, second = (
        f"/{language}/puzzle/?{urlencode(e.puzzle.fields)}" for e in entries("entry")[:2]
    )
    page.request.post(first, form={"play": entries("entry")[0].puzzle.exercise().solution})
    page.request.post(second, form={"note": "1", "tripped": "enter"})
    for path in ("", "practice/?level=1", "progress/"):
        page.goto(f"/{language}/{path}")
        expect(page.locator(".graph")).to_be_visible()
        results = Axe().run(page)
        assert results.violations_count == 0, f"{path}\n{results.generate_report()}"
        assert page.evaluate(SMALL_TARGETS) == [], path
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert page.evaluate(SIDEWAYS) == 0, f"{path} at 200%"


def test_targets_are_large_and_nothing_scrolls_sideways(learner, page, language):
    for path in PAGES:
        page.goto(f"/{language}/{path}")
        assert page.evaluate(SMALL_TARGETS) == [], path
        assert page.evaluate(SIDEWAYS) == 0, path
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert page.evaluate(SIDEWAYS) == 0, f"{path} at 200%"


def fits(page, selector):
    """Whether all of it is on the screen, with nothing over it and nothing to scroll."""
    return page.locator(selector).evaluate(
        """part => {
            const {top, bottom, left, width} = part.getBoundingClientRect();
            const isOnTop = part.contains(document.elementFromPoint(left + width / 2, bottom - 2));
            return top >= 0 && bottom <= innerHeight + 0.5 && isOnTop;
        }"""
    )


def test_the_board_the_verdict_and_the_main_button_fit_a_small_phone(learner, page, language):
    page.emulate_media(reduced_motion="reduce")
    for board, roll, play, *_ in FAULTS.values():
        variant, _, position = board.rpartition("; ")
        query = {"position": position, "variant": variant, "roll": roll, "play": play}
        page.goto(f"/{language}/embed/?{urlencode(query)}")
        parts = ("#exercise .board", ".feedback .said", "[data-main]")
        assert [part for part in parts if not fits(page, part)] == [], query


def test_every_question_fits_a_small_phone_with_its_board_and_buttons(learner, page, language):
    page.emulate_media(reduced_motion="reduce")
    panels = {
        key: page.request.get(f"/{language}/learn/{key}/", headers={"HX-Request": "true"}).text()
        for key in course().screens
    }
    learner.open("both-dice/do-not-strand", language)
    too_tall = page.evaluate(
        """panels => Object.keys(panels).filter(key => {
            document.querySelector("#exercise").outerHTML = panels[key];
            document.querySelector(".typing")?.removeAttribute("open");
            return document.querySelector(".controls").previousElementSibling
                .getBoundingClientRect().bottom > document.querySelector(".controls")
                .getBoundingClientRect().top + 1;
        })""",
        panels,
    )
    assert too_tall == []


@pytest.mark.parametrize("size", [(360, 560), (390, 780), (640, 360), (1280, 800)])
def test_the_board_never_moves(learner, page, size, language):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    learner.open("both-dice/do-not-strand", language)
    before = learner.board.bounding_box()
    learner.tap(8, 4)
    for button, shown in (("#done", "[data-verdict]"), ("#show-why", ".feedback.hint")):
        page.locator(button).click()
        expect(page.locator(shown)).to_be_visible()
        assert learner.board.bounding_box() == before
        expect(page.locator("[data-main]")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [(360, 560), (390, 780), (412, 915)])
@pytest.mark.parametrize("key", ["both-dice/do-not-strand", "first-roll/who-starts"])
def test_the_board_is_no_smaller_with_the_phone_on_its_side(learner, page, size, key):
    widths = []
    for width, height in (size, size[::-1]):
        page.set_viewport_size({"width": width, "height": height})
        learner.open(key)
        assert fits(page, "#exercise .board")
        widths.append(learner.board.bounding_box()["width"])
    assert widths[1] >= widths[0]


def test_the_card_for_a_real_board_fits_a_small_phone(learner, page, language):
    page.goto(f"/{language}/play-tonight/")
    card = page.locator(".tonight").bounding_box()
    assert card["y"] + card["height"] <= 560


def test_an_exercise_page_weighs_at_most_60_kb(learner, page):
    learner.open("both-dice/do-not-strand", "pt")
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map(each => each.transferSize ?? 0)")
    assert 20_000 < sum(sizes) <= 60_000
