import re
from datetime import UTC, datetime
from uuid import uuid4

import pytest
from django.apps import apps
from django.test import Client

from tutorial.course import course
from tutorial.progress.models import Answer, Learner, Link, SavedGame, Suggestion

pytestmark = pytest.mark.django_db

LEARN = "/en/learn/"
FIRST = ("the-board/find-a-point", {"answer": "8"})
SECOND = ("larger-die/either-not-both", {"play": "22/17"})


def learner_who_did(key, answer):
    client = Client()
    client.post(f"{LEARN}{key}/", answer)
    return client


def learners_models():
    """A suggestion is nobody's."""
    return set(apps.get_app_config("progress").get_models()) - {Suggestion}


def exercises(client):
    return [each["exercise"] for each in client.get("/en/progress/export/").json()["answers"]]


def private_link(client):
    return re.search(
        r'value="http://testserver(.*?)"', client.post("/en/progress/link/", follow=True).text
    )[1]


@pytest.mark.parametrize(
    ("code", "date"),
    [("en", "8 March 2030"), ("pt", "8 de março de 2030"), ("it", "8 marzo 2030")],
)
def test_the_page_shows_mastery_and_dates_in_the_learner_s_language(code, date):
    client = learner_who_did(*SECOND)
    Learner.objects.update(created=datetime(2030, 3, 8, 12, tzinfo=UTC))
    page = client.get(f"/{code}/progress/").text
    assert date in page
    assert page.count('class="missed"') == 1


def test_looking_makes_no_learner(client):
    for address in ("progress/", "progress/export/", "progress/erase/", "practice/", "review/"):
        response = client.get(f"/en/{address}")
        assert (response.status_code, dict(response.cookies)) == (200, {})
    assert not Learner.objects.exists()


def test_a_link_changes_nothing_until_confirmed_and_then_merges_both_ways():
    phone, laptop = learner_who_did(*FIRST), learner_who_did(*SECOND)
    address = private_link(phone)
    assert not laptop.get(address).cookies
    assert exercises(laptop) == [SECOND[0]]
    laptop.post(address)
    laptop.post(address)
    assert exercises(phone) == exercises(laptop) == [FIRST[0], SECOND[0]]
    assert Learner.objects.count() == 1


def test_a_new_device_joins_and_can_be_disconnected(client):
    phone = learner_who_did(*FIRST)
    address = private_link(phone)
    client.post(address)
    assert exercises(client) == [FIRST[0]]
    assert "no link leads to it" in phone.post("/en/progress/disconnect/", follow=True).text
    assert client.post(address).status_code == 404
    assert (exercises(phone), exercises(client)) == ([FIRST[0]], [])


def test_the_link_s_page_can_be_reloaded_but_only_on_the_device_that_made_it(client):
    phone = learner_who_did(*FIRST)
    address = private_link(phone)
    assert address in phone.get("/en/progress/link/").text
    assert "now share their progress" in client.post(address, follow=True).text
    assert client.get("/en/progress/link/").url == "/en/progress/"


def test_revoking_says_that_joined_devices_stay(client):
    phone = learner_who_did(*FIRST)
    client.post(private_link(phone))
    assert "still share your progress" in phone.post("/en/progress/revoke/", follow=True).text
    assert exercises(client) == [FIRST[0]]


def test_opening_one_s_own_link_claims_nothing():
    phone = learner_who_did(*FIRST)
    address = private_link(phone)
    for page in (phone.get(address).text, phone.post(address, follow=True).text):
        assert "This device has that progress already" in page
        assert "now share" not in page


@pytest.mark.parametrize("exercise", ["come-back-in", "where-to-enter", "enter-and-hit"])
def test_a_solved_exercise_on_entering_meets_that_rule(exercise):
    solution = course().screens[f"entering/{exercise}"].exercise.solution
    client = learner_who_did(f"entering/{exercise}", {"play": solution, "answer": solution})
    assert 'href="/en/rules/#enter"' in client.get("/en/progress/").text


def test_exploring_a_puzzle_that_was_right_at_the_first_try_counts_for_nothing(client):
    address = "/en/puzzle/?position=4HPwATDgc/ABMA&roll=6-5"
    client.post(address, {"play": "24/13"})
    client.post(address, {"play": "24/19", "earned": "1"})
    assert "Nothing is due" in client.get("/en/review/").text


def test_an_answer_that_both_learners_hold_is_merged_once():
    same = (FIRST[0], FIRST[1] | {"attempt": uuid4()})
    phone, laptop = learner_who_did(*same), learner_who_did(*same)
    laptop.post(private_link(phone))
    assert exercises(phone) == [FIRST[0]]


def test_a_link_is_long_stored_hashed_and_no_cookie():
    token = private_link(learner_who_did(*FIRST)).split("/")[-2]
    assert len(token) >= 43
    assert token not in str(Link.objects.values().get())
    stranger = Client()
    stranger.cookies["learner"] = token
    assert exercises(stranger) == []


@pytest.mark.parametrize("action", ["revoke", "link", "erase"])
def test_a_revoked_replaced_or_erased_link_is_dead(client, action):
    phone = learner_who_did(*FIRST)
    address = private_link(phone)
    phone.post(f"/en/progress/{action}/")
    assert (client.get(address).status_code, client.post(address).status_code) == (404, 404)
    assert not client.cookies


def test_the_export_holds_every_stored_field():
    client = learner_who_did(*SECOND)
    private_link(client)
    client.post("/en/play/", {"opponent": "invited"})
    SavedGame.objects.get().analyses.create(number=0)
    client.post("/en/round/?kind=set&begun=1&puzzles=4HPwATDgc_ABMA.65", {"play": "24/13"})
    data = client.get("/en/progress/export/").json()
    exported = {"Learner": data["learner"], "Link": data["link"]}
    exported |= {"Device": data["devices"][0], "Answer": data["answers"][0]}
    exported |= {"SavedGame": data["games"][0], "Sitting": data["sittings"][0]}
    exported |= {"Summary": data["summary"], "Encounter": data["encounters"][0]}
    exported |= {"Seat": data["seats"][0], "Analysis": data["analyses"][0]}
    for model in learners_models():
        stored = {field.name for field in model._meta.fields} - {"id", "learner"}
        assert set(exported[model.__name__]) - {"id"} == stored
    assert (data["format"], data["answers"][0]["broken"]) == (1, ["larger-die"])


def test_erasing_leaves_no_row_and_touches_nobody_else():
    other, client = learner_who_did(*FIRST), learner_who_did(*SECOND)
    private_link(client)
    client.post("/en/play/", {"opponent": "invited"})
    SavedGame.objects.get().analyses.create(number=0)
    client.get("/en/progress/erase/")
    assert Answer.objects.count() == 2
    assert "has been erased" in client.post("/en/progress/erase/", follow=True).text
    counts = {m.__name__: m.objects.count() for m in learners_models()}
    assert counts == dict.fromkeys(counts, 1) | dict.fromkeys(
        ("Link", "SavedGame", "Sitting", "Seat", "Analysis"), 0
    )
    assert exercises(other) == [FIRST[0]]


@pytest.mark.parametrize("action", ["erase", "revoke", "link", "disconnect"])
def test_nobody_else_can_change_a_learner_s_progress(client, action):
    owner = learner_who_did(*FIRST)
    address = private_link(owner)
    client.cookies["learner"] = owner.get("/en/progress/export/").json()["devices"][0]["token_hash"]
    client.post(f"/en/progress/{action}/")
    forged = owner.post(f"/en/progress/{action}/", headers={"Sec-Fetch-Site": "cross-site"})
    assert forged.status_code == 403
    assert (exercises(owner), exercises(client)) == ([FIRST[0]], [])
    assert Client().get(address).status_code == 200
