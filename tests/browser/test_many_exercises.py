"""Several exercises on one page, and mistakes that outlast the page."""

import re

from playwright.sync_api import expect

from tests.browser.learner import Learner

STRANDS, NUMBER = "both-dice/do-not-strand", "cube/at-the-start"


def test_each_exercise_on_a_page_keeps_to_itself(learner, page, context):
    def panel(slot, key):
        fragment = context.request.get(
            f"/en/learn/{key}/?slot={slot}", headers={"HX-Request": "true"}
        )
        wrapper = 'hx-target="closest [data-exercise]" hx-swap="patch" hx-ext="patch"'
        return f'<div id="{slot}" {wrapper}>{fragment.text()}</div>'

    address = f"/en/learn/{STRANDS}/"
    more = panel("twin", STRANDS) + panel("other", STRANDS) + panel("number", NUMBER)
    body = context.request.get(address).text().replace('<main id="main">', f"<main>{more}")
    page.route(
        re.compile(f"{address}$"), lambda route: route.fulfill(body=body, content_type="text/html")
    )
    page.set_viewport_size({"width": 360, "height": 3200})
    page.goto(address)
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map(each => each.id)")
    assert len(ids) == len(set(ids))

    twin, other, number = (Learner(page, f"#{slot}") for slot in ("twin", "other", "number"))
    start = learner.board.get_attribute("data-position")
    twin.tap(24)
    other.tap(8, 4)
    twin.tap(20, 8, 2)
    for each in (twin, other):
        each.root.locator("[data-main]").click()
    number.root.get_by_role("textbox").fill("1")
    number.root.get_by_role("textbox").press("Enter")
    twin.sees_verdict("right")
    other.sees_verdict("illegal", "must-play")
    number.sees_verdict("right")
    learner.sees_position(start)
    expect(learner.verdict).to_have_count(0)
    assert page.url.endswith(address)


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
