"""Sentences that are easy to get wrong, each with its right value."""
# ruff: noqa: E501 (whole sentences are easier to read on one line)

import pytest

from tests.engine.test_rules import START, turn_of
from tutorial.engine import Match, Side, Stakes, read_play
from tutorial.exercises import PlayExercise, Submission
from tutorial.practice.addresses import from_fields
from tutorial.wording.cube_words import situation

STOPS_SHORT = "22 4:5 3:5 2:4 | 24:4 23:4 11:2"
BEHIND = (
    "You cannot overshoot here, because on the last move you would still have a checker farther "
    "back, on point"
)
ON_THE_BAR = "bar 15 8:2 7:2 6:2 5:3 3:2 2:2 | 24 22:5 21:2 20:2 19:3 10 1"


def attempt(board, roll, **submitted):
    turn = turn_of(board, roll)
    exercise = PlayExercise(id="", position=turn.start, roll=turn.roll, prompt="", hint="", why="")
    return exercise.attempt(Submission(**submitted))


def reply(answer, **fields):
    return from_fields(fields).exercise().attempt(Submission(answer=answer)).feedback


@pytest.mark.parametrize("how", ["steps", "answer"])
@pytest.mark.parametrize(
    ("board", "roll", "play", "expected"),
    [
        (STOPS_SHORT, "6-5", "22/16 16/10", "You have already played the 6. Here the 5 cannot be played, so your turn is complete. Press Done."),
        (STOPS_SHORT, "6-5", "22/16 4/2", "From 4 to 2 is 2 points, but the only number you have is 5. Here the 5 cannot be played, so your turn is complete. Press Done."),
        ("24 8 1:13 | 18:2 14:2", "6-4", "8/4 24/23", "From 24 to 23 is 1 point, but the only number you have is 6. From this position, there is no legal way to play the 6. Try again from the start."),
        (START, "3-1", "8/5 8/5", "You have already played the 3. The number left to play is 1."),
        ("6 4:2 3 1 | 20 5:3 2:10", "6-1", "6/off 3/off", "To come off from point 3, a checker must move 3 points. You have only the 1 left, and that is not enough."),
        ("6:2 5:2 1:4 | 24:2", "2-1", "5/off", "To come off from point 5, a checker must move 5 points. Your numbers, 2 and 1, add up to only 3."),
        ("6:3 4:3 3:2 2:3 | 24:2", "5-3", "6/off", f"Neither number is a 6. Together, 5 and 3 overshoot: they make 8. {BEHIND} 6."),
        ("5:2 | 24", "2-2", "5/off", f"This checker is 5 points from the tray. Moving 2 at a time, it would overshoot and travel 6. {BEHIND} 5."),
        ("7 6 | 24", "6-2", "7/off", f"This checker is 7 points from the tray. Together, 6 and 2 overshoot: they make 8. {BEHIND} 6."),
    ],
)  # fmt: skip
def test_a_verdict_is_true_of_its_board(board, roll, play, expected, how):
    assert attempt(board, roll, **{how: play}).feedback.text == expected


def test_two_checkers_that_both_enter_are_not_accused_of_forgetting_the_bar():
    refused = attempt("bar:2 13 | 17:2", "4-4", answer="bar/17(2)")
    assert (refused.feedback.rule, str(refused.position)) == ("open-point", "21:2 13 | 17:2")


@pytest.mark.parametrize(
    ("board", "roll", "play", "rules"),
    [
        (ON_THE_BAR, "5-2", "6/4 bar/20", {"bar-first", "enter"}),
        (ON_THE_BAR, "5-2", "bar/20 6/4", {"enter"}),
        (ON_THE_BAR, "5-2", "bar/23 15/10", set()),
        ("bar 3:2 | 24", "3-2", "3/off 3/1", {"bar-first", "bear-off-ready"}),
        (START, "5-2", "24/19", {"open-point", "must-play"}),
        ("6 5 | 24", "6-1", "5/off", {"bear-off-higher", "must-play"}),
        ("4 2 | 24", "2-1", "4/2 2/off", {"bear-off-exact"}),
        ("24 | 13:2", "6-5", "24/19", {"larger-die"}),
        ("24 8 | 19:2 18:2", "6-5", "24/13", {"two-dice"}),
        (START, "4-2", "13/5", {"step"}),
        ("plakoto; 20p 9 | 20 5:2", "4-1", "20/19 9/5", {"plakoto-pin", "plakoto-block"}),
    ],
)
def test_every_rule_that_a_play_breaks_in_the_order_shown(board, roll, play, rules):
    assert turn_of(board, roll).rules_broken(read_play(play)) == rules


def test_any_rule_that_a_linked_play_breaks_is_a_right_answer():
    link = {"position": ON_THE_BAR, "roll": "5-2", "shown": "6/4 bar/20"}
    tones = {
        rule: reply(rule, **link).tone for rule in ("bar-first", "enter", "must-play", "legal")
    }
    assert tones == {"bar-first": "right", "enter": "right", "must-play": "wrong", "legal": "wrong"}
    assert reply("bar-first", **link).text.startswith("This play breaks that rule, and another")


def test_a_linked_play_that_is_no_move_at_all_gets_choices_that_are_true_of_it():
    def choices(position, shown):
        link = {"position": position, "roll": "6-5", "shown": shown}
        return {each.id: each.text for each in from_fields(link).exercise().choices}

    assert "two-dice" not in choices("24 6:2 | 18:2 19:2", "24/12")
    assert choices(START, "20/14 13/8")["step"] == "Illegal: there is no checker to move"


def test_a_legal_play_from_a_link_is_shown_in_an_order_in_which_it_can_be_made():
    exercise = from_fields({"position": ON_THE_BAR, "roll": "5-2", "shown": "8/3 b/23"}).exercise()
    assert exercise.solution == "legal"
    assert exercise.case == "You move from the bar to 23 and from 8 to 3, then end your turn."


@pytest.mark.parametrize(
    ("match", "is_over"), [(Match(1), False), (Match(5, 4, 0), False), (Match(5, 4, 1), True)]
)
def test_only_a_crawford_game_that_was_played_is_over(match, is_over):
    assert ("Crawford" in situation(Stakes(match=match, on_turn=Side.MINE))) is is_over


def test_no_gammon_is_asked_about_once_the_loser_has_borne_off():
    link = {"position": "6:15 | 19:14", "ask": "take", "turn": "theirs"}
    assert "gammon" not in from_fields(link).exercise().prompt
    assert reply("2", **link).tone == "right"
    assert reply("4", **link | {"position": "6:15 | 19:15"}).tone == "right"


def test_a_scoring_question_says_what_64_in_the_middle_means():
    link = {"position": " | 19:15", "ask": "score"}
    assert all("64 means 1" in reply(answer, **link).text for answer in ("2", "64", "128"))
    assert "64" not in reply("4", cube="2-mine", **link).text


def test_a_scoring_question_follows_the_jacoby_rule_of_its_link():
    link = {"position": " | 19:15", "ask": "score", "options": "jacoby"}
    assert from_fields(link).exercise().prompt.startswith("The Jacoby rule applies.")
    assert "counts as a single game" in reply("1", **link).text


@pytest.mark.parametrize("answer", ["no", "pointless"])
def test_a_dead_cube_is_pointless_and_may_be_forbidden(answer):
    feedback = reply(answer, position=START, ask="double", score="3-0-5", cube="2-mine")
    assert feedback.tone == "right"
    assert "gains you nothing. Tournaments may even forbid it." in feedback.text
