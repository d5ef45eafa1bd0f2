"""A lesson as one page, and its demonstrations, with no script."""

from collections import Counter
from xml.etree import ElementTree

import pytest

from tests.web.page import Page
from tutorial.course import course

pytestmark = pytest.mark.django_db

HTMX = {"HX-Request": "true"}


def test_every_stage_is_on_its_lesson_s_page_and_no_id_comes_twice(client):
    for lesson in course().lessons.values():
        page = Page(client, f"/en/learn/{lesson.slug}/")
        assert page.find('data-(?:exercise|demo)="(.*?)"') == [each.key for each in lesson.stages]
        assert Counter(page.find(r'\sid="(.*?)"')).most_common(1)[0][1] == 1, lesson.slug
        own_pages = page.find('<noscript><a class="button" href="(.*?)"')
        assert own_pages == [f"/en/learn/{each.key}/" for each in lesson.screens]


def test_an_answer_in_the_article_counts_one_step_at_a_time_too(client):
    address = "/en/learn/both-dice/do-not-strand/?slot=do-not-strand"
    reply = client.post(address, {"play": "24/20 8/2"}, headers=HTMX)
    assert "HX-Replace-Url" not in reply
    assert "Solved at the first try" in reply.text
    assert "1 of 11 exercises solved" in Page(client, "/en/learn/both-dice/use-both/").text


def test_the_address_holds_each_stage_s_own_state(client):
    states = {"at-do-not-strand": "play=8/4", "at-try-the-other-order": "step=2"}
    page = Page(client, "/en/learn/both-dice/", **states)
    assert page.find('data-rule="(.*?)"') == ["must-play"]
    second = course().stages["both-dice/try-the-other-order"].frames[1].caption
    assert second in page.find('class="narration">(.*?)<')
    assert not page.response.cookies


@pytest.mark.parametrize(("step", "shown"), [("2", 2), ("0", 1), ("99", 5), ("two", 1)])
def test_a_step_that_is_not_there_gives_the_nearest(client, step, shown):
    assert f"{shown} of 5" in Page(client, "/en/learn/hitting/a-hit/", step=step).words


def test_a_refused_move_is_drawn_and_told_as_a_verdict_is(client):
    page = Page(client, "/en/learn/blocked-points/no-landing-here/", step="2")
    assert {"move", "blocked"} <= set(page.find('data-evidence="(.*?)"'))
    assert "Not allowed: that point is blocked" in page.words
    assert "you cannot move from 13 to 12" in page.words


@pytest.mark.slow
def test_every_step_has_a_picture_for_paper_and_a_slide_for_the_projector(client):
    for demo in course().demonstrations:
        pictures = Page(client, f"/en/learn/{demo.key}/").find(r'<li><img src="(.*?)"')
        assert len(pictures) == len(demo.frames)
        slide = Page(client, "/en/projector/", lesson=demo.lesson, exercise=demo.id)
        for picture, frame in zip(pictures, demo.frames, strict=True):
            assert ElementTree.fromstring(client.get(picture).content).tag.endswith("svg")
            assert " ".join(frame.caption.split()) in slide.words, demo.key
            if frame is not demo.frames[-1]:
                slide.follow("next")


def test_the_rules_page_reuses_the_lessons_demonstrations(client):
    entry = Page(client, "/en/rules/").find('id="enter".*?</section>')[0]
    assert 'data-demo="entering/back-from-the-bar"' in entry
