"""A scene as shapes, from the back to the front. Every renderer starts from these."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from tutorial.engine import BAR, OFF, RESERVE, Position, Side

from . import pieces
from .arrows import curves
from .backdrop import backdrop
from .geometry import DIE_SIZE, HALF_WIDTH, RADIUS, TALLEST, Box, Layout
from .motion import tracks
from .scene import Colour, Labels, Scene
from .shapes import Circle, Group, Line, Polygon, Rect, Shape, Text


def draw(scene: Scene, labels: Labels) -> list[Shape]:
    layout = scene.layout
    return [
        backdrop(layout, scene.position.rules, scene.numbers, scene.colour, labels.game),
        *(shape for mine in (True, False) for shape in _edge(scene, labels, layout, mine)),
        *(Rect(layout.outline(place), f"mark {mark}", 5) for place, mark in scene.marks.items()),
        *_dice(scene, layout),
        *_cube(scene, labels, layout),
        *_checkers(scene, layout),
        *_arrows(scene, layout),
        *_counts_and_padlocks(scene, layout),
    ]


def _edge(scene: Scene, labels: Labels, layout: Layout, mine: bool) -> Iterator[Shape]:
    """Who sits on this side, with their score or reserve, and their tray."""
    position, colour = scene.position, scene.colour_of(mine)
    x, y = layout.badge(mine)
    yield pieces.checker((x, y), colour, radius=7)
    if name := labels.you if mine else labels.opponent:
        yield Text((x + 12, y), name, "name")
    if position.rules.has_reserve:
        yield from _reserve(scene, labels, layout, mine)
    elif match := scene.stakes and scene.stakes.match:
        score = f"{match.mine if mine else match.theirs} / {match.length}"
        yield Text((x + HALF_WIDTH - 18, y), score, "score end")
    off = position.my_off if mine else position.their_off
    if not mine and scene.entry_faces and not off:
        for face in range(1, 7):
            yield pieces.die((layout.column(BAR - face), y), face, 16, scene.colour)
        return
    tray, off = layout.tray(mine), off if scene.trays else 0
    yield Rect(tray, "tray", 4)
    for index in range(off):
        slab = Box(tray.x + 4 + index * 5.6, tray.y + 3, 4.4, tray.height - 6)
        yield Rect(slab, f"slab {colour}", 1.5)
    yield _caption(tray, labels.off, off)


def _reserve(scene: Scene, labels: Labels, layout: Layout, mine: bool) -> Iterator[Shape]:
    box = layout.reserve(mine)
    count = (scene.position.mine if mine else scene.position.theirs)[RESERVE]
    yield Rect(box, "tray reserve", box.height / 2)
    x, y = layout.checker(RESERVE, 0, 1, mine)
    for index in reversed(range(min(count, 3))):
        yield pieces.checker((x + 4.5 * index, y), scene.colour_of(mine), box.height / 2 - 1)
    yield _caption(box, labels.reserve, count)


def _caption(box: Box, name: str, count: int) -> Text:
    words = " · ".join(filter(None, (name, str(count or ""))))
    return Text((box.x + box.width - 6, box.centre[1]), words, "name end")


def _dice(scene: Scene, layout: Layout) -> Iterator[Shape]:
    if scene.opening:
        for spot, face, mine in zip(layout.dice(2), scene.opening, (True, False), strict=True):
            used = scene.dice_left is not None and face not in scene.dice_left
            yield pieces.die(spot, face, DIE_SIZE, scene.colour_of(mine) + " used" * used)
    elif scene.roll:
        faces, colour = scene.roll.dice, scene.colour_of(scene.on_roll is Side.MINE)
        spent = Counter(faces) - Counter(faces if scene.dice_left is None else scene.dice_left)
        for spot, face in zip(layout.dice(len(faces)), faces, strict=True):
            yield pieces.die(spot, face, DIE_SIZE, colour + " used" * (spent[face] > 0))
            spent[face] -= 1


def _cube(scene: Scene, labels: Labels, layout: Layout) -> Iterator[Shape]:
    stakes = scene.stakes
    if stakes is None or not (scene.cube and stakes.has_cube):
        return
    if stakes.match and stakes.match.crawford:
        if labels.crawford and not labels.game:
            x, y = layout.half(home=False).centre
            yield Rect(Box(x - 50, y - 13, 100, 26), "plaque", 6)
            yield Text((x, y), labels.crawford, "crawford")
    elif stakes.offer:
        yield pieces.cube(layout.dice(1)[0], stakes.cube.value * 2)
    else:
        yield pieces.cube(layout.cube(stakes.cube.owner), stakes.cube.face)


def _stacks(position: Position) -> list[tuple[bool, int, int, int]]:
    """Whose each stack is, its place, its size, and how many pinned checkers lie beneath it."""
    stacks = [
        (mine, place, count, 1 if place in position.pins[mine] else 0)
        for mine, side in ((False, position.theirs), (True, position.mine))
        for place, count in enumerate(side[:RESERVE])
        if count
    ]
    return sorted(stacks, key=lambda stack: stack[3])


@lru_cache(maxsize=1024)
def _stack(
    layout: Layout, place: int, drawn: range, height: int, mine: bool, colour: Colour
) -> Group:
    spots = (layout.checker(place, index, height, mine) for index in drawn)
    return Group("stack", tuple(pieces.checker(spot, colour) for spot in spots))


def _checkers(scene: Scene, layout: Layout) -> Iterator[Shape]:
    moving = tracks(scene.motion, layout) if scene.motion else []
    lifted = Counter((track.mine, track.place) for track in moving)
    for mine, place, count, foot in _stacks(scene.position):
        drawn = range(foot, min(foot + count - lifted[mine, place], TALLEST))
        yield _stack(layout, place, drawn, foot + count, mine, scene.colour_of(mine))
    arriving = scene.motion is not None and scene.motion.pace.shows_the_end
    for track in moving if arriving else reversed(moving):
        x, y = track.path[-1 if arriving else 0]
        checker = pieces.checker((x, y), scene.colour_of(track.mine))
        offsets = tuple((px - x, py - y) for px, py in track.path)
        yield Group("mover gone" if track.place in (OFF, RESERVE) else "mover", (checker,), offsets)


def _counts_and_padlocks(scene: Scene, layout: Layout) -> Iterator[Shape]:
    for mine, place, count, foot in _stacks(scene.position):
        if foot:
            yield pieces.padlock(layout.checker(place, 0, 1))
        if foot + count > TALLEST:
            spot, colour = layout.checker(place, TALLEST - 1, TALLEST, mine), scene.colour_of(mine)
            yield Circle(spot, RADIUS * 0.72, f"count-disc {colour}")
            yield Text(spot, str(count), f"count {colour}")


def _arrows(scene: Scene, layout: Layout) -> Iterator[Shape]:
    for curve in curves(scene, layout):
        halo, shaft = (
            Line(curve.start, ((curve.control, curve.end),), part) for part in ("halo", "shaft")
        )
        classes = "arrow refused" if curve.refused else "arrow"
        classes += "" if curve.mine else " opposing"
        yield Group(classes, (halo, Polygon(curve.head, "head"), shaft))
