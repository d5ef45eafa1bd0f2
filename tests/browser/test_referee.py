"""The referee, and what it offers to teachers and other sites."""

import re
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.browser.test_haste import TWO_PLAYS


def test_a_position_is_set_up_judged_and_shared(learner, page, context):
    page.goto("/en/referee/")
    learner.tap(24, 20, 1, 4)
    learner.sees_position("24 20 13:5 8:3 6:5 | 19:5 17:3 12:5 4 1")
    page.get_by_role("link", name="Empty").click()
    learner.tap(24, 8)
    page.get_by_role("button", name="Dark").click()
    learner.tap(18, 18, 14, 14)
    learner.sees_position("24 8 | 18:2 14:2")
    expect(page.get_by_role("button", name="Dark")).to_contain_text("4 of 15")
    page.get_by_role("link", name="6-4").click()
    learner.tap(8, 4)
    learner.press("Done")
    learner.sees_verdict("illegal", "must-play")
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name=re.compile("Copy ?: Link")).click()
    expect(page.get_by_role("button", name=re.compile("Copied ?: Link"))).to_be_visible()
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    learner.sees_verdict("illegal", "must-play")


def test_a_pasted_id_opens_with_its_dice(learner, page):
    page.goto("/en/referee/")
    page.get_by_label("Paste an XGID").fill("Position ID: 4HPwATDgc/ABMA\nMatch ID: QYnqAEAAEAAE")
    learner.press("Show it")
    expect(learner.board).to_have_attribute("data-roll", "5-2")


def test_an_embed_works_inside_a_page_of_another_origin(page, context, site):
    embed = f"{site}/en/embed/?position=24+8+|+18:2+14:2&roll=6-4"
    page.set_content(f'<iframe src="{embed}" width="340" height="560"></iframe>')
    frame = page.frame_locator("iframe")
    frame.locator(".menu > summary").click()
    frame.get_by_role("button", name="Type my play").click()
    frame.get_by_label("Your play").fill("24/20 8/2")
    frame.get_by_role("button", name="Check", exact=True).click()
    expect(frame.locator("[data-verdict]")).to_have_attribute("data-verdict", "right")
    assert context.cookies() == []


def test_a_clicker_goes_forwards_to_the_answer_and_back(learner, page):
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto("/en/projector/?lesson=larger-die&exercise=either-not-both")
    answer = page.get_by_text("so it had to be the 6")
    expect(answer).to_have_count(0)
    for key in ("PageDown", "PageDown", "PageDown", "PageUp", "PageUp"):
        page.keyboard.press(key)
    expect(answer).to_be_visible()
    assert page.evaluate("document.documentElement.scrollHeight") == 720


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_worksheet_prints_on_one_page_and_its_answers_on_another(learner, page, paper, language):
    page.goto(f"/{language}/worksheet/?theme=fevga")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_a_picture_looks_like_the_board_on_the_page(page, kind):
    query = "position=24:9+20p+6:2+|+20+9:7&variant=plakoto&roll=6-3&side=dark"
    page.set_viewport_size({"width": 366, "height": 780})  # The board is then 360 wide.
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"/en/referee/?{query}")
    on_page = Image.open(BytesIO(page.locator("#exercise .board").screenshot())).convert("RGB")
    page.set_viewport_size({"width": 360, "height": 316})
    page.goto(f"/diagram.{kind}?{query}&width=360")
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    home_half = (192, 22, 360, 288)  # No words are there.
    difference = ImageChops.difference(on_page.crop(home_half), picture.crop(home_half))
    assert max(ImageStat.Stat(difference).mean) < 4


@pytest.mark.parametrize("way", ["arrow", "list"])
def test_a_lost_request_for_another_play_can_be_sent_again(learner, page, way):
    page.goto(TWO_PLAYS)
    page.route(re.compile("number=2"), lambda route: route.abort(), times=1)
    if way == "arrow":
        page.get_by_role("link", name="Next play").click()
    else:
        page.locator("#which-play").select_option("2")
    learner.press("Send again")
    expect(page.locator(".stepper")).to_contain_text("2 of 2")
    learner.errors.clear()  # The browser and htmx both log the failure that was staged.
