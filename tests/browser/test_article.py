"""A lesson played in place, on one long page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.learner import Learner
from tests.browser.test_board import AFTER_HIT, AT_START
from tutorial.course import course


def card(page, name):
    found = Learner(page, f"#{name}")
    found.root.locator(".stage").scroll_into_view_if_needed()
    expect(found.board.locator(".hit-area").first).to_be_visible()
    return found


def test_each_exercise_on_the_page_keeps_to_itself(learner, page):
    page.set_viewport_size({"width": 360, "height": 9000})
    learner.open("both-dice")
    first, strands, untouched = (
        card(page, name) for name in ("use-both", "do-not-strand", "one-order-only")
    )
    start = untouched.board.get_attribute("data-position")
    first.tap(13)
    strands.tap(8, 4)
    first.tap(7, 8, 7)
    for each in (first, strands):
        each.root.locator("[data-main]").click()
    first.sees_verdict("right")
    strands.sees_verdict("illegal", "must-play")
    untouched.sees_position(start)
    expect(untouched.verdict).to_have_count(0)
    expect(page.get_by_text("1 of 11 exercises solved")).to_be_visible()
    page.reload()
    strands.sees_verdict("illegal", "must-play")


def test_a_language_switch_keeps_the_place_and_the_half_made_turn(learner, page):
    learner.open("both-dice")
    strands = card(page, "do-not-strand")
    strands.tap(8, 4)
    strands.sees_position(AFTER_HIT)
    expect(page).to_have_url(re.compile("at-do-not-strand="))
    learner.switch_to("Português")
    expect(page).to_have_url(re.compile("/pt/learn/both-dice/"))
    strands.sees_position(AFTER_HIT)
    expect(strands.board).to_be_in_viewport(ratio=0.9)


def test_a_language_switch_keeps_the_place_of_someone_who_only_reads(learner, page):
    learner.open("both-dice")
    page.locator("#one-way-through").evaluate("card => card.scrollIntoView()")
    learner.switch_to("Italiano")
    expect(page).to_have_url(re.compile("/it/learn/both-dice/#one-way-through"))
    expect(page.locator("#one-way-through .stage")).to_be_in_viewport(ratio=0.9)


def test_scrolling_from_a_checker_scrolls_and_moves_nothing(learner, page):
    learner.open("both-dice")
    strands, touch = card(page, "do-not-strand"), page.context.new_cdp_session(page)
    before, (x, y) = page.evaluate("scrollY"), strands.centre(8)
    for kind, rise in (("Start", 0), *(("Move", 20 * n) for n in range(1, 9)), ("End", None)):
        points = [] if rise is None else [{"x": x, "y": y - rise}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    page.wait_for_function("before => scrollY > before + 50", arg=before)
    strands.sees_position(AT_START)
    expect(strands.root.locator(".hand *")).to_have_count(0)


def test_continue_leads_on_down_the_page(learner, page):
    page.emulate_media(reduced_motion="reduce")
    learner.open("both-dice?at-do-not-strand=play%3D24/20+8/2")
    card(page, "do-not-strand").root.get_by_role("link", name="Continue").click()
    expect(page.locator("#doubles-cut-short .prompt.ask")).to_be_in_viewport()


@pytest.mark.parametrize("width", [360, 1280])
def test_the_longest_lesson_weighs_less_than_100_kb(learner, page, width):
    def size(slug):
        return int(page.request.get(f"/pt/learn/{slug}/").headers["content-length"])

    page.set_viewport_size({"width": width, "height": 800})
    learner.open(max(course().lessons, key=size), "pt")
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map(each => each.transferSize ?? 0)")
    assert 50_000 < sum(sizes) < 100_000
