import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils.translation import gettext

from tests.engine.test_match_files import TWO_GAMES
from tutorial.course import course
from tutorial.play import coach
from tutorial.web.common import limits

pytestmark = pytest.mark.django_db

CLASS = 40


@pytest.fixture(autouse=True)
def _within_one_minute(monkeypatch):
    monkeypatch.setattr(limits, "_WINDOW", 10**9)


def test_too_much_is_refused_in_the_learner_s_language(client, language):
    message = gettext("That is too long for this site to read. Go back and shorten it.")
    page, text = f"/{language}/referee/", {"play": "x" * limits.LONGEST_BODY}
    for response, status in ((client.get(page, text), 414), (client.post(page, text), 413)):
        assert (response.status_code, message in response.text) == (status, True)
        assert len(response.content) < 10_000
    assert client.get("/api/v1/judge", text).json()["error"]["cause"] == "too-long"
    fields = {f"f{n}": "" for n in range(101)}
    assert client.get("/api/v1/judge", fields).json()["error"]["cause"] == "too-long"
    crowded = client.post(f"{page}?roll=3-1", fields)
    assert (crowded.status_code, gettext("Request not understood") in crowded.text) == (400, True)


def test_a_class_behind_one_address_is_never_slowed_down(client):
    for _ in range(CLASS):
        pupil = Client()
        responses = [pupil.post("/en/play/") for _ in range(2)]
        responses += [pupil.post("/en/progress/link/"), pupil.get("/en/progress/join/x/")]
        responses += [pupil.get("/diagram.svg") for _ in range(10)]
        assert 429 not in {response.status_code for response in responses}


@pytest.mark.parametrize(
    ("allowance", "method", "address"),
    [
        ("PICTURES", "get", "/diagram.png?width=100"),
        ("NEW_GAMES", "post", "/en/play/"),
        ("LINKS", "get", "/en/progress/join/x/"),
        pytest.param(
            *("COACH", "get", "/en/referee/?roll=3-1&show=expert"),
            marks=pytest.mark.skipif(not coach.is_installed(), reason="bgsage has no wheel here"),
        ),
    ],
)
def test_a_costly_route_is_limited_for_each_address(
    client, monkeypatch, allowance, method, address
):
    monkeypatch.setattr(limits.Allowance[allowance], "a_minute", 2)
    ask = getattr(client, method)
    assert [ask(address).status_code == 429 for _ in range(3)] == [False, False, True]
    assert "Wait a minute." in ask(address, headers={"X-Forwarded-For": "10.0.0.9"}).text
    assert int(ask(address)["Retry-After"]) > 0
    assert ask(address, REMOTE_ADDR="10.0.0.9").status_code != 429
    assert client.get("/en/learn/").status_code == 200


@pytest.mark.parametrize(
    ("allowance", "page"),
    [("REVIEWS", "review/"), ("REVIEWS", "review/try/"), ("MATCH_FILES", "match.mat")],
)
def test_reading_a_stored_match_is_limited_too(client, monkeypatch, allowance, page):
    address = client.post("/en/import/", {"text": TWO_GAMES}).url.replace("review/", page)
    monkeypatch.setattr(limits.Allowance[allowance], "a_minute", 2)
    assert [client.get(address).status_code == 429 for _ in range(3)] == [False, False, True]


def test_behind_a_proxy_only_its_own_word_on_the_address_counts(client, monkeypatch, settings):
    settings.BEHIND_HTTPS_PROXY = True
    monkeypatch.setattr(limits.Allowance.PICTURES, "a_minute", 1)
    chains = ("10.0.0.1", "10.9.9.9, 10.0.0.1", "10.0.0.2", "2001:db8::1", "2001:db8::2")
    responses = [client.get("/diagram.svg", headers={"X-Forwarded-For": each}) for each in chains]
    assert [response.status_code for response in responses] == [200, 429, 200, 200, 429]


def test_queries_do_not_grow_with_history(client):
    pages = (
        "",
        "learn/",
        "learn/moving/first-move/",
        "practice/",
        "practice/entry/",
        "run/",
        "daily/",
        "progress/",
        "play/",
    )

    def queries():
        with CaptureQueriesContext(connection) as made:
            for page in pages:
                client.get(f"/en/{page}")
        return len(made)

    counts = []
    for keys in (list(course().screens)[:1], list(course().screens)[1:40]):
        for key in keys:
            client.post(
                f"/en/learn/{key}/", {"answer": course().screens[key].exercise.solution, "play": ""}
            )
            client.post("/en/play/")
        counts.append(queries())
    assert counts[0] == counts[1] <= 4 * len(pages)
