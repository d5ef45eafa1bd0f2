"""The small SVG pieces that a board is made of. Colours are left to the style sheet."""

from collections.abc import Iterable
from html import escape

from .geometry import PIPS, RADIUS, XY, Box


def pair(spot: XY) -> str:
    return f"{round(spot[0], 1):g},{round(spot[1], 1):g}"


def rect(box: Box, classes: str, corner: float = 0) -> str:
    x, y, width, height = box
    return (
        f'<rect class="{classes}" x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" '
        f'rx="{corner:g}"/>'
    )


def circle(spot: XY, radius: float, classes: str) -> str:
    return f'<circle class="{classes}" cx="{spot[0]:.4g}" cy="{spot[1]:.4g}" r="{radius:.3g}"/>'


def polygon(corners: Iterable[XY], classes: str) -> str:
    return f'<polygon class="{classes}" points="{" ".join(map(pair, corners))}"/>'


def text(spot: XY, words: object, classes: str) -> str:
    """Text centred vertically on `spot`."""
    return (
        f'<text class="{classes}" x="{spot[0]:.4g}" y="{spot[1]:.4g}" dy=".35em">'
        f"{escape(str(words))}</text>"
    )


def side_name(mine: bool) -> str:
    return "mine" if mine else "theirs"


def checker(spot: XY, mine: bool, radius: float = RADIUS) -> str:
    """The viewer's checkers carry a ring and the opponent's a diamond, for eyes that need it."""
    x, y = spot
    reach = radius * 0.42
    emblem = (
        circle(spot, radius * 0.62, "emblem")
        if mine
        else polygon(((x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)), "emblem")
    )
    return f'<g class="checker {side_name(mine)}">{circle(spot, radius, "disc")}{emblem}</g>'


def cube(spot: XY, face: int) -> str:
    x, y = spot
    classes = "face long" if face > 99 else "face"
    body = rect(Box(x - 12, y - 12, 24, 24), "body", 4)
    return f'<g class="cube">{body}{text(spot, face, classes)}</g>'


def die(spot: XY, face: int, size: float, classes: str) -> str:
    x, y = spot
    body = rect(Box(x - size / 2, y - size / 2, size, size), "body", size / 5)
    pips = "".join(
        circle((x + dx * size * 0.26, y + dy * size * 0.26), size * 0.095, "pip")
        for dx, dy in PIPS[face]
    )
    return f'<g class="die {classes}">{body}{pips}</g>'
