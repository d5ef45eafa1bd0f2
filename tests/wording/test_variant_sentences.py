"""Careless attempts on boards from real games of every variant."""

import re
from contextlib import suppress
from random import Random

import pytest

from tutorial.engine import PLACES, VARIANTS, AmbiguousPlayError, Leg, Turn, landing, written
from tutorial.play.selfplay import game, throw
from tutorial.practice.generate.variant_boards import RARE_BOARDS
from tutorial.wording.explanations import explain


def careless_leg(turn, random):
    origin = random.choice(turn.start.occupied() * 9 + [random.choice(PLACES)])
    high, low = turn.roll.high, turn.roll.low
    return Leg(origin, landing(origin, random.choice([high, low, high, low, high + low, 1, 25])))


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_attempt_gets_a_true_verdict_and_a_whole_sentence(variant):
    random = Random(variant)
    boards = [board for _ in range(2) for board in game(random, variant)]
    boards += [make(random) for make in RARE_BOARDS.get(variant, ()) for _ in range(40)]
    for board in boards:
        turn = Turn(board, throw(random))
        results = {play.result for play in turn.legal_plays()} or {board}
        for size in (0, 1, 1, 2, 2, 2, 4):
            text = written(careless_leg(turn, random) for _ in range(size))
            with suppress(AmbiguousPlayError):
                verdict = turn.judge(text)
                assert verdict.play.result in results or not verdict.legal, (board, text)
                sentence = explain(verdict.fault) if verdict.fault else ""
                assert not re.search(r"%|None|-\d|\b0\b|\b2[5-9]\b", sentence), (turn, text)
