"""What every puzzle offers, whether it is a turn or a question."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from tutorial.engine import Play, Position, Setting, Stakes
from tutorial.exercises import Exercise

from .codes import KEY_PREFIX


@dataclass(frozen=True)
class Puzzle(ABC):
    #: Whether its answer is what strong players would do, where the rules allow others too.
    is_advice: ClassVar[bool] = False

    setting: Setting

    @property
    def position(self) -> Position:
        return self.setting.position

    @property
    def key(self) -> str:
        """What answers to it are stored under."""
        return KEY_PREFIX + self.code

    @property
    @abstractmethod
    def code(self) -> str:
        """All that decides its answer, in few characters that are safe in an address."""

    @property
    @abstractmethod
    def fields(self) -> dict[str, str]:
        """The whole of it, as the parameters of an address."""

    @abstractmethod
    def exercise(self) -> Exercise: ...

    @property
    def topic(self) -> str:
        """The entry of the rules page to read about it."""
        return self.exercise().rule or ""

    @property
    def shown_stakes(self) -> Stakes | None:
        """What the board shows of the cube and the score."""
        return self.setting.stakes if self.setting.has_stakes else None

    def explanation(self) -> tuple[str, list[Play]]:
        """Why the answer is what it is, and the plays that go with that, if it is about a turn."""
        return self.exercise().why, []
