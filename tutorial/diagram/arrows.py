"""The arrows that show a play."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator

from tutorial.engine import BAR, OFF, Position

from .geometry import DIE_SIZE, MIDDLE, NUMBER_STRIP, POINT_WIDTH, RADIUS, XY, Layout, between
from .motion import beneath
from .scene import Arrow
from .shapes import Group, Line, Polygon

_HEAD = 9


def ends(position: Position, arrows: Iterable[Arrow], layout: Layout) -> Iterator[tuple[XY, XY]]:
    """For moves made one after another: where each checker stands, and where it would land."""
    counts = {True: list(position.mine), False: list(position.theirs)}
    for origin, target, refused, mine in arrows:
        own, other = counts[mine], counts[not mine]
        is_pinned = origin in position.pins[not mine]
        height = 1 if is_pinned else max(own[origin] + beneath(position, other, origin), 1)
        start = layout.checker(origin, height - 1, height, mine)
        below = own[target] + beneath(position, other, target)
        end = layout.checker(target, below, below + 1, mine)
        if refused and mine and target < BAR:
            end = layout.above(target, below)
        if target == OFF:
            end = _way_out(start, layout, mine)
        own[origin] = max(own[origin] - 1, 0)
        own[target] += 1
        yield start, end


def _way_out(start: XY, layout: Layout, mine: bool) -> XY:
    """In the tray, a little further on, so that the arrow passes between two numbers."""
    tray = layout.tray(mine)
    x = start[0] + (-POINT_WIDTH if layout.home_left else POINT_WIDTH) / 2
    return min(max(x, tray.x + 10), tray.x + tray.width - 10), tray.centre[1] - (2 if mine else 0)


def arrows_between(
    spans: Iterable[tuple[XY, XY]], classes: Iterable[str], short_by: float
) -> list[Group]:
    """The same move twice is bowed further the second time."""
    repeats: Counter[tuple[float, float]] = Counter()
    found = []
    for (start, end), each in zip(spans, classes, strict=True):
        if start != end:
            found.append(arrow(start, end, each, short_by, repeats[start[0], end[0]]))
            repeats[start[0], end[0]] += 1
    return found


def arrow(start: XY, end: XY, classes: str, short_by: float, repeat: int = 0) -> Group:
    """From the edge of the checker on `start` to `short_by` before `end`."""
    leaving, arriving = _controls(start, end, repeat)
    start, tip = _towards(start, leaving, RADIUS), _towards(end, arriving, short_by)
    angle = math.atan2(tip[1] - arriving[1], tip[0] - arriving[0])

    def behind(distance: float, turn: float = 0) -> XY:
        return (
            tip[0] - distance * math.cos(angle + turn),
            tip[1] - distance * math.sin(angle + turn),
        )

    size = _HEAD * (0.75 if "made" in classes else 1)
    head = Polygon((tip, behind(size + 1, 0.5), behind(size + 1, -0.5)), "head")
    casing, shaft = (
        Line(start, ((leaving, arriving, behind(size - 2)),), part) for part in ("casing", "shaft")
    )
    return Group(classes, (casing, head, shaft))


def _controls(start: XY, end: XY, repeat: int) -> tuple[XY, XY]:
    """Within a row, an arrow arches over the checkers between its ends, but under the dice."""
    first, second = between(start, end, 0.22), between(start, end, 0.78)
    is_to_a_tray = abs(end[1] - MIDDLE) > MIDDLE - NUMBER_STRIP
    if is_to_a_tray or (start[1] < MIDDLE) != (end[1] < MIDDLE):
        bow = math.copysign(12 + 9 * repeat, end[0] - start[0])
        return (first[0] + bow, first[1]), (second[0] + bow, second[1])
    y, across = (start[1] + end[1]) / 2, abs(end[0] - start[0])
    if across > POINT_WIDTH and min(abs(start[1] - MIDDLE), abs(end[1] - MIDDLE)) < DIE_SIZE / 2:
        # One end is level with the dice, so the arch goes the other way, to keep off them.
        level = MIDDLE + math.copysign(2.4 * DIE_SIZE + 5 * repeat, y - MIDDLE)
        return (between(start, end, 0.15)[0], level), (between(start, end, 0.85)[0], level)
    rise = min(max(abs(MIDDLE - y) - 28, 20), 22 + across * 0.45) + 5 * repeat
    lift, spread = math.copysign(rise * 4 / 3, MIDDLE - y), 0 if across else 24
    return (first[0] - spread, first[1] + lift), (second[0] + spread, second[1] + lift)


def _towards(start: XY, end: XY, distance: float) -> XY:
    return between(start, end, min(distance / (math.dist(start, end) or 1), 0.6))
