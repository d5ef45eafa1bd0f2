"""The lessons against outside answer keys. Set TAVOLA_CONFORMANCE_DIR to their folder."""

import json
import os
from pathlib import Path

import pytest

from tutorial.course import course
from tutorial.exercises import Submission

FOLDER = os.environ.get("TAVOLA_CONFORMANCE_DIR")
pytestmark = pytest.mark.skipif(not FOLDER, reason="TAVOLA_CONFORMANCE_DIR is not set")


def test_an_opening_is_right_within_three_hundredths_of_the_best_and_otherwise_legal():
    exercises = {s.exercise.roll.dice: s.exercise for s in course().lessons["openings"].screens}
    openings = json.loads((Path(FOLDER) / "openings.json").read_text())["openings"]
    assert len(openings) == len(exercises) == 15
    for opening in openings:
        for play in opening["plays"]:
            attempt = exercises[tuple(opening["dice"])].attempt(Submission(answer=play["play"]))
            assert attempt.feedback.tone == ("right" if play["diff"] >= -0.03 else "legal"), play
