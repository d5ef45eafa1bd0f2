"""“Test what I know”, and the marks that it leaves on the course map."""

import pytest

from tests.web.page import Page
from tutorial.course import FIRST_GAME, course
from tutorial.course.library import placement_questions
from tutorial.exercises import Submission

pytestmark = pytest.mark.django_db


def take(client, wrong=None, unsure=()):
    page, wrong = Page(client, "/en/placement/"), wrong or {}
    for question in placement_questions():
        exercise = question.exercise
        if exercise.id in unsure:
            page.press("unsure", unsure="")
            continue
        _, address, fields = page.form("answer")
        answer = {exercise.input.field: wrong.get(exercise.id, exercise.solution)}
        page = Page(client, response=client.post(address, fields | answer)).follow("onward")
    return page


def marked(client):
    items = Page(client, "/en/learn/").find("<h3>.*?</li>")
    return [item.split("/")[3] for item in items if "data-needed" in item]


def test_ten_questions_stand_for_the_rules_of_a_first_game(language):
    questions = placement_questions()
    assert len(questions) == 10
    covered = {slug for question in questions for slug in question.lessons}
    assert set(FIRST_GAME) - covered == {"primes", "common-mistakes"}
    for each in questions:
        assert each.exercise.attempt(Submission(answer=each.exercise.solution)).is_solved


def test_it_ends_with_the_lessons_for_what_was_missed_and_marks_them(client):
    page = take(client, wrong={"equal-dice": "two"}, unsure={"either-number"})
    assert "8 of 10" in page.words
    assert page.find(r'<li><a href="/en/learn/(.*?)/"') == ["doubles", "larger-die"]
    assert "marked on your course map" in page.words
    assert marked(client) == ["doubles", "larger-die"]


def test_a_mark_goes_when_its_lesson_is_done_or_the_test_is_passed(client):
    take(client, unsure={"equal-dice", "either-number"})
    for screen in course().lessons["doubles"].screens:
        exercise = screen.exercise
        client.post(f"/en/learn/{screen.key}/", {exercise.input.field: exercise.solution})
    assert marked(client) == ["larger-die"]
    assert "You know the basics" in take(client).words
    assert marked(client) == []


def test_a_result_from_a_link_does_not_claim_to_be_on_the_map(client):
    page = Page(client, "/en/placement/", marks="1110111111")
    assert "The lessons you need" in page.words
    assert "marked on your course map" not in page.words
