"""What a learner's answers add up to, so that no page has to read them all.

The answers stay the truth: adding them again in order always gives the same tally.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from typing import Any, Self

from tutorial.engine import Rule

from .memory import REVIEWED_RULES, Memory
from .models import Answer, Encounter, Solved
from .rating import START, Rating

PUZZLE_PREFIX = "puzzle:"
#: How many of the latest puzzles the graph shows.
TRAIL = 40
_WEEK = 7
#: Every time zone's midnight falls on a quarter of an hour.
_QUARTER = 15 * 60
_DAY = 24 * 60 * 60


@dataclass
class Tally:
    #: Only the rules that have been met.
    memories: dict[Rule, Memory] = field(default_factory=dict)
    rating: Rating = field(default_factory=Rating)
    #: The latest ratings, the oldest first.
    trail: list[int] = field(default_factory=list)
    #: The last rating of each of the latest days with one, after that day's number since 1970.
    closings: list[list[int]] = field(default_factory=list)
    #: The quarters of an hour since 1970 with an answer, for a little over the latest week.
    active: list[int] = field(default_factory=list)
    puzzles_solved: int = 0

    @property
    def has_answers(self) -> bool:
        return bool(self.active)

    def due(self, now: datetime) -> list[Memory]:
        return [memory for memory in self.memories.values() if memory.is_due(now)]

    def gain_in_a_week(self, now: datetime) -> int:
        week_ago = int(now.timestamp()) // _DAY - _WEEK
        earlier = [points for day, points in self.closings if day <= week_ago]
        return round(self.rating.points) - (earlier[-1] if earlier else START)

    def days_practised(self, now: datetime) -> set[date]:
        """By the clock that `now` is on."""
        ahead = int((now.utcoffset() or timedelta()).total_seconds())
        days = {(quarter * _QUARTER + ahead) // _DAY for quarter in self.active}
        return {datetime.fromtimestamp(day * _DAY, UTC).date() for day in days}

    def add(self, answer: Answer, encounter: Encounter) -> None:
        """Also brings `encounter`, which is that of the answer's exercise, up to date."""
        is_right = answer.verdict == "right"
        has_erred = bool(answer.broken or answer.helped or answer.verdict in ("legal", "wrong"))
        self._meet_rules(answer, encounter)
        is_first_try = not encounter.solved and not encounter.is_spoiled
        if is_first_try and (is_right or has_erred) and answer.difficulty is not None:
            self._rate(answer.difficulty, not has_erred, answer.created)
        if is_right and not encounter.solved:
            encounter.solved = (
                Solved.FIRST_TRY if is_first_try and not has_erred else Solved.WITH_HELP
            )
            self.puzzles_solved += answer.exercise.startswith(PUZZLE_PREFIX)
        encounter.is_spoiled |= has_erred
        if answer.verdict not in (Answer.REFUSED, Answer.HELPED):
            encounter.is_known = is_right and not has_erred
        self._note_activity(answer.created)

    def _meet_rules(self, answer: Answer, encounter: Encounter) -> None:
        """In one exercise a rule is missed once at most, and passed once at most.

        Needing help to solve it misses the rule that the exercise trains.
        """
        needed_help = answer.helped and not encounter.solved
        for rule in (*answer.broken, *([answer.rule] if needed_help else [])):
            if rule in REVIEWED_RULES and rule not in encounter.missed:
                encounter.missed = [*encounter.missed, rule]
                self._memory(rule).meet(False, answer.created)
        is_passed = answer.verdict == "right" and answer.rule not in encounter.missed
        if is_passed and not encounter.solved and answer.rule in REVIEWED_RULES:
            self._memory(answer.rule).meet(True, answer.created)

    def _memory(self, name: str) -> Memory:
        if (rule := Rule(name)) not in self.memories:
            self.memories[rule] = Memory(rule)
        return self.memories[rule]

    def _rate(self, difficulty: int, is_right: bool, moment: datetime) -> None:
        self.rating = self.rating.after(difficulty, is_right)
        time, points = int(moment.timestamp()), round(self.rating.points)
        self.trail = [*(self.trail or [START]), points][-TRAIL - 1 :]
        earlier_days = [each for each in self.closings if each[0] != time // _DAY]
        self.closings = [*earlier_days, [time // _DAY, points]][-_WEEK - 1 :]

    def _note_activity(self, moment: datetime) -> None:
        quarter = int(moment.timestamp()) // _QUARTER
        if quarter not in self.active[-1:]:
            oldest = quarter - (_WEEK + 1) * _DAY // _QUARTER
            self.active = [*(each for each in self.active if each > oldest), quarter]

    def to_json(self) -> dict[str, Any]:
        return {
            "rules": {str(rule): memory.to_json() for rule, memory in self.memories.items()},
            "rating": self.rating.points,
            "rated": self.rating.puzzles,
            "trail": self.trail,
            "closings": self.closings,
            "active": self.active,
            "puzzles_solved": self.puzzles_solved,
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        return cls(
            {Rule(rule): Memory.from_json(rule, each) for rule, each in stored["rules"].items()},
            Rating(stored["rating"], stored["rated"]),
            stored["trail"],
            stored["closings"],
            stored["active"],
            stored["puzzles_solved"],
        )


def added_up(
    answers: Iterable[Answer], new_encounter: Callable[..., Encounter] = Encounter
) -> tuple[Tally, list[Encounter]]:
    """`answers` are one learner's, oldest first. A migration brings its own kind of encounter."""
    tally = Tally()
    encounters: dict[str, Encounter] = {}
    for answer in answers:
        if answer.exercise not in encounters:
            fresh = new_encounter(learner_id=answer.learner_id, exercise=answer.exercise)
            encounters[answer.exercise] = fresh
        tally.add(answer, encounters[answer.exercise])
    return tally, list(encounters.values())
