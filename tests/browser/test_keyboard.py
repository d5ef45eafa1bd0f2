"""Every kind of exercise, with the keyboard, through roles and names alone."""

import re

import pytest
from playwright.sync_api import expect


@pytest.fixture
def keys(learner, page):
    return Keys(learner, page)


class Keys:
    def __init__(self, learner, page):
        self.learner, self.page = learner, page

    def reach(self, target, key):
        for _ in range(60):
            if target.evaluate("element => element.contains(document.activeElement)"):
                return
            self.page.keyboard.press(key)
        pytest.fail(f"{key} never reaches {target}")

    def use(self, name, role="button"):
        self.reach(self.page.get_by_role(role, name=name, exact=True), "Tab")
        self.page.keyboard.press("Enter")
        self.learner.settle()

    def choose(self, *places):
        self.reach(self.page.get_by_role("toolbar"), "Tab")
        for place in places:
            name = re.compile(f"^(Point )?{place}:")
            self.reach(self.page.get_by_role("button", name=name), "ArrowRight")
            self.page.keyboard.press("Enter")
            self.learner.settle()

    def hears(self, text):
        expect(self.learner.announcement).to_contain_text(text)


def test_a_play(learner, keys, page):
    learner.open("entering/enter-and-hit")
    keys.choose("Bar")
    keys.hears("Selected. Bar: 1 checker of yours.")
    keys.choose(21)
    keys.hears("You moved from the bar to 21. You hit an opposing checker")
    keys.hears("Not yet used: 1.")
    expect(page.get_by_role("button", name="Point 21: 1 checker of yours")).to_be_focused()
    keys.use("Hint")
    keys.hears("Hint. Which number takes you")
    keys.choose(24, 23)
    keys.use("Done")
    keys.hears("Right: that is a hit.")
    expect(page.get_by_role("link", name="Continue")).to_be_focused()


def test_bearing_off(learner, keys):
    learner.open("bearing-off/larger-than-needed")
    keys.choose(2, "Your tray")
    keys.hears(
        "Not allowed: a checker is farther back. With the 6 you cannot bear off from point 2"
    )
    keys.hears("A red cross shows that you cannot move from 2 to the tray now.")
    keys.choose(4, "Your tray", 4, "Your tray")
    keys.use("Done")
    keys.hears("Right: that is bearing off.")


def test_picking_points(learner, keys, page):
    learner.open("moving/count-the-points")
    keys.choose(7, 9, 9, 10)
    keys.hears("Chosen: 7 and 10.")
    expect(page.get_by_role("button", name="(chosen)")).to_have_count(2)
    keys.use("Done")
    keys.hears("Right!")


def test_setting_up(learner, keys):
    learner.open("setting-up/two-five-three-five")
    keys.choose(24, 24, 8, 8, 8)
    keys.hears("Point 8: 3 checkers of yours.")
    keys.use("Done")
    keys.hears("Right!")


def test_choosing(learner, keys, page):
    learner.open("first-roll/who-starts")
    expect(page.get_by_role("img", name="You threw 2 and your opponent threw 5")).to_be_visible()
    keys.use("I do")
    keys.hears("Not quite. The player with the higher number starts")
    keys.use("My opponent")
    keys.hears("Right!")


def test_giving_a_number(learner, keys, page):
    learner.open("doubles/how-far")
    keys.reach(page.get_by_role("textbox", name="Your answer"), "Tab")
    page.keyboard.type("20\n")
    keys.hears("Right!")


def test_refereeing(learner, keys, page):
    learner.open("blocked-points/no-open-stop")
    expect(page.get_by_role("img", name="An arrow shows a move from 24 to 13")).to_be_visible()
    keys.use("Illegal: it is blocked on the way")
    keys.hears("Right!")


def test_the_board_is_one_tab_stop_and_arrows_follow_the_screen(learner, keys, page):
    learner.open("moving/first-move")
    keys.choose(6)
    for key, name in (
        ("ArrowUp", "Point 19:"),
        ("ArrowDown", "Point 6:"),
        ("ArrowLeft", "Point 7:"),
    ):
        page.keyboard.press(key)
        expect(page.get_by_role("button", name=name)).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("group", name="About this position")).to_be_focused()


def test_the_tab_stop_stays_where_the_last_move_ended(learner, keys):
    learner.open("moving/first-move")
    keys.choose(13, 9)
    keys.use("Undo")
    stops = learner.board.locator("[tabindex='0']")
    expect(stops).to_have_count(1)
    expect(stops).to_have_attribute("data-point", "9")


def test_one_control_reads_the_position_and_the_dice(learner, keys, page):
    learner.open("moving/first-move?steps=13/9")
    for control in ("More options", "Read the position in words"):
        keys.reach(page.locator("summary", has_text=control), "Tab")
        page.keyboard.press("Enter")
    keys.hears("Your checkers: 2 on point 24, 4 on point 13, 1 on point 9")
    keys.hears("You rolled 4 and 2. Not yet used: 2.")
