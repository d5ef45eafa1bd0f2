"""Reads and writes puzzles in addresses: one as parameters, or several as short codes."""

from collections.abc import Iterable, Mapping

from tutorial.engine import NotationError, Problem
from tutorial.engine.formats.setting_fields import read_setting

from .puzzle import Puzzle
from .quiz import Quiz
from .turn_puzzle import TurnPuzzle


def from_fields(fields: Mapping[str, str]) -> Puzzle:
    if not fields.get("position", "").strip():
        raise NotationError(Problem.NOT_A_POSITION, "")
    setting = read_setting(fields)
    if "ask" in fields:
        return Quiz.of(setting, fields)
    return TurnPuzzle.of(setting, fields.get("shown"))


def from_code(code: str) -> Puzzle:
    """After the position comes a roll, in digits, or a question, in letters."""
    is_quiz = code.partition(".")[2][:1].isalpha()
    return Quiz.from_code(code) if is_quiz else TurnPuzzle.from_code(code)


def listed(puzzles: Iterable[Puzzle]) -> str:
    """As the `puzzles` of an address. A pass is spelled out, or it would end in a full stop."""
    codes = (each.code for each in puzzles)
    return "~".join(f"{code}pass" if code.endswith(".") else code for code in codes)
