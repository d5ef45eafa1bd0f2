"""Mistakes that outlast the page."""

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
