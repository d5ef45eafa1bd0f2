"""What is drawn over the checkers to explain: a verdict's evidence, moves made, and counting."""

import math
from collections.abc import Iterator

from tutorial.engine import BAR, OFF, POINTS, RESERVE, Evidence, Leg

from . import pieces
from .arrows import arrow, arrows_between, ends
from .backdrop import number
from .geometry import DIE_SIZE, MIDDLE, RADIUS, WIDTH, XY, Box, Layout
from .motion import Flight, beneath, points_between
from .scene import Arrow, Callout, Mark, Numbers, Scene, Trail
from .shapes import Batch, Circle, Group, Line, Polygon, Rect, Shape, Text

WRONG, GUIDE, RIGHT = "wrong", "guide", "right"

#: A mark above a stack of this many checkers does not reach the dice.
_CLEAR_OF_THE_DICE = 3


def involved(scene: Scene) -> dict[int, str]:
    """The places that the scene is about, each with the tone of its mark."""
    tones = {place: WRONG if mark is Mark.BLAME else GUIDE for place, mark in scene.marks.items()}
    if scene.trail and scene.trail.is_right:
        tones |= {leg.target: RIGHT for leg in scene.trail.legs}
    if scene.counted:
        tones |= dict.fromkeys(scene.counted, GUIDE)
    if evidence := scene.evidence:
        tones |= {place: GUIDE for step in evidence.allowed for place in step.leg}
        tones |= {each.target: GUIDE if each.is_open else WRONG for each in evidence.landings}
        tones |= {place: WRONG for leg in evidence.refused for place in leg}
        tones |= dict.fromkeys((*evidence.opposing, *evidence.own, *evidence.empty), WRONG)
    return tones


def number_tabs(scene: Scene, layout: Layout) -> Iterator[Shape]:
    """A verdict names points by number, so it gets them even on a board that has none."""
    is_numbered = scene.numbers is not Numbers.NONE or scene.evidence is not None
    for place, tone in involved(scene).items():
        if place in POINTS and is_numbered:
            text = number(layout, scene.position.rules, scene.numbers, place, "figure")
            x, y = text.spot
            yield Group(f"tab {tone}", (Rect(Box(x - 11, y - 7.3, 22, 14.6), "paper", 5), text))


def vacated(made: Trail, layout: Layout) -> Iterator[Shape]:
    """Where each checker was. These lie under the checkers, which may have closed up since."""
    spans = ends(made.start, (Arrow(*leg) for leg in made.legs), layout)
    targets = [leg.target for leg in made.legs]
    for leg, (start, _) in zip(made.legs, spans, strict=True):
        if leg.origin not in targets and leg.origin != RESERVE:
            yield Circle(start, RADIUS - 1, "vacated")


def trail(made: Trail, layout: Layout) -> Iterator[Shape]:
    """Drawn over the board that the moves lead to."""
    spans = list(ends(made.start, (Arrow(*leg) for leg in made.legs), layout))
    classes = f"arrow made {RIGHT}" if made.is_right else "arrow made"
    # An arrow stops at the ring round its checker. In a tray there is none.
    for is_off, short_by in ((False, RADIUS + 3 if made.is_right else 4), (True, 0)):
        pairs = zip(made.legs, spans, strict=True)
        chosen = [span for leg, span in pairs if (leg.target == OFF) == is_off]
        yield from arrows_between(chosen, [classes] * len(chosen), short_by)
    starts = {start for start, _ in spans}
    for leg, (_, end) in zip(made.legs, spans, strict=True):
        if made.is_right and leg.target != OFF and end not in starts:
            tick = Line((7, -10), (((9.5, -7.5),), ((13.5, -12.5),)), "glyph")
            yield Group(RIGHT, (*_ring_parts(), Circle((10, -10), 6.5, "badge"), tick), end)


def counting(scene: Scene, leg: Leg, layout: Layout) -> Iterator[Shape]:
    """A number on each point of the way, in a row above the stacks but short of the dice."""
    passed = [*points_between(scene.position, Flight(*leg)), leg.target]
    row = min(max(height_of(scene, point) for point in passed), _CLEAR_OF_THE_DICE)
    yield _ring(_top(scene, layout, leg.origin), GUIDE)
    for count, place in enumerate(passed, 1):
        yield dot(layout.above(place, max(row, height_of(scene, place))), count, GUIDE)


def evidence_marks(scene: Scene, evidence: Evidence, layout: Layout) -> Iterator[Shape]:
    position = scene.position
    crossed = {leg.target for leg in evidence.refused}
    for leg in evidence.refused:
        ((start, end),) = ends(position, [Arrow(*leg, refused=True)], layout)
        if leg.origin == leg.target:
            end = start
        else:
            yield arrow(start, end, "arrow refused", RADIUS + 2)._replace(evidence="move")
        if leg.origin != OFF:
            yield _ring(start, WRONG, "checker")
        yield _cross(end, "blocked" if leg.target in evidence.opposing else "landing")
    for place in evidence.empty:
        yield _cross(layout.checker(place, 0, 1), "empty")
    for place in evidence.opposing:
        if place not in crossed:
            yield _ring(_top(scene, layout, place, mine=False), WRONG, "opposing")
    for place in evidence.own:
        yield _ring(_top(scene, layout, place), WRONG, "own")
    for each in evidence.landings:
        if each.target not in crossed:
            tone = GUIDE if each.is_open else WRONG
            yield dot(_landing(scene, layout, each.target), each.die, tone, "landing")
    yield from _allowed(scene, evidence, layout)
    if evidence.cube and scene.stakes:
        # Where the cube is out of play, a cross stands in its place.
        spot = cube_spot(scene, layout)
        if spot is None:
            yield _cross(layout.cube(None), "cube")
        else:
            yield collar(spot, is_playable=False)._replace(evidence="cube")
    for mine in (True, False) if evidence.score else ():
        x, y = layout.score(mine)
        box = Box(x - 43, y - 9, 48, 18)
        yield Group(WRONG, (Rect(box, "casing", 6), Rect(box, "band", 6)), evidence="score")


def _allowed(scene: Scene, evidence: Evidence, layout: Layout) -> Iterator[Shape]:
    steps = evidence.allowed
    spans = list(ends(scene.position, (Arrow(*step.leg) for step in steps), layout))
    for each in arrows_between(spans, ["arrow"] * len(spans), RADIUS + 1):
        yield each._replace(evidence="allowed")
    landed = {end for _, end in spans}
    for step, (start, end) in zip(steps, spans, strict=True):
        if start not in landed:
            yield _ring(start, GUIDE, "allowed")
        yield dot(end, step.die, GUIDE, "landing")


def cube_spot(scene: Scene, layout: Layout) -> XY | None:
    """None where no cube is shown."""
    stakes = scene.stakes
    if not (stakes and scene.cube and stakes.has_cube) or (stakes.match and stakes.match.crawford):
        return None
    return layout.dice(1)[0] if stakes.offer else layout.cube(stakes.cube.owner)


def collar(spot: XY, is_playable: bool) -> Group:
    """Round a die, or the cube, that a verdict is about."""
    box = pieces.square(DIE_SIZE + 6)._replace(height=DIE_SIZE + 7)
    parts: list[Shape] = [Rect(box, "casing", 9), Rect(box, "band", 9)]
    if not is_playable:
        corner = (14.5, -15 if spot[1] > DIE_SIZE else 15)
        parts += [Circle(corner, 6.5, "badge"), Text(corner, "!", "sign")]
    return Group(GUIDE if is_playable else WRONG, tuple(parts), spot, evidence="die")


def callout(scene: Scene, said: Callout, layout: Layout) -> Group:
    """Beside its place, on whichever side it covers least."""
    evidence = scene.evidence or Evidence()
    is_crossed = said.place in (leg.target for leg in evidence.refused)
    if is_crossed:
        x, y = _landing(scene, layout, said.place)
    else:
        x, y = _top(scene, layout, said.place, mine=said.place not in evidence.opposing)
    width, height, gap = 6.1 * len(said.words) + 18, 19, RADIUS + 9
    inwards = math.copysign(gap + height / 2, MIDDLE - y)
    centres = [(x - gap - width / 2, y), (x + gap + width / 2, y)]
    centres = [each for each in centres if width / 2 + 3 < each[0] < WIDTH - width / 2 - 3]
    centres.append((min(max(x, width / 2 + 4), WIDTH - width / 2 - 4), y + inwards))
    taken = list(_taken(scene, layout))

    def covered(centre: XY) -> int:
        reach_x, reach_y = width / 2 + RADIUS - 3, height / 2 + RADIUS - 3
        return sum(abs(a - centre[0]) < reach_x and abs(b - centre[1]) < reach_y for a, b in taken)

    cx, cy = min(centres, key=covered)
    if cy == y:
        side = math.copysign(1, cx - x)
        base = x + side * (gap + 1)
        beak = ((x + side * (gap - 5), y), (base, y - 4.5), (base, y + 4.5))
    else:
        side = math.copysign(1, inwards)
        base = y + side * (gap + 1)
        beak = ((x, y + side * (gap - 5)), (x - 4.5, base), (x + 4.5, base))
    plate = Rect(Box(cx - width / 2, cy - height / 2, width, height), "badge", 6)
    parts = (plate, Polygon(beak, "beak"), Text((cx, cy), said.words, "sign"))
    if said.is_wrong:
        return Group(f"callout {WRONG}", parts)
    return Group(f"callout {GUIDE}", (*parts, _ring((x, y), GUIDE)))


def _taken(scene: Scene, layout: Layout) -> Iterator[XY]:
    """The middle of every checker, die and dot, and some spots along each arrow."""
    for place in (*POINTS, BAR):
        height = height_of(scene, place)
        yield from (layout.checker(place, index, height) for index in range(height))
    for spot in layout.dice(len(scene.roll.dice) if scene.roll else 0):
        yield from [spot] * 3
    for mark in evidence_marks(scene, scene.evidence or Evidence(), layout):
        if isinstance(mark, Group) and isinstance(shaft := mark.children[-1], Line):
            yield from list(shaft.flattened())[::4]
        elif isinstance(mark, Group):
            yield from [mark.spot] * 3


def height_of(scene: Scene, place: int) -> int:
    position = scene.position
    return position.mine[place] + (position.theirs[place] if place in POINTS else 0)


def _top(scene: Scene, layout: Layout, place: int, mine: bool = True) -> XY:
    """The checker on `place` that a ring goes round. A pinned one lies at the foot."""
    height = max(height_of(scene, place), 1)
    is_pinned = place in scene.position.pins[0 if mine else 1]
    return layout.checker(place, 0 if is_pinned else height - 1, height)


def _landing(scene: Scene, layout: Layout, place: int) -> XY:
    position = scene.position
    return layout.above(place, position.mine[place] + beneath(position, position.theirs, place))


def _ring_parts() -> tuple[Shape, ...]:
    return Circle((0, 0), RADIUS + 2, "casing"), Circle((0, 0), RADIUS + 2, "band")


def _ring(spot: XY, tone: str, evidence: str = "") -> Group:
    return Group(tone, _ring_parts(), spot, evidence=evidence)


def dot(spot: XY, count: int, tone: str, evidence: str = "") -> Group:
    parts = (Circle((0, 0), 8.8, "badge"), Text((0, 0), str(count), "sign"))
    return Group(tone, parts, spot, evidence=evidence)


def _cross(spot: XY, evidence: str) -> Group:
    strokes = tuple(Line((-4.6, y), (((4.6, -y),),), "") for y in (-4.6, 4.6))
    parts = (Circle((0, 0), RADIUS, "paper"), Circle((0, 0), RADIUS - 2, "band"))
    return Group(WRONG, (*parts, Batch(strokes, "band")), spot, evidence=evidence)
