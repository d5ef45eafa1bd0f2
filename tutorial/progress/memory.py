"""A tutor's memory: how each rule is going, and when it is due for review.

Nothing here is stored. It is replayed from the answers, so merging two learners needs no more
than uniting those.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from fsrs import Card, Rating, Scheduler

from tutorial.engine import CHECKER_RULES, VARIANT_RULES, Rule

from .models import Answer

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

# With a single learning step of no length, a rule that was just broken is due at once.
_SCHEDULER = Scheduler(
    learning_steps=[timedelta(0)],
    relearning_steps=[timedelta(0)],
    maximum_interval=180,
    enable_fuzzing=False,
)


@dataclass
class Memory:
    rule: Rule
    # Without an id, fsrs sleeps a millisecond to make one.
    card: Card = field(default_factory=lambda: Card(card_id=0))
    ratings: list[Rating] = field(default_factory=list)

    @property
    def recent(self) -> list[bool]:
        """Whether each of the latest meetings with the rule went by without a mistake."""
        return [rating is not Rating.Again for rating in self.ratings[-RECENT:]]

    @property
    def recent_right(self) -> int:
        return sum(self.recent)

    @property
    def mastery(self) -> float:
        """From recent answers: fsrs's own measure is at its highest right after a failure."""
        return self.recent_right / RECENT

    @property
    def due(self) -> datetime | None:
        return self.card.due if self.ratings else None

    def is_due(self, now: datetime) -> bool:
        return self.due is not None and self.due <= now


def remember(answers: Iterable[Answer]) -> dict[Rule, Memory]:
    """`answers` are one learner's, oldest first."""
    memories = {rule: Memory(rule) for rule in REVIEWED_RULES}
    for name, rating, moment in _meetings(answers):
        if name in REVIEWED_RULES:
            memory = memories[Rule(name)]
            memory.card, _ = _SCHEDULER.review_card(memory.card, rating, moment)
            memory.ratings.append(rating)
    return memories


def _meetings(answers: Iterable[Answer]) -> Iterator[tuple[str, Rating, datetime]]:
    """In each exercise a rule can be failed once, and only the first answer earns credit."""
    answered: set[str] = set()
    helped: set[str] = set()
    failed: set[tuple[str, str]] = set()
    for answer in answers:
        for rule in answer.broken:
            if (answer.exercise, rule) not in failed:
                failed.add((answer.exercise, rule))
                yield rule, Rating.Again, answer.created
        if answer.helped:
            helped.add(answer.exercise)
        is_first = answer.exercise not in answered and (answer.exercise, answer.rule) not in failed
        if is_first and answer.verdict == "right":
            rating = Rating.Hard if answer.exercise in helped else Rating.Good
            yield answer.rule, rating, answer.created
        if answer.verdict not in (Answer.REFUSED, Answer.HELPED):
            answered.add(answer.exercise)


def review_round(memories: dict[Rule, Memory], now: datetime) -> list[Memory]:
    """One item for each puzzle of the next round: the shakiest rules first, and up to thrice."""
    due = [memory for memory in memories.values() if memory.is_due(now)]
    due.sort(key=lambda memory: (memory.recent[-1], memory.mastery, memory.due))
    turns = (min(1 + memory.recent[-3:].count(False), 3) for memory in due)
    planned = [memory for memory, times in zip(due, turns, strict=True) for _ in range(times)]
    return planned[:ROUND_SIZE]
