"""A turn on the board: by tap, drag and typing, on a fast line and a bad one."""

import re

from django.utils.translation import gettext
from playwright.sync_api import expect

STRAND = "both-dice/do-not-strand"
THEM = "21:2 19:4 18:3 17:3 14:2"
AT_START = f"24 8 6:4 5:3 3:3 2:3 | {THEM} 4"
AFTER_HIT = f"24 6:4 5:3 4 3:3 2:3 | bar {THEM}"


def test_fail_and_then_solve_an_exercise_without_a_page_load(learner, page, language):
    learner.open(STRAND, language)
    page.evaluate("window.samePage = true")
    learner.tap(8, 4)
    learner.press(gettext("Done"))
    learner.sees_verdict("illegal", "must-play")
    expect(learner.verdict).to_contain_text(gettext("Not allowed"))
    learner.press(gettext("Try again"))
    learner.sees_position(AT_START)
    learner.tap(24, 20, 8, 2)
    learner.press(gettext("Done"))
    learner.sees_verdict("right")
    assert page.evaluate("window.samePage")
    page.get_by_role("link", name=gettext("Continue"), exact=True).click()
    expect(page).to_have_url(re.compile(f"/{language}/learn/both-dice/doubles-cut-short/$"))


def test_selecting_waits_for_no_answer(learner, page):
    learner.open("moving/first-move")
    page.route("**/learn/**", lambda route: None)
    learner.tap(13)
    expect(page.locator("[aria-pressed=true]")).to_have_attribute("data-point", "13")
    assert page.locator(".lit").evaluate_all("all => all.map(p => +p.dataset.point)") == [11, 9, 7]
    learner.tap(24)
    expect(page.locator("[aria-pressed=true]")).to_have_attribute("data-point", "24")
    learner.tap(24)
    expect(page.locator("[aria-pressed=true], .lit")).to_have_count(0)


def test_later_exercises_light_nothing(learner, page):
    learner.open(STRAND)
    learner.tap(8)
    expect(page.locator("[aria-pressed=true]")).to_have_count(1)
    expect(page.locator(".lit, .place[data-lit]")).to_have_count(0)


def test_tapping_a_wrong_pick_lets_go_of_it(learner, page):
    learner.open("moving/count-the-points")
    learner.tap(7, 11)
    learner.press("Done")
    learner.sees_verdict("wrong")
    learner.tap(11, 10)
    learner.press("Done")
    learner.sees_verdict("right")


def test_a_hit_animates_uses_its_die_and_can_be_undone(learner, page):
    learner.open(STRAND)
    page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            window.flown = new Set();
            Element.prototype.animate = function (...all) {
                if (this.matches("use")) window.flown.add(this.getAttribute("href").slice(1));
                return animate.apply(this, all);
            };
        }"""
    )
    learner.tap(8, 4)
    learner.sees_position(AFTER_HIT)
    expect(page.locator(".die.used")).to_have_count(1)
    assert page.evaluate("[...window.flown].sort()") == ["dark-checker", "light-checker"]
    learner.press("Undo")
    learner.sees_position(AT_START)
    expect(page.locator(".die.used")).to_have_count(0)


def test_reduced_motion_shows_arrows_and_moves_nothing(learner, page):
    page.emulate_media(reduced_motion="reduce")
    learner.open(f"{STRAND}?help=3")
    expect(page.locator(".arrow")).to_have_count(2)
    assert page.evaluate("document.getAnimations().length") == 0


def test_drag_with_a_mouse(learner, page):
    learner.open(STRAND)
    page.mouse.move(*learner.centre(8))
    page.mouse.down()
    page.mouse.move(*learner.centre(4), steps=4)
    expect(page.locator(".dragged")).to_have_count(1)
    page.mouse.up()
    learner.sees_position(AFTER_HIT)


def test_drag_with_a_finger(learner, page):
    learner.open("entering/come-back-in")
    devtools = page.context.new_cdp_session(page)
    (x0, y0), (x1, y1) = learner.centre(13), learner.centre(11)
    for kind, share in (("touchStart", 0), *(("touchMove", n / 5) for n in range(1, 6))):
        finger = {"x": x0 + (x1 - x0) * share, "y": y0 + (y1 - y0) * share}
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    learner.sees_verdict("illegal", "bar-first")


def test_typing_is_sent_with_enter_and_a_draft_outlives_a_swap(learner, page):
    learner.open(STRAND)
    field = page.locator("input[name=play]")
    expect(field).to_be_hidden()
    learner.choose_from_menu("Type my play")
    expect(field).to_be_focused()
    field.fill("24 to 20, 8")
    learner.press("Hint")
    expect(page.locator(".feedback.hint")).to_be_visible()
    expect(field).to_have_value("24 to 20, 8")
    field.fill("24 to 20, 8 to 2")
    field.press("Enter")
    learner.sees_verdict("right")


def test_typing_works_without_javascript(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(f"/en/learn/{STRAND}/")
    page.locator("input[name=play]").fill("8/4")
    page.keyboard.press("Enter")
    expect(page.locator("[data-verdict]")).to_have_attribute("data-rule", "must-play")


def test_reload_back_and_the_language_switch_keep_the_turn(learner, page):
    learner.open(STRAND)
    learner.tap(8, 4, 24, 18)
    learner.sees_verdict("illegal", "open-point")
    page.get_by_role("link", name="Read the rule").click()
    learner.switch_to("Italiano")
    expect(page).to_have_url(re.compile("/it/rules/#open-point$"))
    page.go_back()
    page.go_back()
    learner.sees_position(AFTER_HIT)
    page.reload()
    learner.sees_verdict("illegal", "open-point")
    page.goto(page.url.replace("+24/18", ""))
    learner.press("Done")
    learner.sees_verdict("illegal", "must-play")
    learner.switch_to("Português")
    expect(page.locator("html")).to_have_attribute("lang", "pt")
    learner.sees_position(AFTER_HIT)
    learner.sees_verdict("illegal", "must-play")


def test_fast_taps_on_a_slow_line_all_land_in_order(learner, page):
    learner.open("doubles/one-checker-four-times")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    line = {"offline": False, "latency": 400, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", line)
    learner.tap(24, 22, 22, 20, 13, 11)
    learner.press("Undo")
    learner.tap(20, 18, 18, 16)
    learner.press("Done")
    expect(learner.verdict).to_have_attribute("data-verdict", "right", timeout=20_000)
    expect(page).to_have_url(re.compile(re.escape("?play=24/22+22/20+20/18+18/16") + "$"))


def test_a_failed_request_says_so_keeps_the_steps_and_can_be_sent_again(learner, page):
    learner.open(STRAND)
    learner.tap(24, 20)
    learner.settle()
    page.route("**/learn/**", lambda route: route.abort())
    learner.tap(8, 2)
    expect(page.locator(".failure")).to_be_visible()
    expect(learner.announcement).to_contain_text("Your moves have been kept")
    page.unroute("**/learn/**")
    learner.press("Send again")
    expect(page).to_have_url(re.compile(r"steps=24/20\+8/2$"))
    page.route("**/learn/**", lambda route: route.fulfill(status=502))
    learner.press("Done")
    expect(page.locator(".failure")).to_be_visible()
    page.unroute("**/learn/**")
    learner.press("Send again")
    learner.sees_verdict("right")
    expect(page.locator(".failure")).to_be_hidden()
    learner.errors.clear()  # The browser and htmx both log the failures that were staged.


def test_the_home_board_can_go_on_the_left_in_the_middle_of_a_turn(learner, page):
    learner.open(f"{STRAND}?steps=8/4")
    learner.choose_from_menu("home board on the left")
    learner.sees_position(AFTER_HIT)
    learner.open("moving/first-move")
    assert learner.centre(1)[0] < learner.centre(12)[0]


def test_a_checker_is_tapped_in_from_the_reserve(learner):
    learner.open("acey-deucey/first-entry")
    learner.tap(26, 19, 26, 22)
    learner.sees_position("res:13 22 19 | res:15")
    learner.press("Done")
    learner.sees_verdict("right")


def test_a_pinned_checker_is_named_and_its_move_is_refused(learner, page):
    learner.open("plakoto/round-the-pin")
    learner.button("Point 20: 1 pinned checker of yours and 1 opposing checker").click()
    learner.tap(16)
    learner.sees_verdict("illegal", "plakoto-pin")
    assert page.locator(".place[data-point='20']").get_attribute("data-mark") == "blame"
