"""The shapes of the arrows that show a play."""

import math
from collections import Counter
from typing import NamedTuple

from tutorial.engine import BAR, OFF

from .geometry import MIDDLE, XY, Layout, is_far
from .motion import beneath
from .scene import Scene

_HEAD = 9


class Curve(NamedTuple):
    start: XY
    control: XY
    end: XY
    head: tuple[XY, XY, XY]
    refused: bool
    mine: bool


def curves(scene: Scene, layout: Layout) -> list[Curve]:
    """Each arrow runs from the checker that would move to the spot where it would land."""
    position = scene.arrows_from or scene.position
    counts = {True: list(position.mine), False: list(position.theirs)}
    repeats: Counter[tuple[int, int]] = Counter()
    found = []
    for origin, target, refused, mine in scene.arrows:
        if origin == target:
            continue
        own, other = counts[mine], counts[not mine]
        is_pinned = origin in position.pins[not mine]
        height = 1 if is_pinned else own[origin] + beneath(position, other, origin)
        start = layout.checker(origin, max(height, 1) - 1, max(height, 1), mine)
        below = own[target] + beneath(position, other, target)
        end = layout.checker(target, below, below + 1, mine)
        if target == OFF:
            tray = layout.tray(mine)
            end = (
                min(max(start[0], tray.x + 10), tray.x + tray.width - 10),
                end[1] - 4 if mine else end[1],
            )
        own[origin] = max(own[origin] - 1, 0)
        own[target] += 1
        same_row = target > OFF and origin < BAR and is_far(origin) == is_far(target)
        found.append(Curve(*_curve(start, end, same_row, repeats[origin, target]), refused, mine))
        repeats[origin, target] += 1
    return found


def _curve(start: XY, end: XY, same_row: bool, repeat: int) -> tuple[XY, XY, XY, tuple[XY, XY, XY]]:
    x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    if same_row:
        bow = 16 + abs(end[0] - start[0]) / 6 + 8 * repeat
        control = (x, y + math.copysign(bow, MIDDLE - y))
    else:
        control = (x + 10 + 10 * repeat, y)
    angle = math.atan2(end[1] - control[1], end[0] - control[0])

    def behind(distance: float, turn: float = 0) -> XY:
        return (
            end[0] - distance * math.cos(angle + turn),
            end[1] - distance * math.sin(angle + turn),
        )

    head = (end, behind(_HEAD + 1, 0.55), behind(_HEAD + 1, -0.55))
    return start, control, behind(_HEAD - 2), head
