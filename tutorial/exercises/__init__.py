"""The kinds of question, how each is checked, and what the learner is told."""

from .base import Attempt, Exercise, Feedback, Submission, Tone
from .choice import Choice, ChoiceExercise, NumberExercise
from .doubling import CubeExercise
from .goals import Goal
from .picking import PointsExercise, SetupExercise
from .playing import Mistake, PlayExercise
from .referee import RefereeExercise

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
