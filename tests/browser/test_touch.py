"""A button is pressed as the finger lifts, and only by what the browser would call a tap."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_board import AFTER_HIT, AT_START, STRAND
from tests.browser.test_haste import tap_on


@pytest.fixture
def clicks(learner, page):
    """Gives each click on a button since the first move: its id, its count, and who made it."""
    learner.open(STRAND)
    learner.tap(8, 4)
    learner.sees_position(AFTER_HIT)
    page.evaluate(
        """() => {
            window.clicks = [];
            const note = ({ target, detail, isTrusted }) => {
                const [button, maker] = [target.closest("button"), isTrusted ? "browser" : "page"];
                if (button && detail) clicks.push([button.id, detail, maker]);
            };
            addEventListener("click", note, true);
        }"""
    )
    return lambda: page.evaluate("clicks")


def touch(page, *moments):
    """Each moment is the kind of event, its time in seconds, and where the fingers then are."""
    devtools, start = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
    for kind, time, *spots in moments:
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(spots)]
        event = {"type": f"touch{kind}", "touchPoints": fingers, "timestamp": start + time}
        devtools.send("Input.dispatchTouchEvent", event)


def middle_of(button):
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_tap_presses_a_button_once(learner, page, clicks):
    tap_on(page, learner.button("Undo"))
    learner.sees_position(AT_START)
    assert clicks() == [["undo", 1, "page"]]


def test_the_second_tap_of_a_double_tap_is_known_for_one(learner, page, clicks):
    spot = middle_of(learner.button("Undo"))
    touch(page, ("Start", 0, spot), ("End", 0.05), ("Start", 0.15, spot), ("End", 0.2))
    assert clicks() == [["undo", 1, "page"], ["undo", 2, "page"]]


def test_a_finger_that_slides_along_a_button_presses_nothing(learner, page, clicks):
    x, y = middle_of(learner.button("Done"))
    touch(page, ("Start", 0, (x, y)), ("Move", 0.1, (x + 40, y)), ("End", 0.2))
    assert clicks() == []


def test_two_fingers_press_nothing(learner, page, clicks):
    x, y = middle_of(learner.button("Done"))
    touch(page, ("Start", 0, (x, y)), ("Start", 0.05, (x, y), (x + 30, y)), ("End", 0.2))
    assert clicks() == []


def test_after_typing_the_tap_is_the_browser_s_so_that_the_keyboard_goes(learner, page, clicks):
    learner.choose_from_menu("Type my play")
    page.get_by_label("Your play").fill("6/2")
    tap_on(page, learner.button("Done"))
    learner.sees_verdict("illegal", "step")
    assert clicks()[-1] == ["done", 1, "browser"]
    expect(page.get_by_label("Your play")).not_to_be_focused()
