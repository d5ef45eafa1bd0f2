"""The shapes of the arrows that show a play."""

import math
from collections import Counter
from typing import NamedTuple

from tutorial.engine import BAR, OFF

from .geometry import MIDDLE, XY, Layout, is_far
from .scene import Scene

_HEAD = 9


class Curve(NamedTuple):
    start: XY
    control: XY
    end: XY
    head: tuple[XY, XY, XY]
    refused: bool


def curves(scene: Scene, layout: Layout) -> list[Curve]:
    """Each arrow runs from the checker that would move to the spot where it would land."""
    mine = list(scene.position.mine)
    repeats: Counter[tuple[int, int]] = Counter()
    found = []
    for origin, target, refused in scene.arrows:
        if origin == target:
            continue
        theirs = scene.position.theirs
        height = max(mine[origin] or theirs[origin], 1)
        start = layout.checker(origin, height - 1, height)
        below = theirs[target] if OFF < target < BAR and theirs[target] > 1 else mine[target]
        end = layout.checker(target, below, below + 1)
        if target == OFF:
            tray = layout.tray(mine=True)
            end = (min(max(start[0], tray.x + 10), tray.x + tray.width - 10), end[1] - 4)
        mine[origin] = max(mine[origin] - 1, 0)
        mine[target] += 1
        same_row = target > OFF and origin < BAR and is_far(origin) == is_far(target)
        found.append(_curve(start, end, same_row, repeats[origin, target], refused))
        repeats[origin, target] += 1
    return found


def _curve(start: XY, end: XY, same_row: bool, repeat: int, refused: bool) -> Curve:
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
    return Curve(start, control, behind(_HEAD - 2), head, refused)
