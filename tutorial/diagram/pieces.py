"""Checkers, dice and the cube, as shapes."""

from functools import lru_cache

from .geometry import DIE_SIZE, PIPS, RADIUS, XY, Box
from .scene import Colour
from .shapes import Checker, Circle, Group, Line, Polygon, Rect, Shape, Text

_HERE = (0, 0)
_SHADOW = Circle((0, 1.7), 12.7, "shadow")
# Light checkers carry a ring and dark ones a diamond, for eyes that need it.
_LIGHT = (Circle(_HERE, 12.1, "ivory"), Circle(_HERE, 7.8, "ivory-dish"))
_DARK = (
    Circle(_HERE, 12.1, "ebony"),
    Circle(_HERE, 11.1, "sheen"),
    Circle(_HERE, 7.8, "ebony-dish"),
    Polygon(((0, -3.9), (3.9, 0), (0, 3.9), (-3.9, 0)), "inlay"),
)
#: By `Checker.design`.
CHECKERS: dict[str, tuple[Shape, ...]] = {
    "light-checker": (_SHADOW, *_LIGHT),
    "dark-checker": (_SHADOW, *_DARK),
    "light-face": _LIGHT,
    "dark-face": _DARK,
}


def checker(spot: XY, colour: Colour, radius: float = RADIUS, place: int | None = None) -> Checker:
    return Checker(spot, colour, f"checker {colour}", radius / RADIUS, place)


def padlock(spot: XY) -> Group:
    """Marks a pinned checker."""
    x, y = spot
    arch = (((x - 3.6, y - 7.5), (x, y - 7.5)), ((x + 3.6, y - 7.5), (x + 3.6, y - 1.5)))
    shackle = Line((x - 3.6, y - 1.5), arch, "shackle")
    body = Rect(Box(x - 6, y - 2, 12, 9), "body", 2)
    return Group("padlock", (shackle, body, Circle((x, y + 2.4), 1.5, "keyhole")))


def cube(spot: XY, face: int) -> Group:
    classes = "face long" if face > 99 else "face"
    shadow, body = Rect(Box(-12, -10, 24, 25), "shadow", 5), Rect(square(24), "body", 5)
    return Group("cube", (shadow, body, Text(_HERE, str(face), classes)), spot)


def square(size: float) -> Box:
    return Box(-size / 2, -size / 2, size, size)


@lru_cache(maxsize=256)
def die(spot: XY, face: int, colour: Colour, size: float = DIE_SIZE, tilt: float = 0) -> Group:
    box, corner = square(size), size / 4.3
    parts = (
        Rect(box._replace(y=box.y + size / 8), "shadow", corner),
        Rect(box._replace(height=size * 1.05), "edge", corner),
        Rect(square(size - 1), "body", corner),
    )
    # The inner group is the one that a page tumbles.
    return Group("", (Group(f"die {colour}", (*parts, *_pips(face, size))),), spot, tilt)


@lru_cache(maxsize=256)
def used_die(spot: XY, face: int, colour: Colour) -> Group:
    size = DIE_SIZE * 0.8
    return Group(f"die {colour} used", (Rect(square(size), "body", 5), *_pips(face, size)), spot)


def _pips(face: int, size: float) -> list[Circle]:
    step = size * 0.25
    return [Circle((dx * step, dy * step), size * 0.092, "pip") for dx, dy in PIPS[face]]
