"""A quick sample of what `make truth` checks in full."""

from random import Random

import pytest

from tests.engine.test_rules import FAULTS
from tests.truth import naive, puzzles, verdicts
from tests.truth.claims import CLAIMS
from tests.truth.sentences import false_sentences
from tutorial.engine import Cause, read_play
from tutorial.practice.bank import BANKED_THEMES, entries

STOPS_SHORT = "22 4:5 3:5 2:4 | 24:4 23:4 11:2"


def test_no_verdict_on_a_beginner_s_mistake_holds_a_false_sentence():
    found = verdicts.survey(2500, seed=1)
    assert found.false == []
    assert len(found.by_game) == 7
    assert len(found.by_cause) >= 35


@pytest.mark.parametrize("cause", Cause)
def test_the_sentence_of_every_cause_has_its_claims_written_down(cause):
    board, roll, play = FAULTS[cause][:3]
    game, _, text = board.rpartition("; ")
    dice, found = naive.dice_of(*map(int, roll.split("-"))), verdicts.Findings()
    tried = [tuple(leg) for leg in read_play(play)]
    verdicts.check(naive.board_of(text, game or "standard"), dice, tried, False, found)
    assert (found.false, list(found.by_cause)) == ([], [cause])


@pytest.mark.parametrize(
    "sentence",
    [
        "The number left to play is 5.",
        "You have already played the 5.",
        "Point 10 is blocked: your opponent has 2 checkers there.",
        "Try again from the start.",
        "A sentence that nobody has checked.",
    ],
)
def test_the_check_notices_a_false_sentence(sentence):
    tried, landed = [(22, 16), (16, 10)], [(22, 16, 6)]
    what = verdicts.happened(naive.board_of(STOPS_SHORT), (6, 5), tried, landed, (16, 10))
    assert false_sentences(f"You have already played the 6. {sentence}", what, CLAIMS) == [sentence]


@pytest.mark.parametrize(
    ("game", "board", "dice", "results"),
    [
        ("standard", "24 8 1:13 | 19:11 18:2 14:2", (6, 4), ["20 2 1:13 | 19:11 18:2 14:2"]),
        ("standard", "24 1:14 | 20:13 13:2", (6, 5), ["18 1:14 | 20:13 13:2"]),
        ("standard", "bar:2 6:13 | 22 19:14", (6, 3), ["bar 22 6:13 | bar 19:14"]),
        ("plakoto", "5p 3:2 | 20:14 5", (3, 1), ["5p 3 2 | 20:14 5"]),
        ("fevga", "24:15 | 12:15", (6, 6), ["24:14 18 | 12:15"]),
        ("acey-deucey", "res:15 | res:11 23:2 22:2", (2, 1), ["res:14 24 | res:11 23:2 22:2"]),
    ],
)
def test_the_naive_rules_give_the_plays_worked_out_by_hand(game, board, dice, results):
    found = naive.results(naive.board_of(board, game), naive.dice_of(*dice))
    assert found == {naive.board_of(each, game) for each in results}


@pytest.mark.parametrize("theme", BANKED_THEMES)
def test_banked_puzzles_have_the_right_answer_and_say_nothing_false(theme):
    sample = Random(1).sample(entries(theme), 10 if theme == "shots" else 60)
    assert [(e.code, found) for e in sample if (found := puzzles.faults(theme, e))] == []
