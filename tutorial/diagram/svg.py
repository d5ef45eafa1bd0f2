"""A scene as inline SVG: a picture, or with controls a row of buttons."""

from functools import lru_cache

from tutorial.engine import RESERVE, Position
from tutorial.engine.points import point_name

from .drawing import draw
from .geometry import HEIGHT, RADIUS, WIDTH, Layout
from .markup import attributes, markup
from .scene import Controls, Labels, Mark, Scene, Target
from .shapes import Circle, Rect, Shape


def to_svg(scene: Scene, labels: Labels, controls: Controls | None = None) -> str:
    picture = "".join(map(markup, draw(scene, labels)))
    layout, marks = scene.layout, scene.marks
    buttons = "".join(
        _button(
            place, target, layout, *_heights(scene.position, place), marks.get(place), not index
        )
        for index, (place, target) in enumerate((controls or {}).items())
    )
    root = attributes(
        {
            "class": "board",
            "viewBox": f"0 0 {WIDTH} {HEIGHT}",
            "role": "toolbar" if controls else "img",
            "aria-label": labels.description,
            "data-position": scene.position,
            "data-variant": scene.position.variant,
            "data-roll": scene.roll,
            "data-side": scene.colour,
            "data-pace": scene.motion and scene.motion.pace,
        }
    )
    return f'<svg {root}><g aria-hidden="true">{picture}</g>{buttons}</svg>'


def _heights(position: Position, place: int) -> tuple[int, int]:
    """How many checkers one of the viewer's would land on, and how many opposing ones there are."""
    if place < 0:
        return 0, position.theirs[-place]
    mine, theirs = position.mine[place], position.theirs[place]
    is_stacked = position.rules.has_pins and place not in position.pins[0]
    return mine + theirs if is_stacked else mine, theirs


@lru_cache(maxsize=2048)
def _button(
    place: int,
    target: Target,
    layout: Layout,
    height: int,
    theirs: int,
    mark: Mark | None,
    first: bool,
) -> str:
    parts: list[Shape] = [
        Rect(layout.cell(place), "hit-area"),
        Rect(layout.outline(place), "outline", 5),
        Circle(layout.checker(abs(place), height, height + 1, mine=place >= 0), 6, "landing"),
    ]
    if target.movable:
        top = height or theirs
        centre = layout.checker(abs(place), top - 1, top, mine=height > 0)
        parts.append(Circle(centre, RADIUS, "ring"))
    root = attributes(
        {
            "class": "place",
            "role": "button",
            "tabindex": 0 if first else -1,
            "aria-label": target.label,
            "aria-pressed": "false" if target.movable else None,
            "data-point": place,
            # Notation has a number for every other place.
            "data-name": point_name(place) if place == RESERVE else None,
            "data-mark": mark,
            "data-reach": " ".join(map(str, sorted(target.reach))) if target.movable else None,
            "data-lit": " ".join(map(str, sorted(target.lit))) or None,
        }
    )
    return f"<g {root}>{''.join(map(markup, parts))}</g>"
