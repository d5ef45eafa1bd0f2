"""The page asks about a move before it is made: where the dice reach, and where a finger lands."""

import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.test_board import AFTER_HIT, AT_START, STRAND
from tests.browser.test_haste import hold_back
from tests.browser.test_mistakes_are_kept import wait_for_answers

STEPS = re.compile("steps=")


def steps_asked(page):
    """A list that grows with each request for a step."""
    asked = []
    page.on(
        "request", lambda sent: asked.extend(parse_qs(urlsplit(sent.url).query).get("steps", []))
    )
    return asked


def hold(learner, origin, target):
    """Picks a checker up, and waits until the answer about `target` has come."""
    with learner.page.expect_response(re.compile(f"steps={origin}%2F{target}")) as answer:
        learner.tap(origin)
    answer.value.finished()


def test_a_verdict_that_was_asked_for_ahead_needs_no_other_request(learner, page):
    learner.open(STRAND)
    asked = steps_asked(page)
    hold(learner, 24, 18)
    expect(learner.verdict).to_have_count(0)
    learner.tap(18)
    learner.sees_verdict("illegal", "open-point")
    expect(learner.announcement).to_contain_text("Point 18 is blocked")
    assert sorted(asked) == ["24/14", "24/18", "24/20"]
    wait_for_answers(page, 1)
    page.reload()
    learner.sees_verdict("illegal", "open-point")


def test_any_move_is_asked_about_as_the_finger_lands_and_judged_as_it_lifts(learner, page):
    learner.open(STRAND)
    hold(learner, 24, 18)
    asked = steps_asked(page)
    with learner.finger_on(23):
        page.wait_for_function("() => performance.getEntries().some(e => /24%2F23/.test(e.name))")
        expect(learner.verdict).to_have_count(0)
    learner.sees_verdict("illegal", "step")
    assert asked.count("24/23") == 1


def test_a_press_that_slides_off_its_place_makes_no_move(learner, page):
    learner.open(STRAND)
    learner.tap(24)
    page.mouse.move(*learner.centre(23))
    with page.expect_response(re.compile("steps=24%2F23")):
        page.mouse.down()
    page.mouse.move(*learner.centre(16))
    page.mouse.up()
    learner.tap(20, 8, 2)
    learner.press("Done")
    learner.sees_verdict("right")
    (stored,) = page.request.get("/en/progress/export/").json()["answers"]
    assert stored["broken"] == []


def test_a_move_that_was_only_asked_about_is_no_mistake(learner, page):
    learner.open(STRAND)
    hold(learner, 24, 18)
    learner.tap(20, 8, 2)
    learner.press("Done")
    learner.sees_verdict("right")
    (stored,) = page.request.get("/en/progress/export/").json()["answers"]
    assert (stored["verdict"], stored["broken"]) == ("right", [])


def test_taps_wait_in_order_for_an_answer_that_is_on_its_way(learner, page):
    learner.open(STRAND)
    asked, release = steps_asked(page), hold_back(page, STEPS)
    with page.expect_request(re.compile("steps=24%2F20")):
        learner.tap(24)
    learner.tap(20, 8, 2)
    learner.press("Done")
    learner.sees_position(AT_START)
    release()
    learner.sees_verdict("right")
    assert asked.count("24/20") == 1


def test_an_answer_that_comes_after_the_checker_has_set_out_waits_for_no_timer(learner, page):
    learner.open(STRAND)
    release = hold_back(page, STEPS)
    learner.tap(24)
    expect(learner.board.locator("[aria-pressed=true]")).to_have_count(1)
    page.evaluate("() => { setTimeout = () => 0 }")
    learner.tap(23)
    page.evaluate("new Promise(requestAnimationFrame)")
    release()
    learner.sees_verdict("illegal", "step")


def test_a_tap_asks_again_if_its_answer_was_lost(learner, page):
    learner.open(STRAND)
    page.route(re.compile("steps=8%2F4"), lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        learner.tap(8)
    learner.tap(4)
    learner.sees_position(AFTER_HIT)
    expect(page.locator(".failure")).to_be_hidden()
    learner.errors.clear()  # The browser logs the failure that was staged.


def test_a_move_is_kept_if_the_line_stays_down(learner, page):
    learner.open(STRAND)
    page.route(STEPS, lambda route: route.abort())
    with page.expect_event("requestfailed"):
        learner.tap(8)
    learner.tap(4)
    expect(page.locator(".failure")).to_be_visible()
    page.unroute(STEPS)
    learner.press("Send again")
    learner.sees_position(AFTER_HIT)
    learner.errors.clear()


def test_an_answer_from_before_a_hint_is_not_used_after_it(learner, page):
    learner.open(STRAND)
    hold(learner, 8, 4)
    learner.press("Hint")
    learner.tap(8, 4)
    learner.sees_position(AFTER_HIT)
    expect(page).to_have_url(re.compile("help"))


def test_a_browser_that_saves_data_asks_only_about_the_move_that_is_made(learner, page):
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")
    page.clock.install()
    learner.open(STRAND)
    asked = steps_asked(page)
    learner.tap(8)
    page.clock.run_for(1000)
    learner.tap(4)
    learner.sees_position(AFTER_HIT)
    assert asked == ["8/4"]
