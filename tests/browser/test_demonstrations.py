"""Stepping through a demonstration, and staying on the quick path."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tutorial.course import course

WHOLE_GAME = "the-board/a-whole-game?path=quick"


def at_step(page, text):
    expect(page.locator(".demo:not(.folded) .steps-so-far")).to_contain_text(text)


def test_the_keyboard_steps_on_and_back_and_each_step_is_said(learner, page):
    learner.open("hitting/a-hit")
    page.wait_for_load_state()
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile(r"\?step=2$"))
    said = page.locator(".demo [aria-live]")
    expect(said).to_contain_text("You play the 4 from point 13 and hit the blot.")
    expect(said).to_contain_text("You moved from 13 to 9.")
    page.reload()
    at_step(page, "2 of 5")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_checker_counts_its_hops(learner, page, motion):
    page.emulate_media(reduced_motion=motion)
    learner.open("hitting/a-hit")
    page.get_by_role("link", name="Next").click()
    at_step(page, "2 of 5")
    expect(page.locator(".demo .board .sign")).to_have_text(["1", "2", "3", "4"])
    if motion == "reduce":
        assert page.evaluate("document.getAnimations().length") == 0


def test_it_waits_while_it_is_paused(learner, page):
    page.clock.install()
    learner.open(WHOLE_GAME)
    learner.press("Pause")
    page.clock.run_for(30_000)
    at_step(page, "1 of 12")
    learner.press("Play")
    at_step(page, "2 of 12")


def test_the_whole_game_is_set_to_play_in_under_a_minute(learner, page, language):
    """Adds up the waits that it asks for, and cuts each one short."""
    page.add_init_script(
        """const wait = setTimeout;
        window.asked = 0;
        window.setTimeout = (then, time) => {
            if (then.name !== "goOn") return wait(then, time);
            asked += time;
            return wait(then);
        };"""
    )
    learner.open(WHOLE_GAME, language)
    expect(page.locator(".demo[data-last]")).to_be_visible(timeout=20_000)
    assert 30_000 < page.evaluate("asked") < 57_000


def test_a_demonstration_opens_in_place_on_the_rules_page(learner, page):
    page.goto("/en/rules/#bar-first")
    page.locator("#bar-first .demo a").first.click()
    at_step(page, "1 of 5")
    page.locator("#bar-first").get_by_role("link", name="Next").click()
    at_step(page, "2 of 5")
    expect(page).to_have_url(re.compile("/rules/#bar-first$"))


def test_a_link_followed_from_the_quick_path_offers_the_way_back(learner, page):
    learner.open("blocked-points/go-around?path=quick")
    learner.tap(24, 19)
    page.get_by_role("link", name="Read the rule").click()
    learner.switch_to("Italiano")
    page.locator("#way-back a").click()
    expect(page).to_have_url(re.compile(r"/it/learn/blocked-points/go-around/\?path=quick"))
    expect(page.locator("#way-back")).to_be_hidden()
    page.locator(".close").click()
    expect(page).to_have_url(re.compile("/it/learn/$"))
    expect(page.locator("#way-back")).to_be_hidden()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_table_card_prints_on_one_page(learner, page, language, paper):
    page.goto(f"/{language}/play-tonight/")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1


def test_continue_brings_a_demonstration_with_its_styles_and_its_script(learner, page):
    solution = course().lessons["both-dice"].screens[0].exercise.solution
    learner.open(f"both-dice/use-both?{urlencode({'play': solution})}")
    page.evaluate("window.samePage = true")
    page.get_by_role("link", name="Continue").click()
    expect(page.locator(".steps-so-far")).to_have_css("display", "flex")
    page.locator('[data-step="next"]').press("Enter")
    expect(page.locator(".steps-so-far .done")).to_have_count(2)
    assert page.evaluate("window.samePage")
