"""The kinds of question, how each is checked, and what the learner is told."""

from .base import Attempt, Exercise, Feedback, Submission, Tone
from .kinds.choice import Choice, ChoiceExercise, NumberExercise
from .kinds.doubling import CubeExercise
from .kinds.goals import Goal
from .kinds.legality import RefereeExercise
from .kinds.play import Mistake, PlayExercise
from .kinds.points import PointsExercise, SetupExercise

__all__ = [
    "Attempt",
    "Choice",
    "ChoiceExercise",
    "CubeExercise",
    "Exercise",
    "Feedback",
    "Goal",
    "Mistake",
    "NumberExercise",
    "PlayExercise",
    "PointsExercise",
    "RefereeExercise",
    "SetupExercise",
    "Submission",
    "Tone",
]
