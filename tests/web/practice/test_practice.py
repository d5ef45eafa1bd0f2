import re
from random import Random

import pytest

from tests.web.practice.solving import link, puzzle_at, query_of, right_answer
from tutorial.practice import serving
from tutorial.practice.bank import entries
from tutorial.practice.themes import themes

pytestmark = pytest.mark.django_db

PUZZLE = "/en/puzzle/?theme=both-dice&position=24+8+1:13+|+19:11+18:2+14:2&roll=6-4"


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
        ("puzzle/?position=6+|+19&roll=6-1&goal=hit", "“hit” does not fit this position"),
        ("puzzle/?position=6+|+19&roll=6-1&goal=fly", "“fly” could not be understood"),
        ("puzzle/?position=4HPwATDgc/ABMA&roll=3-1&goal=best-0000", "does not fit this position"),
        ("puzzle/?position=bar+6+|+19&roll=6-1&ask=movers", "does not fit this position"),
        ("round/?kind=test&puzzles=4HPwAT", "“4HPwAT” is not a backgammon position"),
        ("round/?kind=test&puzzles=4HPwATDgc_ABMA.65&marks=MM", "“MM”"),
        ("round/?kind=quiz&puzzles=4HPwATDgc_ABMA.65", "“quiz”"),
    ],
)
def test_a_broken_link_names_its_cause(client, address, cause):
    response = client.get(f"/en/{address}")
    assert response.status_code == 400
    assert cause in response.text


def test_a_theme_with_no_level_follows_the_learner_s_rating(client):
    difficulty = {entry.code: entry.difficulty for entry in entries("blocked")}
    served = []
    for _ in range(24):
        address = client.get("/en/practice/blocked/").url
        served.append(difficulty[puzzle_at(address).code])
        client.post(address, right_answer(puzzle_at(address)))
    assert max(served[12:]) > served[0] + 300
    assert len(set(re.findall(r"puzzle:[^\"]+", client.get("/en/progress/export/").text))) == 24


def test_puzzles_that_the_learner_has_met_are_passed_over_while_there_are_others():
    met = {entry.key for entry in entries("larger-die")[::2]}
    picker = serving.Picker(Random(1), met.intersection)
    assert not met & {picker.from_theme("larger-die", 1).key for _ in range(40)}
    has_met_all = serving.Picker(Random(1), lambda keys: keys)
    assert has_met_all.from_theme("larger-die", 1).key in {e.key for e in entries("larger-die")}
