import re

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
    page.get_by_role("link", name=gettext("Start a review")).click()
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
    expect(page.get_by_text("0 of 1 (0%)")).to_be_visible()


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
