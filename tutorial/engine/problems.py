"""Why a text could not be read, with the facts that a translated message needs."""

from enum import StrEnum


class Problem(StrEnum):
    """Why a text could not be read."""

    UNKNOWN_TEXT = "not understood"
    NO_SUCH_POINT = "no such point"
    HALF_A_STEP = "a step needs a start and an end"
    MISSING = "missing"
    TOO_LONG = "too long"
    AMBIGUOUS = "two routes end differently"
    NOT_A_ROLL = "not a roll of two dice"
    NOT_A_POSITION = "not a position"
    NOT_AN_XGID = "not a whole XGID"
    NOT_A_MATCH_ID = "not a Match ID"
    NOT_A_POSITION_ID = "not a Position ID"
    MATCH_ID_ALONE = "a Match ID without its Position ID"
    AN_OGID = "an OGID, which is not read"
    A_FIBS_BOARD = "a FIBS board, which is not read"
    A_MATCH_RECORD = "a match record, not one position"
    NOT_A_RECORD = "not a match record"
    ANOTHER_FORMAT = "another format than .mat"
    ONE_POSITION = "one position, not a match record"
    NO_GAMES = "a match record with no game"
    DAMAGED_LINE = "cannot be read"
    TOO_MANY_CHECKERS = "more than 15 checkers on one side"
    SHARED_POINT = "both sides on one point"
    NOT_A_PIN = "a pin is one checker under the other side's"
    REPEATED_POINT = "a point listed twice"
    NOT_A_CUBE = "not a possible cube"
    NOT_A_SCORE = "not a possible score"
    NOT_A_QUESTION = "a question that this position does not raise"
    GAME_OVER = "the game is over"
    UNKNOWN_VARIANT = "unknown variant"
    NOT_IN_VARIANT = "not possible in this variant"


class NotationError(ValueError):
    """Unreadable text. `fragment` is the part to blame, as it was written."""

    def __init__(self, problem: Problem, fragment: str) -> None:
        super().__init__(f'{problem}: "{fragment}"')
        self.problem = problem
        self.fragment = fragment


class PositionError(NotationError):
    """A position that cannot be read, or that no game could hold."""
