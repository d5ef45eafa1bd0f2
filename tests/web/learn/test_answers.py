"""Answering an exercise over HTTP, and the progress that it leaves."""

import re
from uuid import uuid4

import pytest
from django.db import OperationalError
from django.test import Client

from tutorial.course import course
from tutorial.progress import answers
from tutorial.progress.models import Answer, Device, Learner

pytestmark = pytest.mark.django_db

KEY = "both-dice/do-not-strand"
PAGE = f"/en/learn/{KEY}/"
RIGHT = {"play": "24/20 8/2"}
HTMX = {"HX-Request": "true"}


def solved(client):
    return answers.solved(client.cookies["learner"].value, course().screens)


def hidden_fields(response, form):
    markup = re.search(rf'<form id="{form}".*?</form>', response.text, re.S)[0]
    return dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', markup))


def test_a_typed_play_is_judged_without_javascript(client):
    page = client.post(PAGE, {"play": "8 to 4"}).text
    assert "<html" in page
    assert re.search(r'data-verdict="illegal"\s+data-rule="must-play"', page)
    assert 'href="/en/rules/#must-play"' in page


def test_htmx_gets_a_fragment_and_the_address_of_the_new_state(client):
    response = client.get(PAGE, {"steps": "24/20", "tripped": "enter"}, headers=HTMX)
    assert "<html" not in response.text
    assert response["HX-Replace-Url"] == f"{PAGE}?steps=24/20&tripped=enter"
    assert "HX-Request" in response["Vary"]
    done = client.post(PAGE, {"steps": "24/20 8/2", "play": ""}, headers=HTMX)
    assert done["HX-Replace-Url"] == f"{PAGE}?play=24/20+8/2"


def test_unreadable_text_stays_in_the_field_as_text_and_keeps_the_steps(client):
    response = client.post(PAGE, {"steps": "24/20", "play": '"><script>'})
    assert "<script>" not in response.text
    assert 'value="&quot;&gt;&lt;script&gt;"' in response.text
    assert "data-verdict" not in response.text
    assert hidden_fields(response, "answer-form")["steps"] == "24/20"
    assert not Learner.objects.exists()


@pytest.mark.parametrize("field", ["steps", "play", "help", "undo", "attempt", "tripped", "home"])
@pytest.mark.parametrize("value", ["\x00", "-1", "9" * 5000, "%s{}ç"])
def test_mangled_fields_still_give_a_page(client, field, value):
    assert client.get(PAGE, {field: value}, headers=HTMX).status_code == 200
    assert client.post(PAGE, {**RIGHT, field: value}).status_code == 200


def test_a_link_is_judged_but_records_nothing(client, django_assert_num_queries):
    with django_assert_num_queries(0):
        response = client.get(PAGE, RIGHT)
    assert 'data-verdict="right"' in response.text
    assert not response.cookies


def test_the_first_answer_makes_a_learner_whose_token_is_not_stored(client):
    cookie = client.post(PAGE, RIGHT).cookies["learner"]
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
    assert cookie.value not in Device.objects.get().token_hash
    assert solved(client) == {KEY: "first-try"}


@pytest.mark.parametrize(
    "posts",
    [
        [{**RIGHT, "help": "1"}],
        [{**RIGHT, "helped": "1"}],
        [{**RIGHT, "tripped": "open-point"}],
        [{"play": "8/4"}, RIGHT],
        [{**RIGHT, "help": "3"}, RIGHT],
    ],
)
def test_solved_with_help(client, posts):
    for data in posts:
        client.post(PAGE, data)
    assert solved(client) == {KEY: "with-help"}


def test_retry_does_not_forget_help_or_a_bounce_but_forgives_a_slip(client):
    page = client.get(PAGE, {"help": "1", "steps": "24/18"})
    assert hidden_fields(page, "retry-form") == {"helped": "1", "tripped": "open-point"}
    assert hidden_fields(client.get(PAGE, {"steps": "24/23"}), "retry-form") == {}


def test_a_repeated_request_counts_once(client):
    data = {**RIGHT, "attempt": uuid4()}
    client.post(PAGE, data)
    assert 'data-verdict="right"' in client.post(PAGE, data).text
    assert (Learner.objects.count(), Answer.objects.count()) == (1, 1)


def test_progress_is_the_same_in_every_language_and_one_s_own(client):
    client.post(f"/pt/learn/{KEY}/", RIGHT)
    mark = 'id="do-not-strand-label" class="eyebrow solved"'
    assert mark in client.get("/it/learn/both-dice/").text
    assert mark not in Client().get("/it/learn/both-dice/").text


def test_continue_goes_on_from_the_last_solved_exercise(client):
    client.post(PAGE, RIGHT)
    assert 'href="/en/learn/both-dice/doubles-cut-short/">Continue' in client.get("/en/learn/").text


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "http://testserver"}, 200),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://["}, 403),
    ],
)
def test_only_this_site_may_record(client, headers, status):
    assert client.post(PAGE, RIGHT, headers=headers).status_code == status
    assert Answer.objects.exists() == (status == 200)


def test_without_a_database_the_verdict_still_comes(client, monkeypatch):
    def fail(*arguments):
        raise OperationalError

    monkeypatch.setattr(answers, "record", fail)
    monkeypatch.setattr(answers, "solved", fail)
    page = client.post(PAGE, RIGHT).text
    assert 'data-verdict="right"' in page
    assert "Your progress could not be saved." in page
