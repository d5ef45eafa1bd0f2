"""The board without its pieces: the wood, the points and their numbers, and the way round."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tutorial.engine import POINTS, Variant

from . import pieces
from .geometry import HEIGHT, MIDDLE, WIDTH, XY, Box, Layout
from .scene import Colour, Numbers
from .shapes import Batch, Group, Line, Polygon, Rect, Shape, Text

#: For each line of grain: how far it is off its even place, and how much it waves.
_GRAIN = ((0, -2), (2, 4), (-3, 3), (1, -4), (-2, 2), (3, -3), (0, 4), (-1, -2))


@lru_cache(maxsize=128)
def backdrop(layout: Layout, rules: Variant, numbers: Numbers) -> Group:
    parts = [*_frame(), *_field(layout), *points(layout, POINTS), *_depth(layout), *_bar(layout)]
    if numbers is not Numbers.NONE:
        labels = (number(layout, rules, numbers, point, "") for point in POINTS)
        parts.append(Group(f"numbers {numbers}", tuple(labels)))
    return Group("backdrop", tuple(parts))


def number(layout: Layout, rules: Variant, numbers: Numbers, point: int, classes: str) -> Text:
    shown = rules.their_number(point) if numbers is Numbers.THEIRS else point
    return Text(layout.number(point), str(shown), classes)


def points(layout: Layout, chosen: Iterable[int]) -> Iterator[Batch]:
    """Each is a triangle with a darker right half."""
    triangles = {point: layout.triangle(point) for point in chosen}
    for colour, parity in (("clay", 1), ("green", 0)):
        whole = [corners for point, corners in triangles.items() if point % 2 == parity]
        halves = [((tip[0], right[1]), right, tip) for _, right, tip in whole]
        for each, classes in ((whole, colour), (halves, f"{colour}-shade")):
            if each:
                yield Batch(tuple(Polygon(corners, "") for corners in each), classes)


def faded_but(layout: Layout, involved: Iterable[int]) -> Group:
    """Veils every point, and then draws those that an explanation is about again."""
    veils = (Rect(layout.half(home), "field veil", 1.5) for home in (False, True))
    return Group("", (*veils, *points(layout, sorted(set(POINTS).intersection(involved)))))


def _wave(start: XY, end: XY, height: float) -> Line:
    """One swing to each side of an upright or a level line."""
    (x, y), dx, dy = start, (end[0] - start[0]) / 4, (end[1] - start[1]) / 4
    sx, sy = (0, height) if dx else (height, 0)
    first = ((x + dx + sx, y + dy + sy), (x + 2 * dx, y + 2 * dy))
    return Line(start, (first, ((x + 3 * dx - sx, y + 3 * dy - sy), end)), "")


def _frame() -> Iterator[Shape]:
    yield Rect(Box(0, 0, WIDTH, HEIGHT), "frame", 11)
    yield Rect(Box(0.6, 0.6, WIDTH - 1.2, HEIGHT - 2.6), "walnut", 10.4)
    levels = (5, 10, 15, 27, HEIGHT - 28, HEIGHT - 16, HEIGHT - 11, HEIGHT - 6)
    grain = (
        _wave((24 + 5 * shift, y), (WIDTH - 24 + 4 * shift, y), wave / 2)
        for y, (shift, wave) in zip(levels, _GRAIN, strict=True)
    )
    yield Batch(tuple(grain), "walnut-grain")
    yield Rect(Box(1.4, 1.4, WIDTH - 2.8, HEIGHT - 4.2), "bevel", 9.6)


def _field(layout: Layout) -> Iterator[Shape]:
    grain = []
    for half in map(layout.half, (False, True)):
        yield Rect(Box(half.x - 1, half.y - 1, half.width + 2, half.height + 2), "frame", 2.5)
        yield Rect(half, "field", 1.5)
        for index, (shift, wave) in enumerate(_GRAIN):
            x = half.x + 11 + 20 * index + shift
            grain.append(_wave((x, half.y), (x, half.y + half.height), wave))
    yield Batch(tuple(grain), "maple-grain")


def _depth(layout: Layout) -> Iterator[Shape]:
    """The shade that the frame casts along the top and the left of each half."""
    for down, across in ((4.5, 3), (2, 1.2)):
        strips = []
        for x, y, width, height in map(layout.half, (False, True)):
            along_top = ((x, y), (x + width, y), (x + width, y + down), (x + across, y + down))
            strips.append(Polygon((*along_top, (x + across, y + height), (x, y + height)), ""))
        yield Batch(tuple(strips), "depth")


def _bar(layout: Layout) -> Iterator[Shape]:
    x = WIDTH / 2
    yield Line((x, 1), (((x, HEIGHT - 2),),), "fold")
    for y in (layout.top + 36, HEIGHT - layout.top - 36):
        yield Rect(Box(x - 5.5, y - 10, 11, 20), "hinge", 1.6)
        yield Rect(Box(x - 1.3, y - 11, 2.6, 22), "knuckle", 1.2)


def plaque(layout: Layout, game: str) -> Group:
    x = layout.x(82)
    box = Box(x - 43, MIDDLE - 9, 86, 18)
    return Group("", (Rect(box, "plaque", 9), Text((x, MIDDLE), game, "game")))


@lru_cache(maxsize=128)
def directions(layout: Layout, colour: Colour, words: str, is_roomy: bool) -> Group:
    """The viewer's way round; and the opponent's too, where it is not simply the reverse."""
    parts: list[Shape] = []
    if layout.same_direction:
        for side, start, bend, spread in ((colour, 150, 14, 14), (colour.other, 208, 350, -19)):
            parts.append(_hairpin(layout, start, bend, spread))
            parts.append(pieces.checker((layout.x(start), MIDDLE - spread), side, radius=5.5))
    elif is_roomy:
        parts.append(_hairpin(layout, 132, 26, 13))
    else:
        parts.append(_hairpin(layout, 132, 44, 10.5))
        if words:
            parts.append(Text((layout.x(92), MIDDLE - 0.5), words, "way"))
    return Group("", tuple(parts))


def _hairpin(layout: Layout, start: float, bend: float, spread: float) -> Batch:
    """An arrow that sets out `spread` above the middle, turns at `bend` and comes back below."""
    back = 1 if start > bend else -1
    turn, barb = layout.x(bend + back * abs(spread)), layout.x(start - back * 4.5)
    start, bend = layout.x(start), layout.x(bend)
    out, home = MIDDLE - spread, MIDDLE + spread
    segments = (
        ((turn, out),),
        ((bend, out), (bend, MIDDLE)),
        ((bend, home), (turn, home)),
        ((start, home),),
    )
    head = Line((barb, home - 3.5), (((start, home),), ((barb, home + 3.5),)), "")
    return Batch((Line((start, out), segments, ""), head), "direction")
