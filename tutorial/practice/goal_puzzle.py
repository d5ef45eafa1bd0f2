"""A puzzle on one turn with something to find: a play that meets an aim, or the strongest play."""

from dataclasses import dataclass
from typing import NamedTuple, Self
from zlib import crc32

from django.utils.functional import Promise
from django.utils.translation import gettext, gettext_lazy

from tutorial.engine import STANDARD, Aim, NotationError, Play, Position, Problem, Rule, Setting
from tutorial.engine.caching import cached_property
from tutorial.engine.formats.setting_fields import one_of
from tutorial.exercises import Feedback, Tone
from tutorial.wording import words

from . import aim_words, ideas
from .temptations import Temptation, temptations
from .turn_puzzle import PlayPuzzle

#: In a code, what comes between the roll and the goal.
GOAL_MARK = ".goal-"
_BEST = "best-"


@dataclass(frozen=True)
class GoalPuzzle(PlayPuzzle):
    aim: Aim

    @classmethod
    def of(cls, setting: Setting, aim: Aim) -> Self:
        """Raises NotationError unless some legal play meets the aim."""
        puzzle = cls(setting, aim).checked()
        if not aim.fits(setting.position) or not puzzle.right_plays:
            raise NotationError(Problem.NOT_A_QUESTION, aim)
        return puzzle

    @property
    def fields(self) -> dict[str, str]:
        return super().fields | {"goal": str(self.aim)}

    @property
    def code(self) -> str:
        return super().code + GOAL_MARK + self.aim

    @cached_property
    def temptation(self) -> Temptation | None:
        """The forbidden way to the aim that has most to do with this turn."""
        found = temptations(self.turn, self.aim)
        return min(found, key=lambda each: each.fault.rule is not self.situation.rule, default=None)

    @property
    def rule(self) -> Rule | None:
        return self.temptation.fault.rule if self.temptation else None

    @property
    def topic(self) -> str:
        return self.rule or _topic_of(self.aim, self.position)

    @property
    def prompt(self) -> str:
        return aim_words.task(self.aim, self.position)

    printed_prompt = prompt

    @property
    def hint(self) -> str:
        return aim_words.hint(self.aim)

    def accepts(self, result: Position) -> bool:
        return self.aim.is_met(self.position, result)

    def verdict_on(self, play: Play) -> Feedback:
        if not self.accepts(play.result):
            return Feedback(Tone.LEGAL, aim_words.shortfall(self.aim, self.position, play.result))
        tempting, trap = self.temptation or ((), None)
        idea = ideas.idea(self.rule, ideas.Solution(self.situation, play, trap, tempting))
        idea = idea or aim_words.method(self.aim, self.position, play)
        text = words.sentences(aim_words.success(self.aim, self.position, play), idea)
        return Feedback(Tone.RIGHT, text, headline=aim_words.headline(self.aim))


def _topic_of(aim: Aim, position: Position) -> str:
    """The entry of the rules page that an aim is about, where no rule is in its way."""
    if position.rules.own_rules:
        return position.rules.own_rules[0]
    if aim.is_a_hit or aim is Aim.SAFE:
        return "hit"
    return Rule.BEAR_OFF_EXACT if aim.is_bearing_off or aim is Aim.WIN else Rule.OPEN_POINT


class Merit(NamedTuple):
    """A plain reason to prefer a play: it alone meets all these aims."""

    aims: tuple[Aim, ...]
    reason: Promise
    nudge: Promise


#: The first that singles out one play is a position's reason. Links depend on this order.
MERITS = (
    Merit(
        (Aim.HIT_TWO,),
        gettext_lazy(
            "No other play hits two blots. Your opponent must enter both before moving on."
        ),
        gettext_lazy("Look for a play that hits two blots."),
    ),
    Merit(
        (Aim.HIT, Aim.POINT),
        gettext_lazy("No other play both hits a blot and makes a new point."),
        gettext_lazy("Look for a play that hits a blot and also makes a new point."),
    ),
    Merit(
        (Aim.HIT,),
        gettext_lazy("No other play hits a blot. The checker that you hit must start again."),
        gettext_lazy("Look for a play that hits a blot."),
    ),
    Merit(
        (Aim.POINT,),
        gettext_lazy("No other play makes a new point, where your opponent cannot land."),
        gettext_lazy("Look for a play that makes a new point."),
    ),
    Merit(
        (Aim.SAFE,),
        gettext_lazy("Every other play leaves a blot. This one leaves nothing to hit."),
        gettext_lazy("Look for a play that leaves no blot."),
    ),
)


@dataclass(frozen=True)
class BestPlayPuzzle(PlayPuzzle):
    """Advice, not a rule. The answer is worked out from the position, so serving needs no coach.

    That holds only where the coach agreed when the bank was made. The seal in the address keeps a
    link with another roll or position from claiming so too.
    """

    is_advice = True

    @classmethod
    def of(cls, setting: Setting, seal: str) -> Self:
        puzzle = cls(setting).checked()
        if puzzle.merit is None or seal != puzzle._seal:
            raise NotationError(Problem.NOT_A_QUESTION, _BEST + seal[:8])
        return puzzle

    @cached_property
    def merit(self) -> Merit | None:
        if self.position.rules is not STANDARD or self.setting.has_stakes:
            return None
        for merit in MERITS:
            if sum(self._has(merit, play.result) for play in self.situation.plays) == 1:
                return merit
        return None

    def _has(self, merit: Merit, result: Position) -> bool:
        return all(
            aim.fits(self.position) and aim.is_met(self.position, result) for aim in merit.aims
        )

    @property
    def _seal(self) -> str:
        return f"{crc32(f'{super().code} {self.right_plays[0].result}'.encode()) & 0xFFFF:04x}"

    @property
    def fields(self) -> dict[str, str]:
        return super().fields | {"goal": _BEST + self._seal}

    @property
    def code(self) -> str:
        return super().code + GOAL_MARK + _BEST + self._seal

    @property
    def rule(self) -> None:
        return None

    @property
    def topic(self) -> str:
        return _topic_of(self.merit.aims[0], self.position) if self.merit else Rule.MUST_PLAY

    @property
    def prompt(self) -> str:
        return gettext("Find the strongest play. This is advice, not a rule.")

    printed_prompt = prompt

    @property
    def hint(self) -> str:
        return gettext("Ask in this order: can you hit, can you make a point, can you play safe?")

    def accepts(self, result: Position) -> bool:
        return self.merit is not None and self._has(self.merit, result)

    def verdict_on(self, play: Play) -> Feedback:
        assert self.merit is not None
        if self.accepts(play.result):
            headline = gettext("Right: that is the strongest play")
            return Feedback(Tone.RIGHT, str(self.merit.reason), headline=headline)
        headline = gettext("Legal, but there is a stronger play")
        return Feedback(Tone.LEGAL, str(self.merit.nudge), headline=headline)


def with_goal(setting: Setting, goal: str) -> PlayPuzzle:
    """`goal` is as an address or a code has it. Raises NotationError if it does not fit."""
    if goal.startswith(_BEST):
        return BestPlayPuzzle.of(setting, goal.removeprefix(_BEST))
    return GoalPuzzle.of(setting, one_of("goal", goal, {str(aim): aim for aim in Aim}))
