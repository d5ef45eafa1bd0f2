"""A refused move or help counts once, whatever the learner does next."""

import pytest
from django.db import OperationalError
from django.test import Client

from tests.web.page import Page
from tutorial.progress import answers
from tutorial.progress.models import Answer, Learner, Summary

pytestmark = pytest.mark.django_db

KEY = "both-dice/do-not-strand"
LESSON, RIGHT = f"/en/learn/{KEY}/", "24/20 8/2"
BROWSER = {"User-Agent": "Mozilla/5.0"}


def after_a_swap(client, address, **query):
    """The page as HTMX leaves it, with the address that it puts in the bar."""
    response = client.get(address, query, headers={"HX-Request": "true"})
    return Page(client, response=response), response["HX-Replace-Url"]


def stored():
    return [(each.verdict, each.broken, each.helped) for each in Answer.objects.order_by("pk")]


def meetings(rule):
    """Whether each was passed."""
    return Summary.objects.get().tally["rules"].get(rule, {"recent": []})["recent"]


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize(
    ("query", "expected"),
    [({"steps": "24/18"}, (["open-point"], False)), ({"help": "1"}, ([], True))],
)
def test_a_reload_or_another_language_forgets_nothing(client, language, query, expected):
    page, _ = after_a_swap(client, LESSON, **query)
    _, address = after_a_swap(client, LESSON, **page.form("retry")[2])
    Page(client, address.replace("/en/", f"/{language}/")).press("done", play=RIGHT)
    assert stored() == [("right", *expected)]


def test_a_learner_who_is_refused_and_walks_away_leaves_a_trace_once(client):
    for _ in range(2):
        page, _ = after_a_swap(client, LESSON, steps="24/18")
        assert page.press("report").status == 204
    assert stored() == [("refused", ["open-point"], False)]
    assert "1 rule is due" in Page(client, "/en/practice/").words
    Page(client, LESSON).press("done", play=RIGHT)
    assert answers.solved(client.cookies["learner"].value, [KEY]) == {KEY: "with-help"}
    assert (meetings("open-point"), meetings("must-play")) == ([False], [True])


def test_a_mistake_that_is_reported_and_then_sent_with_done_counts_once(client):
    page, _ = after_a_swap(client, LESSON, steps="24/18")
    Page(client, response=page.response).press("report")
    page.press("done", play=RIGHT)
    assert meetings("open-point") == [False]


def test_help_counts_even_if_the_exercise_is_opened_afresh(client):
    Page(client, LESSON).press("help")
    Page(client, LESSON).press("done", play=RIGHT)
    assert meetings("must-play") == [False]


@pytest.mark.parametrize(
    ("address", "query"),
    [
        (LESSON, {"steps": "24/20"}),
        (LESSON, {"steps": "24/23"}),
        (LESSON, {"steps": "24/18", "tripped": "open-point"}),
        ("/en/referee/", {"roll": "5-2", "steps": "24/19"}),
        ("/en/embed/", {"position": "4HPwATDgc/ABMA", "roll": "5-2", "steps": "24/19"}),
    ],
)
def test_only_a_new_mistake_where_progress_is_kept_is_reported(client, address, query):
    assert "report-form" not in after_a_swap(client, address, **query)[0].text


def test_a_refused_move_needs_no_database(client, monkeypatch, django_assert_num_queries):
    with django_assert_num_queries(0):
        page, _ = after_a_swap(client, LESSON, steps="24/18")

    def fail(*_):
        raise OperationalError

    monkeypatch.setattr(answers, "record", fail)
    assert page.press("report").status == 204


def test_a_browser_s_first_answer_is_stored_once_its_cookie_has_come_back():
    browser = Client(headers=BROWSER)
    assert Page(browser, LESSON).press("done", play=RIGHT).data("verdict") == "right"
    assert (Learner.objects.count(), stored()) == (1, [("right", [], False)])


class NoCookies(Client):
    def request(self, **request):
        self.cookies.clear()
        return super().request(**request)


def test_a_browser_that_blocks_cookies_gets_its_verdicts_and_makes_no_learner():
    for address in (LESSON, "/en/puzzle/?position=24+8+|+18:2+14:2&roll=6-4"):
        page = Page(NoCookies(headers=BROWSER), address).press("done", play="8/4")
        assert page.press("done", play=RIGHT).data("verdict") == "right"
        assert "Your progress could not be saved." in page.words
    assert not Learner.objects.exists()
