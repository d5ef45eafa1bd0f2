"""The looks of each shape, for pictures that have no style sheet.

These follow the light theme of static/css/board.css. A browser test compares the two.
"""

from functools import cache
from typing import Any, NamedTuple


class Looks(NamedTuple):
    """Colours are `#rrggbb`, or `#rrggbbaa`."""

    fill: str = ""
    stroke: str = ""
    width: float = 1
    #: The lengths of a dash and of a gap.
    dashes: tuple[float, float] | None = None
    opacity: float = 1
    size: float = 11
    bold: bool = False
    anchor: str = "start"


FRAME = "#50311c"
#: From the top to the bottom. A fill may name one of these instead of a colour.
GRADIENTS = {
    "walnut": ("#6b4529", FRAME),
    "maple": ("#e6cb9a", "#eedaaf"),
    "ivory": ("#fffcf3", "#efe2c6"),
    "ivory-dish": ("#efe2c6", "#fffcf3"),
    "ebony": ("#443830", "#1f1814"),
    "ebony-dish": ("#1f1814", "#443830"),
}
_EDGE, _NUMERAL, _GOLD, _CREAM = "#33200f", "#f8ead0", "#ffd27a", "#fffdf6"
_LIGHT, _RIM, _DARK, _DARK_FACE = "#fffcf3", "#6b5234", "#1f1814", "#443830"
_TONES = {"guide": "#1a5394", "right": "#1a6b34", "wrong": "#b3211a", "opposing": "#4a2f6b"}
_CENTRED = {"bold": True, "anchor": "middle"}

#: A shape takes every entry whose classes it, or a group around it, has. Later ones win.
_STYLES: dict[str, dict[str, Any]] = {
    "frame": {"fill": _EDGE},
    "walnut": {"fill": "walnut"},
    "walnut-grain": {"stroke": "#1e0f0421", "width": 0.6},
    "bevel": {"stroke": "#7f5e3e", "width": 0.8},
    "field": {"fill": "maple"},
    "veil": {"opacity": 0.6},
    "maple-grain": {"stroke": "#8a5a1e12", "width": 0.8},
    "clay": {"fill": "#be6740"},
    "clay-shade": {"fill": "#ae5935"},
    "green": {"fill": "#4c7d69"},
    "green-shade": {"fill": "#416f5d"},
    "depth": {"fill": "#2a17081c"},
    "fold": {"stroke": _EDGE, "width": 0.9},
    "hinge": {"fill": "#d2a955"},
    "knuckle": {"fill": "#9b7430"},
    "numbers": {"fill": _NUMERAL, "size": 11.5, "anchor": "middle"},
    "lining": {"fill": "#c9a870", "stroke": _EDGE},
    "caption": {"fill": _EDGE, "size": 10},
    "score": {"fill": _GOLD, "size": 13, "bold": True},
    "end": {"anchor": "end"},
    "direction": {"stroke": "#6b5234bf", "width": 1.2},
    "shadow": {"fill": "#2a170847"},
    "ivory": {"fill": "ivory", "stroke": _RIM, "width": 0.9},
    "ivory-dish": {"fill": "ivory-dish", "stroke": "#c7ad80", "width": 0.9},
    "ebony": {"fill": "ebony", "stroke": "#120d0a", "width": 0.9},
    "sheen": {"stroke": "#ffffff29", "width": 0.8},
    "ebony-dish": {"fill": "ebony-dish"},
    "inlay": {"fill": "#c4a672"},
    "light slab": {"fill": _LIGHT, "stroke": _RIM, "width": 0.7},
    "dark slab": {"fill": _DARK},
    "light count": {"fill": _DARK, "size": 13, **_CENTRED},
    "dark count": {"fill": _LIGHT, "size": 13, **_CENTRED},
    "light count-disc": {"fill": _LIGHT},
    "dark count-disc": {"fill": _DARK},
    "padlock body": {"fill": "#f0a81c", "stroke": _DARK, "width": 0.8},
    "shackle": {"stroke": "#c98500", "width": 2.2},
    "keyhole": {"fill": _DARK},
    "die edge": {"fill": "#dccba6", "stroke": _RIM, "width": 0.9},
    "die body": {"fill": _LIGHT},
    "pip": {"fill": _DARK},
    "die dark edge": {"fill": "#120d0a", "stroke": "#120d0a"},
    "die dark body": {"fill": _DARK_FACE},
    "dark pip": {"fill": _LIGHT},
    "used body": {"fill": "#fffcf340", "stroke": _RIM, "dashes": (2, 2)},
    "used pip": {"fill": _RIM},
    "cube body": {"fill": _LIGHT, "stroke": _RIM},
    "face": {"fill": _DARK, "size": 14, **_CENTRED},
    "long": {"size": 10},
    "gone": {"opacity": 0},
    "mark": {"fill": "#fffdf659", "stroke": _TONES["guide"], "width": 2},
    "mark blame": {"fill": "#b3211a33", "stroke": _TONES["wrong"], "width": 2},
    "paper": {"fill": _CREAM},
    "casing": {"stroke": _CREAM, "width": 5.2},
    "vacated": {"fill": "#e9d6ad", "stroke": _RIM, "dashes": (2.5, 2.5)},
    "sign": {"fill": _CREAM, **_CENTRED},
    "glyph": {"stroke": _CREAM, "width": 1.8},
    **{
        f"{tone} {part}": values
        for tone, colour in _TONES.items()
        for part, values in {
            "band": {"stroke": colour, "width": 2.6},
            "badge": {"fill": colour, "stroke": _CREAM, "width": 1.5},
            "figure": {"fill": colour, "size": 11.5, **_CENTRED},
        }.items()
    },
    "arrow shaft": {"stroke": _TONES["guide"], "width": 2.6},
    "arrow head": {"fill": _TONES["guide"], "stroke": _CREAM, "width": 1.2},
    "refused shaft": {"stroke": _TONES["wrong"], "dashes": (4, 5)},
    "refused head": {"fill": _TONES["wrong"]},
    "route casing": {"width": 7},
    "route shaft": {"width": 4},
    "opposing shaft": {"stroke": _TONES["opposing"]},
    "opposing head": {"fill": _TONES["opposing"]},
    "made casing": {"width": 3.6},
    "made shaft": {"stroke": _RIM, "width": 1.5},
    "made head": {"fill": _RIM},
    "made right shaft": {"stroke": _TONES["right"], "width": 2},
    "made right head": {"fill": _TONES["right"]},
}


@cache
def looks(classes: str, around: str = "") -> Looks:
    present = set(f"{around} {classes}".split())
    chosen: dict[str, Any] = {}
    for selector, values in _STYLES.items():
        if present.issuperset(selector.split()):
            chosen |= values
    return Looks(**chosen)
