"""A scene as inline SVG: a picture, or with controls a row of buttons."""

from functools import cache, lru_cache

from tutorial.engine import RESERVE, Position
from tutorial.engine.points import point_name

from .drawing import draw
from .geometry import HEIGHT, WIDTH, Layout
from .markup import attributes, definitions, markup, pairs
from .motion import beneath
from .scene import Controls, Labels, Mark, Scene, Target
from .shapes import Rect


@cache
def shared_definitions() -> str:
    """For a page to hold once, so that its boards need not."""
    return f'<svg class="board-parts" aria-hidden="true">{definitions()}</svg>'


def to_svg(
    scene: Scene, labels: Labels, controls: Controls | None = None, *, stands_alone: bool = True
) -> str:
    """A board that does not stand alone needs `shared_definitions` on its page."""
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
    own = definitions() if stands_alone else ""
    return f'<svg {root}>{own}<g aria-hidden="true">{picture}</g>{buttons}</svg>'


def _heights(position: Position, place: int) -> tuple[int, int]:
    """How many checkers one of the viewer's would land on, and how many it would hop over."""
    if place < 0:
        return position.theirs[-place], position.theirs[-place]
    mine, theirs = position.mine[place], position.theirs
    return mine + beneath(position, theirs, place), mine + theirs[place]


@lru_cache(maxsize=2048)
def _button(
    place: int,
    target: Target,
    layout: Layout,
    landed_on: int,
    hopped: int,
    mark: Mark | None,
    first: bool,
) -> str:
    landing = layout.checker(abs(place), landed_on, landed_on + 1, mine=place >= 0)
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
            "data-spots": pairs([landing, layout.above(abs(place), hopped)]),
            "data-reach": " ".join(map(str, sorted(target.reach))) if target.movable else None,
            "data-lit": " ".join(map(str, sorted(target.lit))) or None,
            "data-numbers": " ".join(str(each) for _, each in sorted(target.numbers)) or None,
        }
    )
    return f"<g {root}>{markup(Rect(layout.cell(place), 'hit-area', 5))}</g>"
