"""What happens before the server has answered, and Continue with no page load."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.test_board import AFTER_HIT, AT_START, STRAND
from tests.browser.test_haste import hold_back
from tutorial.course import course

NEXT = re.compile("/learn/both-dice/doubles-cut-short/$")


def light_on(learner, point):
    return learner.board.locator(f".light[data-checker='{point}']")


def solve(learner):
    learner.open(STRAND)
    learner.tap(24, 20, 8, 2)
    learner.press("Done")
    learner.sees_verdict("right")


def test_checkers_move_before_any_answer_has_come(learner, page):
    learner.open(STRAND)
    page.wait_for_load_state()
    release = hold_back(page, re.compile("steps="))
    learner.tap(24, 20, 8, 2)
    for point, count in ((24, 0), (20, 1), (8, 0), (2, 4)):
        expect(light_on(learner, point)).to_have_count(count)
    learner.sees_position(AT_START)
    release()
    expect(learner.board).to_have_attribute("data-position", re.compile(r"^20 6:4 5:3 3:3 2:4 \|"))
    expect(learner.board.locator("[data-checker]")).to_have_count(30)


def test_a_refused_checker_goes_back_and_the_next_move_still_lands(learner, page):
    learner.open(STRAND)
    page.wait_for_load_state()
    release = hold_back(page, re.compile("steps="))
    learner.tap(24, 18, 8, 4)
    expect(light_on(learner, 18)).to_have_count(1)
    release()
    learner.sees_position(AFTER_HIT)
    expect(light_on(learner, 18)).to_have_count(0)
    expect(light_on(learner, 24)).to_have_count(1)


def test_a_move_whose_request_is_lost_stays_where_it_was_put(learner, page):
    learner.open(STRAND)
    page.route("**/learn/**", lambda route: route.abort())
    learner.tap(8, 4)
    expect(page.locator(".failure")).to_be_visible()
    expect(light_on(learner, 4)).to_have_count(1)
    page.unroute("**/learn/**")
    learner.press("Send again")
    learner.sees_position(AFTER_HIT)
    learner.errors.clear()  # The browser and htmx both log the failure that was staged.


def test_the_progress_bar_fills_with_the_verdict(learner, page):
    solve(learner)
    bar = page.get_by_role("img", name="1 of 11 exercises solved")
    expect(bar.locator("span")).to_have_count(11)
    expect(bar.locator(".done")).to_have_count(1)


def test_continue_needs_no_request_and_back_and_reload_still_work(learner, page):
    with page.expect_response(NEXT) as fetched:
        solve(learner)
    fetched.value.finished()
    page.evaluate("window.samePage = true")
    page.context.set_offline(True)
    page.get_by_role("link", name="Continue").click()
    expect(learner.board).to_have_attribute("data-roll", "5-5")
    page.context.set_offline(False)
    expect(page).to_have_url(NEXT)
    expect(page).to_have_title(re.compile("Exercise 4 of 11"))
    expect(page.get_by_role("img", name="1 of 11 exercises solved")).to_be_visible()
    expect(learner.announcement).to_contain_text("Play as much of this roll")
    learner.tap(13, 8)
    expect(page).to_have_url(re.compile("doubles-cut-short/.steps=13/8"))
    assert page.evaluate("window.samePage")
    page.go_back()
    learner.sees_verdict("right")
    page.go_forward()
    expect(light_on(learner, 8)).to_have_count(2)
    learner.switch_to("Italiano")
    expect(page).to_have_url(re.compile("/it/learn/both-dice/doubles-cut-short/.steps=13/8"))


def test_continue_opens_the_page_as_usual_if_fetching_ahead_failed(learner, page):
    page.route(NEXT, lambda route: route.abort(), times=1)
    solve(learner)
    page.get_by_role("link", name="Continue").click()
    expect(learner.board).to_have_attribute("data-roll", "5-5")
    learner.errors.clear()


def test_the_last_exercise_leads_to_the_end_of_the_lesson_and_on_to_the_next(learner, page):
    last = course().lessons["both-dice"].screens[-1]
    learner.open(f"{last.key}?{urlencode({'play': last.exercise.solution})}")
    page.get_by_role("link", name="Continue").click()
    expect(page.get_by_text("End of the lesson", exact=True)).to_be_visible()
    expect(page.locator(".figures")).to_have_css("display", "flex")
    page.get_by_role("link", name="Start the next lesson").click()
    expect(page.get_by_role("heading", name="The larger die")).to_be_attached()
    page.get_by_role("link", name="Skip", exact=True).click()
    learner.press("Hint")
    expect(page.locator(".feedback.hint")).to_be_visible()


@pytest.mark.parametrize("is_on", [False, True])
def test_sound_is_off_until_chosen_and_then_remembered(learner, page, is_on):
    learner.open(STRAND)
    if is_on:
        learner.choose_from_menu("Sound")
        page.reload()
    page.evaluate(
        """() => {
            const start = OscillatorNode.prototype.start;
            window.notes = [];
            OscillatorNode.prototype.start = function (when) {
                notes.push(this.frequency.value);
                start.call(this, when);
            };
        }"""
    )
    learner.tap(24, 18)
    learner.sees_verdict("illegal")
    # A tick for each of the six points, and then one low note.
    assert page.evaluate("notes") == ([900] * 6 + [196] if is_on else [])


def test_the_task_and_its_teaching_can_be_read_again_under_a_verdict(learner, page):
    learner.open(f"{STRAND}?play=8/4")
    page.get_by_text("Read the task again").click()
    again = page.locator(".reread")
    expect(again.get_by_text("If there is any way to play both numbers")).to_be_visible()
    expect(again.get_by_text("The blot on point 4 is tempting.")).to_be_visible()


def test_a_newcomer_plays_a_turn_on_the_home_page(learner, page):
    page.goto("/en/")
    learner.tap(24, 19)
    learner.sees_verdict("illegal", "open-point")
    learner.tap(13, 8, 13, 10)
    learner.press("Done")
    page.get_by_role("link", name="Start learning").click()
    expect(page).to_have_url(re.compile("/learn/the-board/a-whole-game/"))
