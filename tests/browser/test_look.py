"""Accessibility, fit and weight."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.template.loader import render_to_string

from tests.engine.test_rules import FAULTS, turn_of
from tutorial.course import course
from tutorial.wording.explanations import explain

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
    "progress/",
    "glossary/",
    "search/?q=bar",
    "rules/summary/",
    "learn/shots/",
    "learn/crawford/holland/?answer=yes",
    "puzzle/?position=18+|+12&ask=shots&answer=11",
    "learn/acey-deucey/bar-before-reserve/?steps=res/22",
    "learn/fevga/prime-on-trial/",
    "referee/",
    "play/?variant=fevga",
    "referee/?roll=6-5&play=24/13",
    "embed/?position=4HPwATDgc/ABMA&roll=3-1",
    "projector/?lesson=plakoto&exercise=both-mothers",
    "worksheet/?theme=referee",
]
SIDEWAYS = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, summary, [role=button]")]
    .filter(each => each.checkVisibility() && !each.matches(".skip"))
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


def test_targets_are_large_and_nothing_scrolls_sideways(learner, page, language):
    for path in PAGES:
        page.goto(f"/{language}/{path}")
        assert page.evaluate(SMALL_TARGETS) == [], path
        assert page.evaluate(SIDEWAYS) == 0, path
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert page.evaluate(SIDEWAYS) == 0, f"{path} at 200%"


def test_every_task_and_the_longest_verdict_fit_a_small_phone_with_done(learner, page, language):
    """Each text goes into the real panel, which must not have to grow."""
    screens = [screen for screen in course().screens.values() if screen.exercise.is_tapped]
    tasks = [
        render_to_string("common/_standing.html", {"standing": screen.standing})
        + f'{screen.teaching[0].html}<p class="prompt">{screen.exercise.prompt}</p>'
        for screen in screens
    ]
    verdicts = [explain(turn_of(*row[:2]).judge(row[2]).fault) for row in FAULTS.values()]
    learner.open("both-dice/do-not-strand?play=8/4", language)
    too_tall = page.evaluate(
        """([tasks, verdicts]) => {
            const overflows = () =>
                document.querySelector(".panel").getBoundingClientRect().bottom >
                document.querySelector(".controls").getBoundingClientRect().top + 0.5;
            const task = document.querySelector(".task");
            const sentence = document.querySelector(".feedback p strong").nextSibling;
            const found = tasks.filter(html => ((task.innerHTML = html), overflows()));
            task.innerHTML = "";
            const say = text => (sentence.data = ` ${text}`);
            return found.concat(verdicts.filter(text => (say(text), overflows())));
        }""",
        [tasks, verdicts],
    )
    assert too_tall == []
    for part in ("#exercise .board", "#done"):
        box = page.locator(part).bounding_box()
        assert 0 <= box["y"] < box["y"] + box["height"] <= 560


@pytest.mark.parametrize("size", [(360, 560), (1280, 800)])
def test_nothing_shifts_when_feedback_arrives(learner, page, size, language):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    learner.open("both-dice/do-not-strand", language)
    parts = [page.locator(part) for part in ("#exercise .board .frame", "#done", "#undo", "#typed")]
    before = [part.bounding_box() for part in parts]
    learner.tap(8, 4)
    page.locator("#done").click()
    learner.sees_verdict("illegal")
    assert [part.bounding_box() for part in parts] == before


def test_the_card_for_a_real_board_fits_a_small_phone(learner, page, language):
    page.goto(f"/{language}/play-tonight/")
    card = page.locator(".tonight").bounding_box()
    assert card["y"] + card["height"] <= 560


def test_an_exercise_page_weighs_at_most_60_kb(learner, page):
    learner.open("both-dice/do-not-strand", "pt")
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map(each => each.transferSize ?? 0)")
    assert 20_000 < sum(sizes) <= 60_000
