"""The kinds of question, how each is checked, and what the learner is told."""

from .base import Attempt, Choice, Exercise, Feedback, Input, Submission, Task, Tone
from .kinds.choice import ChoiceExercise
from .kinds.doubling import CubeExercise
from .kinds.goals import Goal
from .kinds.legality import RefereeExercise
from .kinds.number import NumberExercise
from .kinds.play import Mistake, PlayExercise
from .kinds.points import PointsExercise
from .kinds.setup import SetupExercise

__all__ = [
    "Attempt",
    "Choice",
    "ChoiceExercise",
    "CubeExercise",
    "Exercise",
    "Feedback",
    "Goal",
    "Input",
    "Mistake",
    "NumberExercise",
    "PlayExercise",
    "PointsExercise",
    "RefereeExercise",
    "SetupExercise",
    "Submission",
    "Task",
    "Tone",
]
