"""Draws the board. Every word on it is handed in by the caller."""

from .motion import Flight, Motion, Pace
from .raster import to_card, to_gif, to_png
from .scene import Arrow, Callout, Colour, Controls, Labels, Mark, Numbers, Scene, Target, Trail
from .svg import shared_definitions, to_svg
from .svg_file import to_svg_file

__all__ = [
    "Arrow",
    "Callout",
    "Colour",
    "Controls",
    "Flight",
    "Labels",
    "Mark",
    "Motion",
    "Numbers",
    "Pace",
    "Scene",
    "Target",
    "Trail",
    "shared_definitions",
    "to_card",
    "to_gif",
    "to_png",
    "to_svg",
    "to_svg_file",
]
