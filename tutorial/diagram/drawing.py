"""A scene as shapes, from the back to the front. Every renderer starts from these."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from tutorial.engine import BAR, OFF, RESERVE, Evidence, Position, Side

from . import marks, pieces, teaching_marks
from .arrows import arrows_between, ends
from .backdrop import backdrop, directions, faded_but, plaque
from .geometry import RADIUS, TALLEST, Box, Layout
from .motion import Pace, tracks
from .scene import Colour, Labels, Mark, Scene
from .shapes import Circle, Group, Rect, Shape, Text

#: In degrees, as dice come to rest.
_TILTS = (-6, 5, -3, 4)

#: How many letters fit on a rail, before the score or the reserve.
_NAME_ROOM = 11

#: Whose each stack is, its place, its size, and how many pinned checkers lie beneath it.
_Stacks = list[tuple[bool, int, int, int]]


def draw(scene: Scene, labels: Labels) -> list[Shape]:
    """Always the same layers, so that a page can patch each against its like."""
    layout = scene.layout
    rails = (_rail(scene, labels, layout, mine) for mine in (True, False) if scene.rails)
    stacks = _stacks(scene.position)
    standing, moving = _checkers(scene, layout, stacks)
    return [
        backdrop(layout, scene.position.rules, scene.numbers),
        Group("", tuple(_on_the_field(scene, labels, layout))),
        Group("", tuple(shape for rail in rails for shape in rail)),
        Group("", (*_dice(scene, layout), *_cube(scene, labels, layout))),
        Group("checkers", standing),
        Group("movers", tuple(moving)),
        Group("", tuple(_counts_and_padlocks(scene, layout, stacks))),
        Group("explanation", tuple(_explanation(scene, layout))),
    ]


def _is_counting(scene: Scene) -> bool:
    return scene.motion is not None and scene.motion.pace is Pace.TEACH


def _on_the_field(scene: Scene, labels: Labels, layout: Layout) -> Iterator[Shape]:
    evidence = scene.evidence
    if (evidence and not evidence.cube) or scene.counted:
        yield faded_but(layout, marks.involved(scene))._replace(classes="explanation")
    is_about_direction = evidence and any(leg.distance <= 0 for leg in evidence.refused)
    is_marked = evidence or scene.counted or scene.callout or scene.route or _is_counting(scene)
    if is_about_direction or not is_marked:
        yield directions(layout, scene.colour, labels.way, is_roomy=bool(labels.game))
    # A dark checker would be lost against the bar.
    is_mine = scene.colour is Colour.DARK
    waiting = (scene.position.mine if is_mine else scene.position.theirs)[BAR]
    for index in range(min(waiting, TALLEST)):
        yield Circle(layout.checker(BAR, index, waiting, is_mine), RADIUS + 1, "lining")
    if scene.trail:
        yield Group("explanation", tuple(marks.vacated(scene.trail, layout)))
    if labels.game:
        yield plaque(layout, labels.game)
    for place, mark in scene.marks.items():
        if not (evidence and mark is Mark.BLAME):
            yield Rect(layout.outline(place), f"mark {mark}", 5)


def _shortened(name: str) -> str:
    return name if len(name) <= _NAME_ROOM else f"{name[: _NAME_ROOM - 1].rstrip()}…"


def _rail(scene: Scene, labels: Labels, layout: Layout, mine: bool) -> Iterator[Shape]:
    """Who sits on this side, with their score or reserve, and their tray."""
    position, colour = scene.position, scene.colour_of(mine)
    x, y = layout.badge(mine)
    yield Circle((x, y), 6.9, "lining")
    yield pieces.checker((x, y), colour, radius=6)
    if name := _shortened(scene.names[not mine]) or (labels.you if mine else labels.opponent):
        yield Text((x + 11, y), name, "name")
    if position.rules.has_reserve:
        yield from _reserve(scene, labels, layout, mine)
    elif match := scene.stakes and scene.stakes.match:
        score = f"{match.mine if mine else match.theirs} / {match.length}"
        yield Text(layout.score(mine), score, "score end")
    off = position.my_off if mine else position.their_off
    if not mine and scene.entry_faces and not off:
        for face in range(1, 7):
            yield pieces.die((layout.column(BAR - face), y - 0.5), face, scene.colour, size=15)
        return
    tray, off = layout.tray(mine), off if scene.trays else 0
    yield Rect(tray, "lining", 3)
    for index in range(off):
        slab = Box(tray.x + 3 + index * 6.2, tray.y + 2, 5.2, tray.height - 4)
        yield Rect(slab, f"slab {colour}", 1.5)
    yield _caption(tray, labels.off, off)


def _reserve(scene: Scene, labels: Labels, layout: Layout, mine: bool) -> Iterator[Shape]:
    box = layout.reserve(mine)
    count = (scene.position.mine if mine else scene.position.theirs)[RESERVE]
    yield Rect(box, "lining reserve", box.height / 2)
    x, y = layout.checker(RESERVE, 0, 1, mine)
    for index in reversed(range(min(count, 3))):
        spot = (x + 4.5 * index, y)
        yield pieces.checker(spot, scene.colour_of(mine), box.height / 2 - 1, RESERVE)
    yield _caption(box, labels.reserve, count)


def _caption(box: Box, name: str, count: int) -> Text:
    words = " · ".join(filter(None, (name, str(count or ""))))
    return Text((box.x + box.width - 5, box.centre[1]), words, "caption end")


def _dice(scene: Scene, layout: Layout) -> Iterator[Shape]:
    if scene.opening:
        faces, colours = list(scene.opening), [scene.colour, scene.colour.other]
    elif scene.roll:
        faces = list(scene.roll.dice)
        colours = [scene.colour_of(scene.on_roll is Side.MINE)] * len(faces)
    else:
        return
    left = faces if scene.dice_left is None else scene.dice_left
    evidence = scene.evidence or Evidence()
    spent = {face: max(faces.count(face) - left.count(face), 0) for face in faces}
    # Of equal dice, a verdict is about those that are still to be played.
    marked = {face: evidence.dice.count(face) for face in faces}
    passed_over = {face: min(spent[face], faces.count(face) - marked[face]) for face in faces}
    spots = layout.dice(len(faces))
    for spot, face, colour, tilt in zip(spots, faces, colours, _TILTS, strict=False):
        is_marked = marked[face] > 0 and passed_over[face] <= 0
        if spent[face] > 0:
            yield pieces.used_die(spot, face, colour)
        else:
            yield pieces.die(spot, face, colour, tilt=0 if is_marked else tilt)
        if is_marked:
            yield marks.collar(spot, evidence.are_playable)
            marked[face] -= 1
        spent[face] -= 1
        passed_over[face] -= 1


def _cube(scene: Scene, labels: Labels, layout: Layout) -> Iterator[Shape]:
    stakes = scene.stakes
    if stakes is None or not (scene.cube and stakes.has_cube):
        return
    if spot := marks.cube_spot(scene, layout):
        yield pieces.cube(spot, stakes.cube.value * 2 if stakes.offer else stakes.cube.face)
    elif labels.crawford and not labels.game:
        x, y = layout.half(home=False).centre
        yield Rect(Box(x - 50, y - 13, 100, 26), "plaque", 6)
        yield Text((x, y), labels.crawford, "crawford")


def _stacks(position: Position) -> _Stacks:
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
    checkers = (
        pieces.checker(layout.checker(place, index, height, mine), colour, place=place)._replace(
            is_buried=index >= TALLEST
        )
        for index in drawn
    )
    return Group("", tuple(checkers))


def _checkers(
    scene: Scene, layout: Layout, stacks: _Stacks
) -> tuple[tuple[Shape, ...], list[Shape]]:
    """Those that stand still, and those that move."""
    moving = tracks(scene.motion, layout) if scene.motion else []
    lifted = Counter((track.mine, track.place) for track in moving)
    standing = []
    for mine, place, count, foot in stacks:
        drawn = range(foot, foot + count - lifted[mine, place])
        standing.append(_stack(layout, place, drawn, foot + count, mine, scene.colour_of(mine)))
    arriving = scene.motion is not None and scene.motion.pace.shows_the_end
    movers: list[Shape] = []
    for track in moving if arriving else reversed(moving):
        colour, is_gone = scene.colour_of(track.mine), track.place in (OFF, RESERVE)
        checker = pieces.checker(track.path[-1 if arriving else 0], colour, place=track.place)
        checker = checker._replace(classes=f"{checker.classes} mover", track=track.flights)
        if is_gone:
            checker = checker._replace(classes=f"{checker.classes} gone", place=None)
        movers.append(checker)
    return tuple(standing), movers


def _counts_and_padlocks(scene: Scene, layout: Layout, stacks: _Stacks) -> Iterator[Shape]:
    for mine, place, count, foot in stacks:
        if foot:
            yield pieces.padlock(layout.checker(place, 0, 1))
        if foot + count > TALLEST:
            spot, colour = layout.checker(place, TALLEST - 1, TALLEST, mine), scene.colour_of(mine)
            yield Circle(spot, RADIUS * 0.72, f"count-disc {colour}")
            yield Text(spot, str(count), f"count {colour}")


def _explanation(scene: Scene, layout: Layout) -> Iterator[Shape]:
    yield from marks.number_tabs(scene, layout)
    if scene.trail:
        yield from marks.trail(scene.trail, layout)
    classes = [
        "arrow refused" if each.refused else "arrow" if each.mine else "arrow opposing"
        for each in scene.arrows
    ]
    if _is_counting(scene):  # The numbers tell the story, so the arrows are thin.
        classes = [f"{each} made" for each in classes]
    spans = ends(scene.arrows_from or scene.position, scene.arrows, layout)
    yield from arrows_between(spans, classes, short_by=3)
    if scene.route:
        yield teaching_marks.route(scene, scene.route, layout)
    if scene.motion and _is_counting(scene):
        yield from teaching_marks.tallies(scene, scene.motion, layout)
    if scene.counted:
        yield from marks.counting(scene, scene.counted, layout)
    if scene.evidence:
        yield from marks.evidence_marks(scene, scene.evidence, layout)
    if scene.callout:
        yield marks.callout(scene, scene.callout, layout)
