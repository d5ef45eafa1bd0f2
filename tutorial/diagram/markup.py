"""Shapes as SVG elements."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from html import escape

from .geometry import XY
from .palette import GRADIENTS
from .pieces import CHECKERS
from .shapes import Batch, Checker, Circle, Group, Line, Polygon, Rect, Shape, Text

#: The attributes that give a shape its looks, from its classes and those of the groups around it.
Dress = Callable[[str, str], str]


def by_class(classes: str, around: str) -> str:
    """Leaves the colours to the page's style sheet."""
    return f' class="{classes}"' if classes else ""


def attributes(values: dict[str, object]) -> str:
    return " ".join(
        f'{name}="{escape(str(value))}"' for name, value in values.items() if value is not None
    )


def definitions(dress: Dress = by_class) -> str:
    """The gradients and checkers that every board refers to."""
    gradients = "".join(
        f'<linearGradient id="{name}" x2="0" y2="1"><stop stop-color="{top}"/>'
        f'<stop offset="1" stop-color="{bottom}"/></linearGradient>'
        for name, (top, bottom) in GRADIENTS.items()
    )
    checkers = "".join(
        f'<g id="{name}">{"".join(markup(part, dress) for part in parts)}</g>'
        for name, parts in CHECKERS.items()
    )
    return f"<defs>{gradients}{checkers}</defs>"


# Most of a board is the same as the last one drawn.
@lru_cache(maxsize=4096)
def markup(shape: Shape, dress: Dress = by_class, around: str = "") -> str:
    if isinstance(shape, Group):
        return _group(shape, dress, around)
    looks = dress(shape.classes, around)
    match shape:
        case Rect((x, y, width, height), _, corner):
            size = f'width="{width:.4g}" height="{height:.4g}" rx="{corner:.3g}"'
            return f'<rect{looks} x="{x:.4g}" y="{y:.4g}" {size}/>'
        case Circle((x, y), radius):
            centre = f' cx="{x:.4g}" cy="{y:.4g}"' if x or y else ""
            return f'<circle{looks}{centre} r="{radius:.3g}"/>'
        case Text((x, y), words):
            return f'<text{looks} x="{x:.4g}" y="{y:.4g}" dy=".35em">{escape(words)}</text>'
        case Polygon() | Line():
            return f'<path{looks} d="{_outline(shape)}"/>'
        case Batch(parts):
            return f'<path{looks} d="{"".join(map(_outline, parts))}"/>'
        case Checker():
            return _checker(shape, looks)


def _group(group: Group, dress: Dress, around: str) -> str:
    # A style sheet finds the groups around a shape for itself, and the cache then holds less.
    within = "" if dress is by_class else f"{around} {group.classes}"
    inside = "".join(markup(child, dress, within) for child in group.children)
    more = by_class(group.classes, "") if dress is by_class else ""
    if group.spot != (0, 0):
        tilt = f" rotate({group.tilt:g})" if group.tilt else ""
        more += f' transform="translate({pairs([group.spot])}){tilt}"'
    if group.evidence:
        more += f' data-evidence="{group.evidence}"'
    return f"<g{more}>{inside}</g>"


def _checker(checker: Checker, looks: str) -> str:
    scale = f" scale({checker.scale:.2g})" if checker.scale != 1 else ""
    more = f' transform="translate({pairs([checker.spot])}){scale}"'
    if checker.place is not None:
        more += f' data-checker="{checker.place}"'
    if checker.track:
        more += f' data-track="{";".join(map(pairs, checker.track))}"'
    return f'<use href="#{checker.design}"{looks}{more}/>'


def _outline(shape: Polygon | Line) -> str:
    if isinstance(shape, Polygon):
        return f"M{pairs(shape.corners)}z"
    onward = ("LQC"[len(segment) - 1] + pairs(segment) for segment in shape.segments)
    return f"M{pairs([shape.start])}{''.join(onward)}"


def pairs(spots: Iterable[XY]) -> str:
    return " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in spots)
