"""The cube and the score as short texts, for addresses: `2-mine` and `4-2-5-crawford`."""

import re

from ..cube import Cube, Side
from ..match import Match
from ..problems import NotationError, Problem
from ..setting import HIGHEST_CUBE, HIGHEST_SCORE

_CUBE = re.compile(r"([0-9]{1,5})(?:-(mine|theirs))?")
_SCORE = re.compile(r"([0-9]{1,5})-([0-9]{1,5})-([0-9]{1,5})(-crawford)?")


def read_cube(text: str) -> Cube:
    """The value, then the owner if there is one. Empty is the cube at the start."""
    found = _CUBE.fullmatch(text or "1")
    try:
        if found and int(found[1]) <= HIGHEST_CUBE:
            return Cube(int(found[1]), Side(found[2]) if found[2] else None)
    except ValueError:
        pass
    raise NotationError(Problem.NOT_A_CUBE, text[:20])


def write_cube(cube: Cube) -> str:
    return f"{cube.value}-{cube.owner}" if cube.owner else str(cube.value)


def read_score(text: str) -> Match | None:
    """The viewer's score, the opponent's and the length. Empty is money play."""
    if not text:
        return None
    found = _SCORE.fullmatch(text)
    try:
        if found:
            mine, theirs, length = map(int, found.groups()[:3])
            if max(mine, theirs) < length <= HIGHEST_SCORE:
                return Match(length, mine, theirs, crawford=bool(found[4]))
    except ValueError:
        pass
    raise NotationError(Problem.NOT_A_SCORE, text[:20])


def read_tally(text: str) -> tuple[int, int] | None:
    """A score with no length, such as `17-0`, is the running score of money play."""
    found = re.fullmatch(r"([0-9]{1,5})-([0-9]{1,5})", text)
    return (int(found[1]), int(found[2])) if found else None


def write_score(match: Match | None) -> str:
    if match is None:
        return ""
    score = f"{match.mine}-{match.theirs}-{match.length}"
    return f"{score}-crawford" if match.crawford else score
