import re

import pytest
from playwright.sync_api import expect


def test_a_term_shows_its_definition_on_tap_and_on_focus(learner, page):
    learner.open("hitting/first-hit")
    note = page.get_by_role("tooltip")
    page.get_by_role("link", name="blot", exact=True).tap()
    expect(note).to_contain_text("A checker alone on a point, where it can be hit.")
    page.keyboard.press("Tab")
    expect(note).to_contain_text("To land on an opposing blot")
    page.keyboard.press("Escape")
    expect(note).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/en/glossary/#hit$"))


def test_search_answers_as_you_type(learner, page, language):
    page.goto(f"/{language}/glossary/")
    page.get_by_role("searchbox").press_sequentially("levata")
    page.locator("#hits a[href$='/learn/bearing-off/']").click()
    expect(page).to_have_url(re.compile("/learn/bearing-off/$"))


def test_doubling_after_the_roll_is_illegal(learner, page):
    learner.open("cube/after-the-roll")
    expect(
        page.get_by_role("img", name="in the middle, showing 64, which means 1.")
    ).to_be_visible()
    learner.press("Yes")
    learner.sees_verdict("illegal", "cube-offer")
    learner.press("No")
    learner.sees_verdict("right")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_summary_prints_on_one_page(learner, page, language, paper):
    page.goto(f"/{language}/rules/summary/")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1


def test_a_question_is_answered_as_it_is_typed_and_outlasts_back_and_a_new_language(learner, page):
    page.goto("/en/")
    page.get_by_role("link", name="Settle a dispute").click()
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("do i have to capture")
    best = page.locator("[data-answer]").first
    expect(best).to_contain_text("No. You may choose any legal play.")
    best.get_by_role("link", name="Try it").click()
    expect(learner.board).to_be_visible()
    page.go_back()
    expect(best).to_have_attribute("data-answer", "hit")
    learner.switch_to("Italiano")
    expect(page.get_by_role("searchbox")).to_have_value("do i have to capture")
    expect(best).to_contain_text("È obbligatorio mangiare?")
