import re
from datetime import date, timedelta
from html import unescape
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest
from django.test import Client

from tutorial.practice import serving
from tutorial.practice.addresses import from_fields
from tutorial.practice.bank import entries
from tutorial.practice.generate.careless import survey
from tutorial.practice.rounds import Round
from tutorial.practice.themes import themes
from tutorial.progress.models import Answer

pytestmark = pytest.mark.django_db

PUZZLE = "/en/puzzle/?theme=both-dice&position=24+8+1:13+|+19:11+18:2+14:2&roll=6-4"


def query_of(address):
    return {name: values[0] for name, values in parse_qs(urlsplit(address).query).items()}


def puzzle_at(address):
    return from_fields(query_of(address))


def round_at(address):
    query = query_of(address)
    return Round.read(query["kind"], query["puzzles"], query.get("marks", ""))


def link(page, pattern):
    return unescape(re.search(rf'{pattern}[^>]*href="(.*?)"', page)[1])


def right_answer(puzzle):
    return dict.fromkeys(("play", "answer"), puzzle.exercise().solution)


def wrong_answer(puzzle):
    exercise = puzzle.exercise()
    if puzzle.shown is None:
        return {"play": survey(puzzle.situation.turn).traps[exercise.rule]}
    return {"answer": next(each.id for each in exercise.choices if each.id != exercise.solution)}


@pytest.mark.parametrize("theme", themes())
def test_a_theme_leads_to_a_puzzle_whose_address_holds_it(client, theme, language):
    address = client.get(f"/{language}/practice/{theme}/?level=3").url
    puzzle = puzzle_at(address)
    assert (query_of(address)["theme"], query_of(address)["level"]) == (theme, "3")
    assert theme == "mixed" or puzzle.code in {e.code for e in entries(theme) if e.level == 3}
    page = client.get(address).text
    assert f'data-position="{puzzle.position}"' in page
    assert "data-lit" not in page
    assert "<figure" not in page
    solved = client.post(address, right_answer(puzzle)).text
    assert 'data-verdict="right"' in solved
    assert link(solved, 'id="onward"') == f"/{language}/practice/{theme}/?level=3"


@pytest.mark.parametrize("play", ["8/4", "24/20 8/2"])
def test_any_answer_shows_the_rule_the_legal_plays_and_the_lesson(client, play):
    why = client.post(PUZZLE, {"play": play}).text.partition('id="why"')[2]
    assert "Rule: Play both numbers if you can" in why
    assert "<figcaption>Move from 24 to 20 and from 8 to 2.</figcaption>" in why
    assert 'href="/en/learn/both-dice/"' in why


def test_a_test_gives_the_ruling_that_a_referee_missed(client):
    address = "/en/round/?kind=test&begun=1&puzzles=4HPwATDgc_ABMA.52.24-19.13-11"
    page = client.post(address, {"answer": "step"}).text
    assert 'id="choice-open-point" class="button right"' in page
    assert "Point 19 is blocked" in page.partition('id="why"')[2]


def test_a_puzzle_that_is_in_no_bank_still_opens(client):
    page = client.get("/en/puzzle/?position=4HPwATDgc/ABMA&roll=22&play=24/16").text
    assert 'data-verdict="right"' in page
    assert "more legal plays" in page


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("puzzle/", "This link holds no puzzle"),
        ("puzzle/?position=6:16+|+19&roll=6-4", "That makes 16 checkers"),
        ("puzzle/?position=6+|+19&roll=7-1", "“7-1” is not a roll"),
        ("puzzle/?position=|+19&roll=6-1", "the game is already over"),
        ("puzzle/?position=6+|+19&roll=6-1&variant=chess", "“chess” is not a game"),
        ("puzzle/?position=6+|+19&roll=6-1&shown=<b>", "“&lt;b&gt;” could not be understood"),
        ("puzzle/?position=6+|+19&ask=score", "does not fit this position"),
        ("puzzle/?position=6+|+19&ask=pass&cube=2-mine", "does not fit this position"),
        ("puzzle/?position=6+|+19&ask=double&cube=3", "The cube cannot be “3”"),
        ("puzzle/?position=6+|+19&ask=double&cube=2&score=0-0-5", "The cube cannot be “2”"),
        ("puzzle/?position=6+|+19&ask=double&score=1-1-5-crawford", "not a possible score"),
        ("round/?kind=test&puzzles=4HPwAT", "“4HPwAT” is not a backgammon position"),
        ("round/?kind=test&puzzles=4HPwATDgc_ABMA.65&marks=MM", "“MM”"),
        ("round/?kind=quiz&puzzles=4HPwATDgc_ABMA.65", "“quiz”"),
    ],
)
def test_a_broken_link_names_its_cause(client, address, cause):
    response = client.get(f"/en/{address}")
    assert response.status_code == 400
    assert cause in response.text


def test_the_puzzle_of_the_day_is_the_same_for_all_and_changes_daily(client):
    address = client.get("/en/daily/").url
    assert puzzle_at(address) == puzzle_at(Client().get("/pt/daily/").url)
    assert "<span>Puzzle of the day</span></h1>" in client.get(address).text
    assert len({serving.of_the_day(date(2030, 1, 1) + timedelta(n)) for n in range(30)}) == 30


def sit(client, address, answer_for):
    """Answer every question of a round, and return the page at its end."""
    while puzzle := round_at(address).current:
        page = client.post(address, answer_for(puzzle)).text
        client.cookies.clear()
        address = link(page, 'id="onward"')
    return client.get(address).text


def test_the_rules_test_needs_no_cookie_and_ends_with_a_result_by_rule(client):
    shared = client.get("/en/test/").url
    run = round_at(shared)
    assert len(set(run.puzzles)) == 20
    assert len({puzzle.exercise().rule for puzzle in run.puzzles}) == 9
    first = link(client.get(shared).text, 'class="button primary"')
    page = client.get(f"{first}&help=3").text
    assert 'id="help"' not in page
    assert 'class="feedback' not in page

    def answer_for(puzzle):
        return (wrong_answer if puzzle.exercise().rule == "larger-die" else right_answer)(puzzle)

    result = sit(client, first, answer_for)
    right = sum(puzzle.exercise().rule != "larger-die" for puzzle in run.puzzles)
    assert f"{right} of 20 ({right * 5}%)" in result
    assert re.findall(r'href="([^"]*)">Reread', result) == ["/en/learn/larger-die/"]
    assert f'value="http://testserver{shared}"' in unescape(result)


def test_in_a_test_a_slip_can_be_put_right_but_a_bounce_costs_the_mark(client):
    address = "/en/round/?kind=test&puzzles=4HPwATDgc_ABMA.65&begun=1"
    assert 'id="onward"' not in client.post(address, {"play": "24/20"}).text
    bounce = client.get(f"{address}&steps=24/19", headers={"HX-Request": "true"})
    assert "tripped=open-point" in bounce["HX-Replace-Url"]
    page = client.post(address, {"play": "24/13", "tripped": "open-point"}).text
    assert round_at(link(page, 'id="onward"')).marks == (("open-point", False),)


def test_a_set_gives_a_class_the_same_questions_in_any_language(client):
    shared = client.get("/en/set/?theme=entry&level=1").url
    assert len(set(round_at(shared).puzzles)) == 10
    boards = set()
    for language in ("pt", "it"):
        start = Client().get(shared.replace("/en/", f"/{language}/")).text
        page = Client().get(link(start, 'class="button primary"')).text
        boards.add(re.search('data-position="(.*?)"', page)[1])
    assert boards == {str(round_at(shared).puzzles[0].position)}


def test_a_mistake_in_a_lesson_brings_a_review_of_its_rule(client):
    assert "Nothing is due" in client.get("/en/review/").text
    client.post("/en/learn/moving/first-move/", {"play": "13/8"})
    assert "Nothing is due" in client.get("/en/review/").text
    client.post("/en/learn/larger-die/either-not-both/", {"play": "22/17"})
    address = client.get("/en/review/").url
    assert {puzzle.exercise().rule for puzzle in round_at(address).puzzles} == {"larger-die"}
    while puzzle := round_at(address).current:
        address = link(client.post(address, right_answer(puzzle)).text, 'id="onward"')
    assert "2 of 2 (100%)" in client.get(address).text
    assert "Next review:" in client.get("/en/review/").text
    assert Answer.objects.filter(exercise__startswith="puzzle:").count() == 2


def test_review_covers_the_cube(client):
    client.post("/en/learn/crawford/no-cube-now/", {"answer": "yes"})
    puzzles = round_at(client.get("/en/review/").url).puzzles
    assert {puzzle.exercise().rule for puzzle in puzzles} == {"crawford"}


def test_puzzles_are_fresh_while_any_is_left():
    shelf = [entry for entry in entries("larger-die") if entry.level == 1]
    seen = {entry.puzzle.key for entry in shelf[1:]}
    assert serving.from_theme("larger-die", 1, Random(1), seen) == shelf[0].puzzle
    seen.add(shelf[0].puzzle.key)
    assert serving.from_theme("larger-die", 1, Random(1), seen).key in seen
