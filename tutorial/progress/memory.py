"""A tutor's memory of one rule: how it is going, and when it is due for review."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Self

from fsrs import Card, Rating, Scheduler

from tutorial.engine import CHECKER_RULES, VARIANT_RULES, Rule

#: Breaking `step` is a slip of the finger, and optional rules are not worth drilling.
REVIEWED_RULES = (
    *(rule for rule in CHECKER_RULES if rule is not Rule.STEP),
    *(Rule.SCORE_SINGLE, Rule.SCORE_GAMMON, Rule.SCORE_BACKGAMMON),
    *(Rule.CUBE_OFFER, Rule.CUBE_PASS, Rule.CUBE_TAKE, Rule.CUBE_REDOUBLE, Rule.CUBE_DEAD),
    *(Rule.CRAWFORD, Rule.PIP_COUNT, Rule.SHOTS),
    *VARIANT_RULES,
)
RECENT = 5
ROUND_SIZE = 6
#: After a miss, a rule stays due until it has been passed this many times in a row.
PASSES_TO_CLEAR = 2

# With no learning steps, fsrs only ever says in how many days a rule should come back.
_SCHEDULER = Scheduler(
    learning_steps=[], relearning_steps=[], maximum_interval=180, enable_fuzzing=False
)


@dataclass
class Memory:
    rule: Rule
    # Without an id, fsrs sleeps a millisecond to make one.
    card: Card = field(default_factory=lambda: Card(card_id=0))
    #: Whether each of the latest meetings with the rule was passed, the oldest first.
    recent: list[bool] = field(default_factory=list)

    def meet(self, is_passed: bool, moment: datetime) -> None:
        rating = Rating.Good if is_passed else Rating.Again
        self.card, _ = _SCHEDULER.review_card(self.card, rating, moment)
        self.recent = [*self.recent, is_passed][-RECENT:]

    @property
    def recent_right(self) -> int:
        return sum(self.recent)

    @property
    def mastery(self) -> float:
        """From recent answers: fsrs's own measure is at its highest right after a failure."""
        return self.recent_right / RECENT

    @property
    def passes_owed(self) -> int:
        """How many more passes in a row it takes to make up for the latest miss."""
        latest_first = self.recent[::-1]
        return max(PASSES_TO_CLEAR - latest_first.index(False), 0) if not all(self.recent) else 0

    def due_on(self, now: datetime) -> date:
        """`now` is by the learner's own clock. A rule is due for the whole of its day."""
        return now.date() if self.passes_owed else self.card.due.astimezone(now.tzinfo).date()

    def is_due(self, now: datetime) -> bool:
        return self.due_on(now) <= now.date()

    def to_json(self) -> dict[str, Any]:
        return {"card": self.card.to_dict(), "recent": self.recent}

    @classmethod
    def from_json(cls, rule: str, stored: dict[str, Any]) -> Self:
        return cls(Rule(rule), Card.from_dict(stored["card"]), stored["recent"])


def review_round(
    memories: Iterable[Memory], now: datetime, size: int | None = ROUND_SIZE
) -> list[Rule]:
    """A rule for each puzzle of the next review: the shakiest first, and enough to clear it."""
    due = [memory for memory in memories if memory.is_due(now)]
    due.sort(key=lambda memory: (-memory.passes_owed, memory.mastery, memory.card.due))
    return [memory.rule for memory in due for _ in range(memory.passes_owed or 1)][:size]
