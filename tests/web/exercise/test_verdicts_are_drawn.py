"""Every illegal verdict shows its reason on the board, and Show me why goes through it."""

from urllib.parse import urlencode

import pytest

from tests.engine.test_rules import FAULTS
from tests.web.page import Page
from tutorial.engine import Cause
from tutorial.progress.models import Answer

pytestmark = pytest.mark.django_db

LESSON = "/en/learn/both-dice/do-not-strand/"
MARK = r'data-evidence="([\w-]+)"'


def query_for(cause):
    board, roll, play = FAULTS[cause][:3]
    variant, _, position = board.rpartition("; ")
    return urlencode({"position": position, "variant": variant, "roll": roll, "play": play})


def heading(page):
    return page.find(r'<strong id="headline"[^>]*>(.*?)</strong>')[0]


def heard(page):
    return " ".join(" ".join(page.find(r"data-announce>(.*?)</")).split())


@pytest.mark.parametrize("cause", Cause)
def test_the_puzzle_the_referee_the_projector_and_the_picture_draw_the_same(client, cause):
    query = query_for(cause)
    marks = Page(client, f"/en/embed/?{query}").find(MARK)
    assert set(marks) - {"die"}, "only a die is marked"
    # The referee and the projector have other boards after this one.
    others = (
        Page(client, f"/en/referee/?{query}"),
        Page(client, f"/en/projector/?{query}").follow("next"),
        Page(client, f"/diagram.svg?{query}"),
    )
    assert [page.find(MARK) for page in others] == [marks] * 3


@pytest.mark.parametrize("language", ["en", "pt", "it"])
@pytest.mark.parametrize("cause", Cause)
def test_every_cause_has_two_or_three_different_steps_and_then_replays(client, cause, language):
    page = Page(client, f"/{language}/embed/?{query_for(cause)}").press("why")
    total = int(page.find(r"<small data-announce>1 \w+ (\d)</small>")[0])
    captions = [heard(page), *(heard(page.press("why")) for _ in range(total))]
    assert total in (2, 3)
    assert len(set(captions)) == total
    assert captions[-1] == captions[0]


def test_a_stranded_die_is_drawn_with_what_blocks_it_and_is_heard(client):
    page = Page(client, LESSON, play="8/4")
    assert heading(page) == "Not allowed: the 6 is left unplayed"
    assert {"die", "blocked"} <= set(page.find(MARK))
    assert "Marked on the dice: the 6. A red cross shows that you cannot move from 24 to 18" in (
        heard(page)
    )


def test_show_me_why_rewinds_the_play_and_ends_on_a_legal_one(client):
    start = Page(client, LESSON).data("position")
    page = Page(client, LESSON, play="8/4")
    played = page.data("position")
    assert played != start
    assert [page.press("why").data("position") for _ in range(3)] == [start, played, start]
    assert "A legal play is to move from 24 to 20 and from 8 to 2." in heard(page)


def test_the_way_on_never_leads_away_from_an_exercise_s_goal(client):
    page = Page(client, "/en/learn/bearing-off/home-then-off/", steps="4/off", why=3)
    assert "You can move from 9 to" in heard(page)


def test_where_the_turn_is_over_show_me_why_ends_on_done(client):
    page = Page(client, "/en/learn/entering/no-way-in/", steps="bar/19", why=3)
    assert "your turn ends here" in heard(page)
    assert page.find(r"data-main>(.*?)<") == ["Done"]
    assert page.press("done").data("verdict") == "right"


def test_after_a_wrong_pick_another_try_keeps_the_right_ones(client):
    page = Page(client, "/en/learn/moving/count-the-points/").tap("8").tap("10").press("done")
    assert page.press("try-again").tap("7").press("done").data("verdict") == "right"


def test_show_me_why_counts_as_help_and_stores_the_mistake_no_second_time(client):
    page = Page(client, LESSON).press("done", play="8/4")
    for _ in range(4):
        page.press("why")
    page.press("try-again").press("done", play="24/20 8/2")
    stored = [(each.verdict, each.helped) for each in Answer.objects.order_by("pk")]
    assert [each for each in stored if each[0] != "refused"] == [
        ("illegal", False),
        ("helped", True),
        ("right", True),
    ]


def test_a_test_gives_no_reasons_while_its_question_is_open(client):
    address = "/en/round/?kind=test&begun=1&puzzles=4HPwATDgc_ABMA.65~4HPwATDgc_ABMA.31"
    page = Page(client, f"{address}&steps=24/19&why=1")
    assert (page.data("rule"), "why-form" in page.text) == ("open-point", False)
    assert "why-form" in Page(client, address).press("done", play="24/18").text


@pytest.mark.parametrize("why", ["0", "9", "-1", "x"])
def test_an_odd_step_of_show_me_why_still_gives_a_page(client, why):
    assert "Try again" in Page(client, LESSON, play="8/4", why=why).words
