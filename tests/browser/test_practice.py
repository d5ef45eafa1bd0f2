import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from django.utils.translation import gettext
from playwright.sync_api import expect

PUZZLE = "puzzle/?theme=both-dice&position=24+8+1:13+|+19:11+18:2+14:2&roll=6-4"


def test_fail_a_puzzle_see_why_and_meet_its_rule_again(learner, page, language):
    page.goto(f"/{language}/{PUZZLE}")
    learner.tap(8, 4)
    learner.press(gettext("Done"))
    learner.sees_verdict("illegal", "must-play")
    page.get_by_role("link", name=gettext("Full answer")).click()
    expect(page.get_by_role("heading", name=gettext("The only legal play"))).to_be_in_viewport()
    page.goto(f"/{language}/practice/")
    page.get_by_role("link", name=re.compile("^" + gettext("Review"))).click()
    expect(page).to_have_url(re.compile("kind=review"))
    expect(learner.board).to_be_visible()


def test_a_test_question_takes_one_answer(learner, page):
    page.goto("/en/round/?kind=test&puzzles=4HPwATDgc_ABMA.65")
    page.get_by_role("link", name="Start", exact=True).click()
    page.wait_for_load_state()
    learner.tap(24, 18)
    learner.press("Done")
    learner.sees_verdict("illegal", "must-play")
    learner.tap(18, 13)
    expect(page.locator(".controls button")).to_have_text(["Show me why"])
    page.get_by_role("link", name="Continue").click()
    expect(page.get_by_role("heading", name="0 of 1")).to_be_visible()


def test_carry_on_with_another_device(learner, page, new_context):
    learner.open("first-roll/a-tie")
    learner.press("We both throw again")
    learner.sees_verdict("right")
    page.goto("/en/progress/")
    learner.press("Make a private link")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    other = new_context().new_page()
    other.goto(page.get_by_role("textbox", name="Link").input_value())
    other.get_by_role("button", name="Merge my progress").click()
    expect(other.get_by_text(re.compile(r"1 of \d+ exercises solved")).first).to_be_visible()


def test_back_in_a_test_shows_the_answer_given_and_continue_returns(learner, page):
    page.goto("/en/round/?kind=test&begun=1&puzzles=" + "~".join(["4HPwATDgc_ABMA.65"] * 3))
    for number, taps in ((2, (24, 13)), (3, (24, 18))):
        learner.tap(*taps)
        learner.press("Done")
        page.get_by_role("link", name="Continue").click()
        expect(page).to_have_title(re.compile(f"{number}/3"))
        page.wait_for_timeout(500)  # A tap any sooner is taken for the second of a double tap.
    page.go_back()
    expect(page.get_by_text("this question stays missed")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("You got this one right at the first try.")).to_be_visible()
    page.get_by_role("link", name="Continue").click()
    expect(page).to_have_title(re.compile("3/3"))


# At any moment, one of these two has another date than UTC.
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
@pytest.mark.parametrize("start", ["daily", "practice"])
def test_the_daily_puzzle_follows_the_device_s_date(new_context, zone, start):
    page, today = new_context(timezone_id=zone).new_page(), datetime.now(ZoneInfo(zone)).date()
    page.goto(f"/en/{start}/")
    if start == "practice":
        expect(page.locator(".calendar")).to_have_text(str(today.day))
        page.get_by_role("link", name="Daily puzzle").click()
    expect(page).to_have_url(re.compile(f"day={today}"))


def test_the_clicker_works_in_full_screen_and_says_when_the_network_is_down(page):
    page.goto("/en/projector/?puzzles=4HPwATDgc_ABMA.65~4HPwATDgc_ABMA.31")
    page.get_by_role("button", name="Full screen").click()
    page.wait_for_function("() => document.fullscreenElement")
    page.keyboard.press("Space")
    expect(page).to_have_url(re.compile("reveal"))
    page.context.set_offline(True)
    page.keyboard.press("PageDown")
    expect(page.get_by_role("alert")).to_contain_text("The site did not respond")
    page.context.set_offline(False)
    page.keyboard.press("PageDown")
    expect(page.get_by_text("2/2")).to_be_visible()
    expect(page.get_by_role("alert")).to_be_hidden()
    assert page.evaluate("() => document.fullscreenElement !== null")
