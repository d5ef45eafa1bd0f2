"""A scene as inline SVG: a picture, or with controls a row of buttons."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from html import escape

from tutorial.engine import BAR, OFF, POINTS, Position

from . import shapes
from .arrows import curves
from .geometry import DIE_SIZE, HALF_WIDTH, HEIGHT, MIDDLE, RADIUS, TALLEST, WIDTH, Box, Layout
from .motion import Pace, tracks
from .scene import Controls, Labels, Numbers, Scene, Target


def to_svg(scene: Scene, labels: Labels, controls: Controls | None = None) -> str:
    layout = Layout(scene.home_left)
    picture = "".join(
        (
            _empty_board(layout, scene.numbers),
            *_edges(scene, labels, layout),
            *_marks(scene, layout),
            *_dice(scene, layout),
            *_cube(scene, labels, layout),
            *_checkers(scene, layout),
            *_arrows(scene, layout),
        )
    )
    buttons = "".join(
        _button(place, target, scene, layout, first=index == 0)
        for index, (place, target) in enumerate((controls or {}).items())
    )
    attributes = _attributes(
        {
            "class": "board",
            "viewBox": f"0 0 {WIDTH} {HEIGHT}",
            "role": "toolbar" if controls else "img",
            "aria-label": labels.description,
            "data-position": scene.position,
            "data-variant": scene.position.variant,
            "data-roll": scene.roll,
            "data-pace": scene.motion and scene.motion.pace,
        }
    )
    return f'<svg {attributes}><g aria-hidden="true">{picture}</g>{buttons}</svg>'


def _attributes(values: dict[str, object]) -> str:
    return " ".join(
        f'{name}="{escape(str(value))}"' for name, value in values.items() if value is not None
    )


@cache
def _empty_board(layout: Layout, numbers: Numbers) -> str:
    parts = [shapes.rect(Box(0, 0, WIDTH, HEIGHT), "frame")]
    parts += [shapes.rect(layout.half(home), "field", 2) for home in (False, True)]
    parts.append(shapes.rect(_outline(BAR, layout), "ridge", 3))
    for point in POINTS:
        parts.append(shapes.polygon(layout.triangle(point), "odd" if point % 2 else "even"))
        if numbers is not Numbers.NONE:
            number = point if numbers is Numbers.MINE else BAR - point
            parts.append(shapes.text(layout.number(point), number, f"number {numbers}"))
    parts.append(_direction(layout))
    return "".join(parts)


def _direction(layout: Layout) -> str:
    """A hairpin arrow between the outer boards: along the far side, round, and home."""
    start, bend, tip = layout.x(118), layout.x(52), layout.x(126)
    top, bottom, sweep = MIDDLE - 8, MIDDLE + 8, int(layout.home_left)
    line = f"M{start:g} {top:g}H{bend:g}A8 8 0 0 {sweep} {bend:g} {bottom:g}H{start:g}"
    head = ((tip, bottom), (start, bottom - 4.5), (start, bottom + 4.5))
    return f'<g class="direction"><path d="{line}"/>{shapes.polygon(head, "head")}</g>'


def _edges(scene: Scene, labels: Labels, layout: Layout) -> Iterator[str]:
    """Who is who, and the two trays."""
    position = scene.position
    left = layout.half(home=False).x
    for mine, name, off in (
        (True, labels.you, position.my_off),
        (False, labels.opponent, position.their_off),
    ):
        tray = layout.tray(mine)
        _, y = tray.centre
        yield shapes.checker((left + 10, y), mine, radius=7)
        yield shapes.text((left + 22, y), name, "name")
        if match := scene.stakes and scene.stakes.match:
            score = match.mine if mine else match.theirs
            yield shapes.text((left + HALF_WIDTH - 8, y), f"{score} / {match.length}", "score end")
        if not mine and scene.entry_faces and not off:
            for face in range(1, 7):
                yield shapes.die((layout.column(BAR - face), y), face, 16, "mine")
            continue
        yield shapes.rect(tray, "tray", 4)
        off = off if scene.trays else 0
        for index in range(off):
            slab = Box(tray.x + 4 + index * 5.6, tray.y + 3, 4.4, tray.height - 6)
            yield shapes.rect(slab, f"slab {shapes.side_name(mine)}", 1.5)
        caption = [labels.off, str(off)] if off else [labels.off]
        yield shapes.text((tray.x + tray.width - 6, y), " · ".join(caption), "name end")


def _marks(scene: Scene, layout: Layout) -> Iterator[str]:
    for place, mark in scene.marks.items():
        yield shapes.rect(_outline(place, layout), f"mark {mark}", 5)


def _outline(place: int, layout: Layout) -> Box:
    x, y, width, height = layout.cell(place)
    return Box(x + 1, y + 1, width - 2, height - 2)


def _dice(scene: Scene, layout: Layout) -> Iterator[str]:
    if scene.opening:
        for spot, face, mine in zip(layout.dice(2), scene.opening, (True, False), strict=True):
            used = scene.dice_left is not None and face not in scene.dice_left
            yield shapes.die(spot, face, DIE_SIZE, shapes.side_name(mine) + " used" * used)
    elif scene.roll:
        faces = scene.roll.dice
        spent = Counter(faces) - Counter(faces if scene.dice_left is None else scene.dice_left)
        for spot, face in zip(layout.dice(len(faces)), faces, strict=True):
            yield shapes.die(spot, face, DIE_SIZE, "mine used" if spent[face] > 0 else "mine")
            spent[face] -= 1


def _cube(scene: Scene, labels: Labels, layout: Layout) -> Iterator[str]:
    stakes = scene.stakes
    if stakes is None or not scene.cube:
        return
    if stakes.match and stakes.match.crawford:
        x, y = layout.half(home=False).centre
        yield shapes.rect(Box(x - 50, y - 13, 100, 26), "plaque", 6)
        yield shapes.text((x, y), labels.crawford, "crawford")
    elif stakes.offer:
        yield shapes.cube(layout.dice(1)[0], stakes.cube.value * 2)
    else:
        yield shapes.cube(layout.cube(stakes.cube.owner), stakes.cube.face)


def _checkers(scene: Scene, layout: Layout) -> Iterator[str]:
    moving = tracks(scene.motion, layout) if scene.motion else []
    lifted = Counter((track.mine, track.place) for track in moving)
    stacks = list(_stacks(scene.position))
    for mine, place, count in stacks:
        for index in range(min(count - lifted[mine, place], TALLEST)):
            yield shapes.checker(layout.checker(place, index, count, mine), mine)
    arriving = scene.motion is not None and scene.motion.pace is Pace.ARRIVE
    for track in moving if arriving else reversed(moving):
        x, y = track.path[-1 if arriving else 0]
        offsets = " ".join(shapes.pair((px - x, py - y)) for px, py in track.path)
        classes = "mover gone" if track.place == OFF else "mover"
        checker = shapes.checker((x, y), track.mine)
        yield f'<g class="{classes}" data-track="{offsets}">{checker}</g>'
    for mine, place, count in stacks:
        if count > TALLEST:
            spot, side = layout.checker(place, count - 1, count, mine), shapes.side_name(mine)
            yield shapes.circle(spot, RADIUS * 0.72, f"count-disc {side}")
            yield shapes.text(spot, count, f"count {side}")


def _stacks(position: Position) -> Iterator[tuple[bool, int, int]]:
    for mine, side in ((False, position.theirs), (True, position.mine)):
        yield from ((mine, place, side[place]) for place in (*POINTS, BAR) if side[place])


def _arrows(scene: Scene, layout: Layout) -> Iterator[str]:
    for curve in curves(scene, layout):
        path = f"M{shapes.pair(curve.start)}Q{shapes.pair(curve.control)} {shapes.pair(curve.end)}"
        yield (
            f'<g class="arrow{" refused" * curve.refused}"><path class="halo" d="{path}"/>'
            f'{shapes.polygon(curve.head, "head")}<path class="shaft" d="{path}"/></g>'
        )


def _button(place: int, target: Target, scene: Scene, layout: Layout, first: bool) -> str:
    count = scene.position.mine[place]
    parts = [
        shapes.rect(layout.cell(place), "hit-area"),
        shapes.rect(_outline(place, layout), "outline", 5),
        shapes.circle(layout.checker(place, count, count + 1), 6, "landing"),
    ]
    if target.movable:
        parts.append(shapes.circle(layout.checker(place, count - 1, count), RADIUS, "ring"))
    attributes = _attributes(
        {
            "id": f"place-{place}",
            "class": "place",
            "role": "button",
            "tabindex": 0 if first else -1,
            "aria-label": target.label,
            "data-point": place,
            "data-mark": scene.marks.get(place),
            "data-reach": " ".join(map(str, sorted(target.reach))) if target.movable else None,
            "data-lit": " ".join(map(str, sorted(target.lit))) or None,
        }
    )
    return f"<g {attributes}>{''.join(parts)}</g>"
