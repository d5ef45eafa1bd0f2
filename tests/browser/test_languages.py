"""Two languages on paper, a correction by touch, and a language that runs from right to left."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.test_look import SIDEWAYS, fits
from tests.browser.test_two_players import is_sound
from tests.i18n.pseudo import HEBREW, add_pseudo_language
from tests.servers import serving

#: Where each word and place is on the board, as a share of its width.
BOARD = """board => {
    const {left, width} = board.getBoundingClientRect();
    return [...board.querySelectorAll(".hit-area, text")].map(part => {
        const box = part.getBoundingClientRect();
        const x = part.matches(".name") ? box.left : box.left + box.width / 2;
        return part.matches(".name, .hit-area") || /^\\d+$/.test(part.textContent)
            ? Math.round(50 * (x - left) / width) : null;
    });
}"""
OVERLAPS = """() => {
    const parts = document.querySelectorAll(
        ".masthead > :is(a, div, details), .workspace .menu, .stage .board, .task, .controls");
    const boxes = [...parts].map(part => [part.className, part.getBoundingClientRect()]);
    const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 1;
    return boxes.flatMap(([one, a], n) => boxes.slice(n + 1)
        .filter(([, b]) => shared(a, b, "left", "right") && shared(a, b, "top", "bottom"))
        .map(([other]) => [one, other]));
}"""


def test_a_right_to_left_language_turns_the_page_but_not_the_board(learner, page, copy):
    for language in ("pt", "it"):
        shutil.rmtree(copy / "locale" / language)
    add_pseudo_language(copy, "he", HEBREW)
    page.emulate_media(reduced_motion="reduce")
    exercise = "learn/both-dice/do-not-strand/"
    with serving(copy / "data", cwd=copy) as site:
        for width, height in ((360, 560), (1280, 800), (740, 360)):
            page.set_viewport_size({"width": width, "height": height})
            boards = []
            for language in ("en", "he"):
                page.goto(f"{site}/{language}/referee/?roll=3-1")
                boards.append(learner.board.evaluate(BOARD))
            assert boards[0] == boards[1]
            expect(page.locator("html")).to_have_attribute("dir", "rtl")
            for path in ("", "learn/", "rules/summary/?with=en", "play/", "practice/", exercise):
                page.goto(f"{site}/he/{path}")
                assert (page.evaluate(SIDEWAYS), page.evaluate(OVERLAPS)) == (0, []), (path, width)
            assert (
                page.locator(".close").bounding_box()["x"]
                > page.locator(".menu").bounding_box()["x"]
            )
            learner.tap(24, 20, 8, 2)
            page.locator("[data-main]").click()
            learner.sees_verdict("right")
            assert fits(page, "#exercise .board")


@pytest.mark.parametrize("path", ["rules/summary/", "play-tonight/"])
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_two_languages_print_side_by_side_on_one_page(learner, page, path, paper):
    page.goto(f"/pt/{path}?with=it")
    page.emulate_media(media="print")
    own, twin = (each.bounding_box() for each in page.locator("li.both > span").all()[:2])
    assert (own["y"], own["x"] + own["width"] < twin["x"]) == (twin["y"], True)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1


def test_a_term_shows_its_other_names_where_it_is_tapped(learner, page):
    page.goto("/it/learn/hitting/")
    page.locator(".term[href$='#blot']").first.tap()
    expect(page.get_by_role("tooltip").locator("[lang=pt]")).to_contain_text("peça descoberta")


def test_the_verdict_on_the_screen_can_be_corrected(learner, page):
    learner.open("both-dice/do-not-strand", "pt")
    learner.tap(8, 4)
    page.locator("[data-main]").click()
    learner.sees_verdict("illegal")
    said = page.locator(".said").inner_text()[:40]
    learner.choose_from_menu("Sugerir uma correção")
    page.get_by_role("link", name=said).click()
    is_sound(page)
    page.locator("#text").fill("Assim não vale.")
    learner.press("Enviar a correção")
    page.get_by_role("link", name="Voltar à página").click()
    learner.sees_verdict("illegal")
