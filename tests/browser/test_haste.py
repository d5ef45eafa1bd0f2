"""Taps that come early, twice, or just before a link."""

import re

import pytest
from playwright.sync_api import expect

ROUND = "/en/round/?kind=set&begun=1&puzzles=4HPwATDgc_ABMA.65~4HPwATDgc_ABMA.31"
TWO_PLAYS = "/en/referee/?position=13+8+|+19:2&roll=6-5"


def hold_back(page, pattern):
    """Requests wait until the function that this returns is called."""
    held, is_open = [], []
    page.route(pattern, lambda route: route.continue_() if is_open else held.append(route))

    def release():
        is_open.append(True)
        for route in held:
            route.continue_()

    return release


def tap_on(page, locator):
    """A finger does not wait for a button to be ready, as Playwright's own tap does."""
    box = locator.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_taps_made_before_the_scripts_arrive_all_land(learner, page):
    release = hold_back(page, re.compile(r"exercise\.\w+\.js|htmx"))
    page.goto(ROUND, wait_until="commit")
    learner.tap(24, 18, 18, 13)
    tap_on(page, learner.button("Done"))
    release()
    learner.sees_verdict("right")


def test_a_link_waits_for_the_tap_before_it(learner, page):
    page.goto("/en/referee/?position=24+|+19&edit=mine")
    release = hold_back(page, re.compile("steps="))
    learner.tap(8)
    page.get_by_role("link", name="6-4").click()
    release()
    expect(learner.board).to_have_attribute("data-roll", "6-4")
    learner.sees_position("24 8 | 19")


def test_a_slow_double_tap_presses_neither_continue_nor_the_next_page_s_done(learner, page):
    page.clock.install()
    page.goto(ROUND)
    learner.tap(24, 18, 18, 13)
    learner.sees_position("24 13:6 8:3 6:5 | 19:5 17:3 12:5 1:2")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    tap_on(page, learner.button("Done"))
    learner.sees_verdict("right")
    onward = page.get_by_role("link", name="Continue")
    page.clock.run_for(700)
    expect(onward).to_have_css("pointer-events", "none")
    page.clock.run_for(300)
    onward.click()
    expect(learner.board).to_have_attribute("data-roll", "3-1")
    expect(learner.button("Done")).to_have_css("pointer-events", "none")
    page.clock.run_for(1000)
    learner.press("Done")
    learner.sees_verdict("illegal", "must-play")


def test_remove_takes_the_checker_on_the_bar_that_was_tapped(learner, page):
    page.goto("/en/referee/?position=bar+6+|+bar+19&edit=remove")
    dark = page.locator("#exercise .dark[data-checker='25']")
    tap_on(page, dark)
    learner.sees_position("bar 6 | 19")


def test_a_full_stop_after_an_anchor_still_leads_to_the_rule(learner, page):
    page.goto("/en/rules/#crawford).")
    expect(page.locator("#crawford")).to_be_in_viewport()


def test_without_javascript_a_list_or_an_error_is_brought_into_view(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto("/en/play/?variant=fevga")
    page.get_by_label("Play against").select_option("friend")
    page.get_by_role("button", name="Start", exact=True).click()
    page.get_by_role("button", name="Roll").click()
    page.get_by_role("button", name="Show my legal plays").click()
    expect(page.get_by_role("heading", name="The legal plays")).to_be_in_viewport()
    page.goto("/en/play/?variant=fevga")
    page.get_by_label("Length").evaluate("select => select.options[0].value = 'none'")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.get_by_role("alert")).to_be_in_viewport()


def test_a_question_typed_before_the_scripts_arrive_is_answered(learner, page):
    release = hold_back(page, re.compile("htmx"))
    page.goto("/en/search/", wait_until="commit")
    page.get_by_role("searchbox").fill("do i have to capture")
    release()
    expect(page.locator("[data-answer]").first).to_have_attribute("data-answer", "hit")
    expect(page).to_have_url(re.compile(r"\?q=do\+i\+have\+to\+capture$"))


@pytest.mark.parametrize("script", ["early", "exercise"])
def test_a_second_back_before_the_scripts_arrive_shows_the_page_it_leads_to(learner, page, script):
    page.goto("/en/round/?kind=test&begun=1&puzzles=" + "~".join(["4HPwATDgc_ABMA.65"] * 3))
    for number in (2, 3):
        learner.tap(24, 13)
        learner.press("Done")
        page.get_by_role("link", name="Continue").click()
        expect(page).to_have_title(re.compile(f"{number}/3"))
    release = hold_back(page, re.compile(rf"/{script}\.\w+\.js"))
    page.evaluate("history.back()")
    expect(page).to_have_title(re.compile("2/3"))
    page.evaluate("new Promise(gone => { onpopstate = () => gone(); history.back() })")
    release()
    expect(page).to_have_title(re.compile("1/3"))


def test_a_reload_at_the_moment_of_a_verdict_keeps_it(learner, page):
    learner.open("both-dice/do-not-strand")
    page.evaluate("addEventListener('tavola:before-swap', () => (requestAnimationFrame = () => 0))")
    learner.tap(24, 18)
    learner.sees_verdict("illegal", "open-point")
    page.reload()
    learner.sees_verdict("illegal", "open-point")


def test_a_play_chosen_before_the_scripts_arrive_is_shown(learner, page):
    release = hold_back(page, re.compile("htmx"))
    page.goto(TWO_PLAYS, wait_until="commit")
    page.locator("#which-play").select_option("2")
    release()
    expect(page.locator(".stepper")).to_contain_text("2 of 2")
