"""What to say when an answer cannot be read. Each message quotes the part to blame."""

from django.utils.translation import gettext

from tutorial.engine import AmbiguousPlayError, NotationError, Problem
from tutorial.engine.formats.setting_fields import ParameterError


def unreadable(error: NotationError) -> str:
    cause = error.error if isinstance(error, ParameterError) else error
    if isinstance(cause, AmbiguousPlayError):
        return _which_route(cause)
    return _pattern(error.problem) % {"text": error.fragment}


def _which_route(error: AmbiguousPlayError) -> str:
    first, second = (route.steps[-2].target for route in error.routes[:2])
    return gettext(
        "This checker can go by way of point %(first)s or point %(second)s, and the two routes "
        "end differently. Move it one die at a time."
    ) % {"first": first, "second": second}


def _pattern(problem: Problem) -> str:
    match problem:
        case Problem.NO_SUCH_POINT:
            return gettext("There is no point “%(text)s”. The points go from 1 to 24.")
        case Problem.HALF_A_STEP:
            return gettext(
                "“%(text)s” is only half a move. Say where the checker starts and where it lands."
            )
        case Problem.TOO_LONG:
            return gettext("“%(text)s” is too long.")
        case Problem.NOT_A_ROLL:
            return gettext("“%(text)s” is not a roll. Give two numbers from 1 to 6, such as 6-4.")
        case Problem.NOT_A_POSITION:
            return gettext("“%(text)s” is not a backgammon position.")
        case Problem.NOT_AN_XGID:
            return gettext(
                "“%(text)s” is not a whole XGID. It needs 26 characters for the board, and "
                "then numbers separated by colons. Copy it again."
            )
        case Problem.NOT_A_POSITION_ID:
            return gettext("“%(text)s” is not a Position ID. Copy all 14 characters again.")
        case Problem.NOT_A_MATCH_ID:
            return gettext("“%(text)s” is not a Match ID. Copy all 12 characters again.")
        case Problem.MATCH_ID_ALONE:
            return gettext(
                "“%(text)s” looks like a Match ID, which holds no checkers. Copy the Position ID "
                "too."
            )
        case Problem.AN_OGID:
            return gettext(
                "“%(text)s” looks like an OGID, which this site cannot read. Copy the position’s "
                "XGID or GNU Backgammon ID instead."
            )
        case Problem.A_FIBS_BOARD:
            return gettext(
                "“%(text)s” looks like a FIBS board, which this site cannot read. Copy the "
                "position’s XGID or GNU Backgammon ID instead."
            )
        case Problem.A_MATCH_RECORD:
            return gettext(
                "“%(text)s” looks like a match record, not one position. Open it in a backgammon "
                "program, and copy the XGID or GNU Backgammon ID of the position you want."
            )
        case Problem.MISSING:
            return gettext("The parameter “%(text)s” is missing.")
        case Problem.TOO_MANY_CHECKERS:
            return gettext("That makes %(text)s checkers on one side, and a player has only 15.")
        case Problem.SHARED_POINT:
            return gettext("Both players cannot have checkers on point %(text)s.")
        case Problem.NOT_A_PIN:
            return gettext(
                "On point %(text)s, a pin needs exactly one pinned checker, with the other "
                "side’s on top of it."
            )
        case Problem.REPEATED_POINT:
            return gettext("“%(text)s” is listed twice for the same player.")
        case Problem.NOT_A_CUBE:
            return gettext("The cube cannot be “%(text)s” here.")
        case Problem.NOT_A_SCORE:
            return gettext("“%(text)s” is not a possible score in a match.")
        case Problem.NOT_A_QUESTION:
            return gettext("The question “%(text)s” does not fit this position.")
        case Problem.GAME_OVER:
            return gettext("In the position “%(text)s” the game is already over.")
        case Problem.UNKNOWN_VARIANT:
            return gettext("“%(text)s” is not a game that this site knows.")
        case Problem.NOT_IN_VARIANT:
            return gettext("“%(text)s” is not possible in this game.")
        case _:
            return gettext("“%(text)s” could not be understood.")
