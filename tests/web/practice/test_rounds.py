"""Sets, tests, reviews, runs and streaks."""

import re
from html import unescape

import pytest
from django.test import Client

from tests.web.page import Page
from tests.web.practice.solving import answer, link, right_answer, round_at, sit, wrong_answer
from tutorial.practice.bank import entry_of
from tutorial.progress.models import Answer, Learner

pytestmark = pytest.mark.django_db

#: 6-5, 5-2 and 6-4 from the start. Point 19 is blocked.
THREE = "puzzles=4HPwATDgc_ABMA.65~4HPwATDgc_ABMA.52~4HPwATDgc_ABMA.64.goal-point"
TEST, SET = (f"/en/round/?{THREE}&kind={kind}&begun=1" for kind in ("test", "set"))


class WithoutCookies(Client):
    def request(self, **request):
        self.cookies.clear()
        return super().request(**request)


def playing(play):
    return lambda puzzle: {"play": play}


def another_device(client):
    page, other = client.post("/en/progress/link/", follow=True).text, Client()
    other.post(re.search(r'value="http://testserver(.*?)"', page)[1])
    return other


def flagged(page):
    return set(re.findall(r'#([a-z-]+)">[^<]*</a>(?:(?!</li>).)*Due for review', page, re.S))


def test_the_rules_test_needs_no_cookie_and_ends_with_a_result_by_rule():
    client = WithoutCookies()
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

    result = client.get(sit(client, first, answer_for)).text
    right = sum(puzzle.exercise().rule != "larger-die" for puzzle in run.puzzles)
    assert f"<h1>{right} of 20</h1>" in result
    assert re.findall(r'href="([^"]*)">Reread', result) == ["/en/learn/larger-die/"]
    assert f'value="http://testserver{shared}"' in unescape(result)


def test_in_a_test_a_slip_can_be_put_right_but_a_bounce_costs_the_mark(client):
    address = "/en/round/?kind=test&puzzles=4HPwATDgc_ABMA.65&begun=1"
    assert 'id="onward"' not in client.post(address, {"play": "24/20"}).text
    bounce = client.get(f"{address}&steps=24/19", headers={"HX-Request": "true"})
    assert "tripped=open-point" in bounce["HX-Replace-Url"]
    page = client.post(address, {"play": "24/13", "tripped": "open-point"}).text
    assert "marks=0open-point" in link(page, 'id="onward"')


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
    assert "<h1>2 of 2</h1>" in client.get(sit(client, address)).text
    assert "Next review:" in client.get("/en/review/").text
    assert Answer.objects.filter(exercise__startswith="puzzle:").count() == 2


def test_review_covers_the_cube(client):
    client.post("/en/learn/crawford/no-cube-now/", {"answer": "yes"})
    puzzles = round_at(client.get("/en/review/").url).puzzles
    assert {puzzle.exercise().rule for puzzle in puzzles} == {"crawford"}


def test_the_result_progress_and_review_flag_the_same_rules(client):
    first = link(client.get(client.get("/en/test/").url).text, 'class="button primary"')
    weak = {"larger-die", "enter", "two-dice", "bear-off-ready"}

    def answer_for(puzzle):
        return (wrong_answer if puzzle.exercise().rule in weak else right_answer)(puzzle)

    due = flagged(client.get(sit(client, first, answer_for)).text)
    assert len(due) >= 4
    assert due == flagged(client.get("/en/progress/").text)
    assert f"{len(due)} rules are due" in client.get("/en/practice/").text
    assert {each.exercise().rule for each in round_at(client.get("/en/review/").url).puzzles} <= due


def test_in_a_test_back_gives_no_second_try_and_loses_no_answer(client):
    second = answer(client, TEST, playing("24/19"))
    third = answer(client, second, playing("13/8 13/11"))
    for page in (client.get(TEST).text, client.post(TEST, {"play": "24/13"}).text):
        assert 'data-verdict="illegal"' in page
        assert "this question stays missed" in page
        assert link(page, 'id="onward"') == third
    assert Answer.objects.count() == 2
    assert "<h1>2 of 3</h1>" in client.get(sit(client, third)).text


def test_edited_marks_do_not_replace_those_that_are_stored(client):
    answer(client, TEST, playing("24/19"))
    assert "<h1>2 of 3</h1>" in client.get(f"{TEST}&marks=1.1.1").text


@pytest.mark.parametrize(
    "first_visit", [{"note": "1", "tripped": "open-point"}, {"note": "1", "helped": "1"}]
)
def test_a_mistake_or_a_hint_follows_its_question_to_another_device(client, first_visit):
    client.post(SET, first_visit)
    assert not round_at(answer(another_device(client), SET, playing("24/13"))).score


def test_a_missed_goal_costs_the_mark_but_flags_no_rule(client):
    third = answer(client, answer(client, SET))
    assert 'data-verdict="legal"' in client.post(third, {"play": "24/14"}).text
    result = client.get(answer(client, third, playing("8/2 6/2"))).text
    assert "<h1>2 of 3</h1>" in result
    assert flagged(result) == set()


@pytest.mark.parametrize("visitor", [Client, WithoutCookies])
def test_a_question_is_seen_again_with_the_answer_that_was_given(visitor):
    client = visitor()
    end = sit(client, answer(client, TEST, playing("24/19")))
    stored, page = Answer.objects.count(), client.get(end).text
    missed = client.get(link(page, 'class="dot missed"')).text
    assert 'data-rule="open-point"' in missed
    assert link(missed, 'id="onward"') == end
    assert 'data-verdict="right"' in client.get(link(page, 'class="dot first-try"')).text
    assert Answer.objects.count() == stored


def test_a_released_result_shows_its_questions_with_their_solutions(client):
    page = client.get("/en/round/?puzzles=4HPwATDgc_ABMA.65&kind=test&marks=0open-point").text
    assert 'data-verdict="right"' in client.get(link(page, 'class="dot missed"')).text


def test_a_test_that_was_left_is_offered_again_on_any_device(client):
    second, other = answer(client, TEST), another_device(client)
    assert "Carry on with question 2" in other.get("/en/practice/").text
    start = other.get("/en/test/", follow=True).text
    assert link(start, 'class="button primary"') == second
    again = link(start, 'class="aside"')
    assert round_at(answer(other, again, playing("24/19"))).score == 0
    assert len(round_at(other.get("/en/test/?new=1").url).puzzles) == 20


@pytest.mark.parametrize("visitor", [Client, WithoutCookies])
def test_a_run_has_ten_different_puzzles_that_get_harder_with_right_answers(visitor):
    client = visitor()
    end = sit(client, client.get("/en/run/").url)
    difficulties = [entry_of(each).difficulty for each in round_at(end).puzzles]
    assert len(set(round_at(end).puzzles)) == 10
    assert sum(difficulties[-3:]) > sum(difficulties[:3]) + 300
    assert "<h1>10 of 10</h1>" in client.get(end).text
    assert not round_at(client.get("/en/run/").url).marks


def test_a_run_brings_back_the_rules_that_are_due_as_its_card_says(client):
    client.post("/en/learn/larger-die/either-not-both/", {"play": "22/17"})
    assert "2 to review and 8 new." in client.get("/en/practice/").text
    puzzles = round_at(sit(client, client.get("/en/run/").url)).puzzles
    assert [puzzles[place].exercise().rule for place in (1, 3)] == ["larger-die"] * 2
    assert "to review and" not in client.get("/en/practice/").text


def test_a_run_goes_on_with_the_same_puzzle_after_back_and_on_another_device(client):
    first = client.get("/en/run/").url
    third = answer(client, answer(client, first))
    assert client.get(link(client.get(first).text, 'id="onward"')).url == third
    other = another_device(client)
    assert "Carry on with puzzle 3" in other.get("/en/practice/").text
    assert other.get("/en/run/").url == third


def test_a_streak_gets_harder_ends_at_a_miss_and_keeps_the_best(client):
    def streak_of(length):
        address = client.get("/en/streak/").url
        for _ in range(length):
            address = answer(client, address)
        return answer(client, address, wrong_answer)

    end = streak_of(14)
    difficulties = [entry_of(each).difficulty for each in round_at(end).puzzles]
    assert min(difficulties[-3:]) > max(difficulties[:3])
    assert "<h1>14 in a row</h1>" in client.get(end).text
    assert "That is your best so far." in client.get(end).text
    assert "Your best is 14." in client.get(streak_of(1)).text
    assert "Your best is 14" in another_device(client).get("/en/practice/").text


def test_beginning_a_round_stores_nothing_and_a_tap_makes_no_query(
    client, django_assert_num_queries
):
    for kind in ("run", "streak", "test", "daily"):
        client.get(f"/en/{kind}/", follow=True)
    assert not Learner.objects.exists()
    second = answer(client, SET)
    with django_assert_num_queries(0):
        client.get(f"{second}&steps=13/8", headers={"HX-Request": "true"})


def test_a_refused_move_ends_a_streak_at_once(client):
    address = "/en/round/?kind=streak&sitting=a&begun=1&puzzles=4HPwATDgc_ABMA.65"
    refused = client.get(f"{address}&steps=24/19", headers={"HX-Request": "true"}).text
    assert "That ends your streak." in refused
    assert round_at(link(refused, 'id="onward"')).is_finished
    client.post(address, {"note": "1", "tripped": "open-point"})
    assert round_at(client.get("/en/streak/").url).sitting != "a"


@pytest.mark.parametrize("steps", ["24/19", "13/7 24/19"])
def test_the_move_that_ended_a_streak_is_still_shown_as_refused(client, steps):
    """After a reload, in another language, and from the result, even with nothing stored."""
    address = "/round/?kind=streak&sitting=a&begun=1&puzzles=4HPwATDgc_ABMA.65"
    tapped = client.get(f"/en{address}&steps={steps}", headers={"HX-Request": "true"})
    page = Page(client, response=tapped)
    board, result = page.data("position"), link(page.text, 'id="onward"')
    assert page.press("report").status == 204
    for again in (
        Page(client, tapped["HX-Replace-Url"]),
        Page(client, f"/it{address}"),
        Page(WithoutCookies(), f"{result}&see=1"),
    ):
        assert (again.data("verdict"), again.data("rule")) == ("illegal", "open-point")
        assert again.data("position") == board
    assert list(Answer.objects.values_list("verdict", "broken")) == [("refused", ["open-point"])]


def test_a_miss_that_is_put_right_says_that_it_stays_missed(client):
    page = client.post(SET, {"play": "24/13", "tripped": "open-point"}).text
    assert "this question stays missed" in page
