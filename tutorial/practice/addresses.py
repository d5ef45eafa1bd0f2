"""Reads and writes puzzles in addresses: one as parameters, or several as short codes."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from tutorial.engine import NotationError, Problem, Roll, Setting, read_play
from tutorial.engine.formats.setting_fields import read_setting

from .codes import read_position
from .goal_puzzle import GOAL_MARK, with_goal
from .movers import MOVERS, MoversPuzzle
from .puzzle import Puzzle
from .quiz import Quiz
from .turn_puzzle import TrialPuzzle, turn_puzzle

#: With checkers on no more points than this, a double has a few hundred plays at most.
_FEW_POINTS = 8


def from_fields(fields: Mapping[str, str]) -> Puzzle:
    if not fields.get("position", "").strip():
        raise NotationError(Problem.NOT_A_POSITION, "")
    setting = read_setting(fields)
    if fields.get("ask") == MOVERS:
        return MoversPuzzle.of(setting)
    if "ask" in fields:
        return Quiz.of(setting, fields)
    if fields.get("goal") and "shown" not in fields:
        return with_goal(setting, fields["goal"])
    return turn_puzzle(setting, fields.get("shown"))


def from_code(code: str) -> Puzzle:
    """Remembered, since every tap in a round reads all of its puzzles again."""
    return _large(code) if _may_have_very_many_plays(code) else _small(code)


@lru_cache(maxsize=2048)
def _may_have_very_many_plays(code: str) -> bool:
    position, _, rest = code.partition(".")
    is_double = rest[:1].isdecimal() and rest[:1] == rest[1:2]
    return is_double and len(read_position(position).occupied()) > _FEW_POINTS


def _read(code: str) -> Puzzle:
    """After the position comes a roll, in digits, or a question, in letters."""
    position, _, rest = code.partition(".")
    if rest[:1].isalpha():
        return Quiz.from_code(code)
    roll, dot, task = rest.partition(".")
    setting = Setting(read_position(position), Roll.parse(roll))
    if not dot:
        return turn_puzzle(setting)
    if task == MOVERS:
        return MoversPuzzle.of(setting)
    if (dot + task).startswith(GOAL_MARK):
        return with_goal(setting, (dot + task).removeprefix(GOAL_MARK))
    return TrialPuzzle.of(setting, read_play(task.replace(".", " ")))


# A puzzle keeps its legal plays, which for a large one can take megabytes.
_small, _large = lru_cache(maxsize=512)(_read), lru_cache(maxsize=10)(_read)


def listed(puzzles: Iterable[Puzzle]) -> str:
    """As the `puzzles` of an address. A pass is spelled out, or it would end in a full stop."""
    codes = (each.code for each in puzzles)
    return "~".join(f"{code}pass" if code.endswith(".") else code for code in codes)
