"""Mistakes that outlast the page."""

import pytest
from playwright.sync_api import expect

STRANDS = "both-dice/do-not-strand"


def test_a_refused_move_counts_though_the_learner_walks_away(learner, page):
    learner.open(STRANDS)
    with page.expect_response(lambda response: response.status == 204):
        learner.tap(24, 18)
    page.goto("/en/practice/")
    expect(page.get_by_text("1 rule is due for review.")).to_be_visible()


def test_an_answer_straight_after_a_first_mistake_goes_to_the_same_learner(learner, page):
    learner.open(STRANDS)
    learner.tap(24, 18, 24, 20, 8, 2)
    learner.press("Done")
    learner.sees_verdict("right")
    stored = page.request.get("/en/progress/export/").json()["answers"]
    assert [each["verdict"] for each in stored] == ["refused", "right"]


def test_a_mistake_is_kept_though_the_page_is_left_before_its_verdict_is_painted(learner, page):
    learner.open(STRANDS)
    learner.tap(24, 18)  # This makes the learner, whose cookie a page that has gone could not take.
    wait_for_answers(page, 1)
    learner.open("bearing-off/larger-than-needed")
    page.evaluate("addEventListener('tavola:before-swap', () => (requestAnimationFrame = () => 0))")
    learner.tap(2, 0)
    learner.sees_verdict("illegal")
    page.goto("/en/rules/")
    wait_for_answers(page, 2)


def wait_for_answers(page, count):
    for _ in range(100):
        export = page.request.get("/en/progress/export/")
        if export.ok and len(export.json()["answers"]) == count:
            return
        page.wait_for_timeout(100)
    pytest.fail(f"{count} answers were never stored")
