"""What to say when an answer cannot be read. Each message quotes the part to blame."""

from django.utils.translation import gettext, gettext_lazy

from tutorial.engine import AmbiguousPlayError, NotationError, Problem
from tutorial.engine.formats.setting_fields import ParameterError


def unreadable(error: NotationError) -> str:
    cause = error.error if isinstance(error, ParameterError) else error
    if isinstance(cause, AmbiguousPlayError):
        return _which_route(cause)
    unknown = gettext("“%(text)s” could not be understood.")
    return _PATTERNS.get(error.problem, unknown) % {"text": error.fragment}


def _which_route(error: AmbiguousPlayError) -> str:
    first, second = (route.steps[-2].target for route in error.routes[:2])
    return gettext(
        "This checker can go by way of point %(first)s or point %(second)s, and the two routes "
        "end differently. Move it one die at a time."
    ) % {"first": first, "second": second}


_PATTERNS = {
    Problem.NO_SUCH_POINT: gettext_lazy(
        "There is no point “%(text)s”. The points go from 1 to 24."
    ),
    Problem.HALF_A_STEP: gettext_lazy(
        "“%(text)s” is only half a move. Say where the checker starts and where it lands."
    ),
    Problem.TOO_LONG: gettext_lazy("“%(text)s” is too long."),
    Problem.NOT_A_ROLL: gettext_lazy(
        "“%(text)s” is not a roll. Give two numbers from 1 to 6, such as 6-4."
    ),
    Problem.NOT_A_POSITION: gettext_lazy("“%(text)s” is not a backgammon position."),
    Problem.NOT_AN_XGID: gettext_lazy(
        "“%(text)s” is not a whole XGID. It needs 26 characters for the board, and "
        "then numbers separated by colons. Copy it again."
    ),
    Problem.NOT_A_POSITION_ID: gettext_lazy(
        "“%(text)s” is not a Position ID. Copy all 14 characters again."
    ),
    Problem.NOT_A_MATCH_ID: gettext_lazy(
        "“%(text)s” is not a Match ID. Copy all 12 characters again."
    ),
    Problem.MATCH_ID_ALONE: gettext_lazy(
        "“%(text)s” looks like a Match ID, which holds no checkers. Copy the Position ID too."
    ),
    Problem.AN_OGID: gettext_lazy(
        "“%(text)s” looks like an OGID, which this site cannot read. Copy the position’s "
        "XGID or GNU Backgammon ID instead."
    ),
    Problem.A_FIBS_BOARD: gettext_lazy(
        "“%(text)s” looks like a FIBS board, which this site cannot read. Copy the "
        "position’s XGID or GNU Backgammon ID instead."
    ),
    Problem.A_MATCH_RECORD: gettext_lazy(
        "“%(text)s” looks like a match record, not one position. To go through it, choose Play, "
        "and then “Review a match file”."
    ),
    Problem.MISSING: gettext_lazy("The parameter “%(text)s” is missing."),
    Problem.TOO_MANY_CHECKERS: gettext_lazy(
        "That makes %(text)s checkers on one side, and a player has only 15."
    ),
    Problem.SHARED_POINT: gettext_lazy("Both players cannot have checkers on point %(text)s."),
    Problem.NOT_A_PIN: gettext_lazy(
        "On point %(text)s, a pin needs exactly one pinned checker, with the other "
        "side’s on top of it."
    ),
    Problem.REPEATED_POINT: gettext_lazy("“%(text)s” is listed twice for the same player."),
    Problem.NOT_A_CUBE: gettext_lazy("The cube cannot be “%(text)s” here."),
    Problem.NOT_A_SCORE: gettext_lazy("“%(text)s” is not a possible score in a match."),
    Problem.NOT_A_QUESTION: gettext_lazy("The question “%(text)s” does not fit this position."),
    Problem.GAME_OVER: gettext_lazy("In the position “%(text)s” the game is already over."),
    Problem.UNKNOWN_VARIANT: gettext_lazy("“%(text)s” is not a game that this site knows."),
    Problem.NOT_IN_VARIANT: gettext_lazy("“%(text)s” is not possible in this game."),
}
