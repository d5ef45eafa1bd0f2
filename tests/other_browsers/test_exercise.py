"""An exercise by tap and by drag, in Firefox and in WebKit. `make test-browsers` runs these."""

import pytest

from tests.other_browsers.learner import Learner

EXERCISE = "/en/learn/both-dice/do-not-strand/"
NEXT_EXERCISE = "/en/learn/both-dice/doubles-cut-short/"
REMOVE_WHAT_SAFARI_15_LACKS = """
    delete HTMLFormElement.prototype.requestSubmit;
    delete SubmitEvent.prototype.submitter;
    delete Array.prototype.at;
    delete AbortSignal.timeout;
"""


@pytest.fixture(params=[Learner.tap, Learner.drag])
def gesture(request):
    return request.param


@pytest.fixture(autouse=True)
def _open_the_exercise(learner, driver, gesture):
    """WebKit taps as Safari 15.0 would, and drags as a recent Safari."""
    learner.open(EXERCISE)
    if driver.name != "firefox" and gesture is Learner.tap:
        driver.execute_script(REMOVE_WHAT_SAFARI_15_LACKS)


def test_the_right_play_leads_to_the_next_exercise(learner, gesture):
    learner.play(gesture, 24, 20)
    learner.play(gesture, 8, 2)
    learner.press_main_button()
    assert learner.verdict() == "right"
    learner.press_main_button()
    assert learner.path_after_leaving(EXERCISE) == NEXT_EXERCISE


def test_a_move_to_a_closed_point_is_refused(learner, gesture):
    at_start = learner.position()
    gesture(learner, 24, 18)
    assert learner.verdict("data-rule") == "open-point"
    assert learner.position() == at_start


def test_an_answer_that_was_asked_for_ahead_is_used(learner, driver):
    def asked():
        names = driver.execute_script("return performance.getEntries().map(each => each.name)")
        return sum("steps=24%2F18" in name for name in names)

    learner.click(24)
    learner.wait_until(asked, "nothing was asked ahead")
    learner.click(18)
    assert learner.verdict("data-rule") == "open-point"
    assert asked() == 1


def test_a_reloaded_page_keeps_its_verdict_and_is_not_loaded_once_more(learner, driver):
    learner.tap(24, 18)
    learner.verdict()
    driver.refresh()
    driver.execute_script("window.samePage = true")
    assert learner.verdict("data-rule") == "open-point"
    learner.play(Learner.tap, 24, 20)
    assert driver.execute_script("return window.samePage")
