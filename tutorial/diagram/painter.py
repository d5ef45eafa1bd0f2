"""Paints shapes with Pillow."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageColor, ImageDraw, ImageFont, ImageOps

from .geometry import XY, Box, between
from .palette import FRAME, GRADIENTS, Looks, looks
from .pieces import CHECKERS
from .shapes import Batch, Checker, Circle, Group, Line, Polygon, Rect, Shape, Text

#: Pillow's own edges are jagged, so everything is painted this much larger and then reduced.
_OVERSIZE = 3
#: A large picture is painted in bands of about this many pixels, to keep memory flat.
_BAND = 300_000

Colour = tuple[int, ...]


def paint(shapes: Sequence[Shape], area: Box, scale: float, clear: bool = False) -> Image.Image:
    """`area` of the board, at `scale` pixels a unit. `clear` leaves the background transparent."""
    width, height = round(area.width * scale), round(area.height * scale)
    mode, background = ("RGBA", "#0000") if clear else ("RGB", FRAME)
    picture = Image.new(mode, (width, height))
    rows = max(_BAND // width, 1)
    for top in range(0, height, rows):
        size = width * _OVERSIZE, min(rows, height - top) * _OVERSIZE
        band = Image.new(mode, size, background)
        painter = _Painter(band, (area.x, area.y + top / scale), scale * _OVERSIZE)
        for shape in shapes:
            painter.paint(shape)
        picture.paste(band.reduce(_OVERSIZE), (0, top))
    return picture


class _Painter:
    """Paints on one band. `origin` is the spot of the board at the band's top left corner."""

    def __init__(self, image: Image.Image, origin: XY, scale: float, tilt: float = 0) -> None:
        self.image, self.origin, self.scale, self.tilt = image, origin, scale, tilt
        self.pen = ImageDraw.Draw(image, "RGBA")

    def paint(self, shape: Shape, around: str = "") -> None:
        match shape:
            case Group(classes, children, spot, tilt):
                inner = self._about(spot, tilt=tilt)
                for child in children:
                    inner.paint(child, f"{around} {classes}")
            case Checker(spot):
                inner = self._about(spot, scale=shape.scale)
                for part in CHECKERS[shape.design]:
                    inner.paint(part)
            case Batch(parts, classes):
                for each in parts:
                    self.paint(each, f"{around} {classes}")
            case _:
                self._plain(shape, looks(shape.classes, around))

    def _about(self, spot: XY, scale: float = 1, tilt: float = 0) -> "_Painter":
        """A painter whose (0, 0) is at `spot`."""
        origin = (self.origin[0] - spot[0]) / scale, (self.origin[1] - spot[1]) / scale
        return _Painter(self.image, origin, self.scale * scale, self.tilt + tilt)

    def _plain(self, shape: Rect | Circle | Polygon | Line | Text, found: Looks) -> None:
        if found.fill in GRADIENTS and isinstance(shape, Rect | Circle):
            self._shade(shape, found)
            found = found._replace(fill="")
        fill, stroke = (_colour(each, found.opacity) for each in (found.fill, found.stroke))
        width = round(found.width * self.scale) if stroke else 0
        match shape:
            case Rect() | Circle() if self.tilt or found.dashes:
                edge = _edge(*_rounded(shape))
                self.pen.polygon([self._pixel(spot) for spot in edge], fill)
                self._stroke([*edge, edge[0]], found, stroke, width)
            case Rect() | Circle() if fill or stroke:
                (x, y, across, down), corner = _rounded(shape)
                box = self._box((x, y), (x + across, y + down), width)
                radius = corner * self.scale + width / 2
                self.pen.rounded_rectangle(box, radius, fill, stroke, width)
            case Polygon(corners):
                self._stroke([*corners, *corners[:2]], found, stroke, 2 * width)
                self.pen.polygon([self._pixel(corner) for corner in corners], fill)
            case Line():
                self._stroke(list(shape.flattened()), found, stroke, width)
            case Text(spot, words):
                self._text(spot, words, found, fill)

    def _shade(self, shape: Rect | Circle, found: Looks) -> None:
        """Fills a shape with a gradient, as far as it lies on this band."""
        (x, y, across, down), corner = _rounded(shape)
        left, top, right, bottom = self._box((x, y), (x + across, y + down), 0)
        rows = range(max(top, 0), min(bottom + 1, self.image.height))
        if not rows:
            return
        size = right - left + 1, len(rows)
        shares = Image.new("L", (1, len(rows)))
        shares.putdata([255 * (row - top) // max(bottom - top, 1) for row in rows])
        colours = ImageOps.colorize(shares, *GRADIENTS[found.fill])
        mask, outline = Image.new("L", size), (0, top - rows[0], right - left, bottom - rows[0])
        ImageDraw.Draw(mask).rounded_rectangle(
            outline, corner * self.scale, round(255 * found.opacity)
        )
        self.image.paste(colours.resize(size, Image.Resampling.NEAREST), (left, rows[0]), mask)

    def _pixel(self, spot: XY) -> XY:
        x, y = spot
        if self.tilt:
            cos, sin = math.cos(math.radians(self.tilt)), math.sin(math.radians(self.tilt))
            x, y = x * cos - y * sin, x * sin + y * cos
        return (x - self.origin[0]) * self.scale, (y - self.origin[1]) * self.scale

    def _stroke(self, spots: list[XY], found: Looks, colour: Colour | None, width: int) -> None:
        if colour:
            for dash in _dashed(spots, *found.dashes) if found.dashes else [spots]:
                self._line(dash, colour, width)

    def _box(self, first: XY, second: XY, stroke: int) -> tuple[int, int, int, int]:
        """Pillow strokes inside a shape, and SVG astride its edge."""
        (left, top), (right, bottom), half = self._pixel(first), self._pixel(second), stroke / 2
        return round(left - half), round(top - half), round(right + half), round(bottom + half)

    def _line(self, spots: Sequence[XY], colour: Colour | None, width: int) -> None:
        pixels = [self._pixel(spot) for spot in spots]
        self.pen.line(pixels, colour, width)
        if colour and colour[3] == 255:  # Round joints and ends would show through a tint.
            for x, y in pixels:
                self.pen.circle((x, y), width / 2 - 0.5, colour)

    def _text(self, spot: XY, words: str, found: Looks, colour: Colour | None) -> None:
        if not words.strip():  # At some heights Pillow fails on a text with nothing to draw.
            return
        x, y = self._pixel((spot[0], spot[1] + 0.35 * found.size))
        anchor = {"start": "ls", "middle": "ms", "end": "rs"}[found.anchor]
        weight = round(found.size * self.scale * 0.025) * found.bold
        font = _font(round(found.size * self.scale))
        self.pen.text((x, y), words, colour, font, anchor, stroke_width=weight)


@lru_cache(maxsize=16)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Pillow's built-in font has digits but few accents: one reason for having no words."""
    return ImageFont.load_default(size)


def _colour(name: str, opacity: float) -> Colour | None:
    if not name:
        return None
    *rgb, alpha = ImageColor.getrgb(name.ljust(9, "f"))
    return (*rgb, round(alpha * opacity))


def _rounded(shape: Rect | Circle) -> tuple[Box, float]:
    """Its box and the radius of its corners: a circle is a square that is all corner."""
    if isinstance(shape, Rect):
        return shape.box, shape.corner
    (x, y), radius = shape.spot, shape.radius
    return Box(x - radius, y - radius, 2 * radius, 2 * radius), radius


def _edge(box: Box, corner: float) -> list[XY]:
    """Spots all round a rounded box."""
    left, top = box.x + corner, box.y + corner
    right, bottom = box.x + box.width - corner, box.y + box.height - corner
    centres = (right, bottom), (left, bottom), (left, top), (right, top)
    return [
        (x + corner * math.cos(angle), y + corner * math.sin(angle))
        for quarter, (x, y) in enumerate(centres)
        for angle in ((quarter + piece / 6) * math.pi / 2 for piece in range(7))
    ]


def _dashed(spots: Iterable[XY], dash: float, gap: float) -> Iterator[list[XY]]:
    travelled = 0.0
    for start, end in pairwise(spots):
        length = math.dist(start, end) or 1
        first = -(travelled % (dash + gap))
        while first < length:
            if first + dash > 0:
                ends = max(first, 0), min(first + dash, length)
                yield [between(start, end, each / length) for each in ends]
            first += dash + gap
        travelled += length
