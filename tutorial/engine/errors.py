"""All that the engine raises over a text or a move."""

from .faults import Fault, Rule
from .plays import Play
from .problems import NotationError, PositionError, Problem

__all__ = ["AmbiguousPlayError", "IllegalMoveError", "NotationError", "PositionError", "Problem"]


class AmbiguousPlayError(NotationError):
    """One checker takes both dice, and it matters which comes first."""

    def __init__(self, fragment: str, routes: tuple[Play, ...]) -> None:
        super().__init__(Problem.AMBIGUOUS, fragment)
        self.routes = routes


class IllegalMoveError(ValueError):
    """A step that is illegal in itself."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(f"{fault.rule}: {fault.cause.name.lower().replace('_', ' ')}")
        self.fault = fault

    @property
    def rule(self) -> Rule:
        return self.fault.rule
