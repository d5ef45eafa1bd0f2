"""Where everything on the board is, in units of one pixel on a 360-pixel phone."""

from typing import NamedTuple

from tutorial.engine import BAR, OFF, RESERVE, Side

WIDTH = 360
HEIGHT = 316
FRAME = 5
POINT_WIDTH = 27
BAR_WIDTH = 26
HALF_WIDTH = 6 * POINT_WIDTH
FIELD_TOP = 35
FIELD_BOTTOM = 275
MIDDLE = (FIELD_TOP + FIELD_BOTTOM) / 2
POINT_LENGTH = 104
RADIUS = 12.4
DIE_SIZE = 26
RESERVE_WIDTH = 104
#: Taller stacks are drawn this tall, with a count.
TALLEST = 5

#: The opponent's end of the bar, and their reserve. Only a board that is being set up has these
#: as buttons.
THEIR_BAR, THEIR_RESERVE = -BAR, -RESERVE

XY = tuple[float, float]

PIPS: dict[int, tuple[XY, ...]] = {
    1: ((0, 0),),
    2: ((1, -1), (-1, 1)),
    3: ((1, -1), (0, 0), (-1, 1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> XY:
        return self.x + self.width / 2, self.y + self.height / 2


def height_for(width: int) -> int:
    return round(HEIGHT * width / WIDTH)


def is_far(point: int) -> bool:
    """Whether a point is in the row farthest from the viewer."""
    return point > 12


class Layout(NamedTuple):
    """The board with the viewer's home at the lower right, or mirrored."""

    home_left: bool = False
    #: Both sides travel the same way, so the opponent's home is diagonally opposite.
    same_direction: bool = False
    has_reserve: bool = False

    def x(self, unmirrored: float) -> float:
        return WIDTH - unmirrored if self.home_left else unmirrored

    def column(self, point: int) -> float:
        """The x of the middle of a point, or of the bar."""
        if point == BAR:
            return WIDTH / 2
        index = point - 13 if is_far(point) else 12 - point
        return self.x(FRAME + (index + 0.5) * POINT_WIDTH + (BAR_WIDTH if index > 5 else 0))

    def half(self, home: bool) -> Box:
        """The playing surface on one side of the bar."""
        left = FRAME if home == self.home_left else WIDTH - FRAME - HALF_WIDTH
        return Box(left, FIELD_TOP, HALF_WIDTH, FIELD_BOTTOM - FIELD_TOP)

    def triangle(self, point: int) -> tuple[XY, XY, XY]:
        x, spread = self.column(point), POINT_WIDTH / 2 - 0.5
        base, inwards = (FIELD_TOP, 1) if is_far(point) else (FIELD_BOTTOM, -1)
        return (x - spread, base), (x + spread, base), (x, base + inwards * POINT_LENGTH)

    def number(self, point: int) -> XY:
        return self.column(point), FIELD_TOP - 7 if is_far(point) else FIELD_BOTTOM + 7.5

    def tray(self, mine: bool) -> Box:
        if mine:
            return Box(self.half(home=True).x, 290, HALF_WIDTH, 23)
        return Box(self.half(home=not self.same_direction).x, 3, HALF_WIDTH, 17)

    def badge(self, mine: bool) -> XY:
        """Where a player's name begins: level with their tray, in the other half."""
        tray = self.tray(mine)
        x = WIDTH - tray.x - HALF_WIDTH
        # No game with a reserve has a cube, so the reserve can have the cube's room by the bar.
        shift = BAR_WIDTH - 4 if self.has_reserve and x > tray.x else 0
        return x + 10 - shift, tray.centre[1]

    def reserve(self, mine: bool) -> Box:
        tray = self.tray(mine)
        return Box(self.badge(mine)[0] + 71, tray.y, RESERVE_WIDTH, tray.height)

    def outline(self, place: int) -> Box:
        x, y, width, height = self.cell(place)
        return Box(x + 1, y + 1, width - 2, height - 2)

    def cell(self, place: int) -> Box:
        """The area that counts as a tap on a place. A point's includes its number."""
        if place == THEIR_BAR:
            return Box((WIDTH - BAR_WIDTH) / 2, MIDDLE + 18, BAR_WIDTH, FIELD_BOTTOM - MIDDLE - 18)
        if place == THEIR_RESERVE:
            box = self.reserve(mine=False)
            return Box(box.x, 0, box.width, 24)
        if place in (OFF, RESERVE):
            box = self.tray(mine=True) if place == OFF else self.reserve(mine=True)
            return Box(box.x, 289, box.width, HEIGHT - 289)
        if place == BAR:
            return Box((WIDTH - BAR_WIDTH) / 2, FIELD_TOP, BAR_WIDTH, FIELD_BOTTOM - FIELD_TOP)
        height = MIDDLE - FIELD_TOP + 14
        top = MIDDLE - height if is_far(place) else MIDDLE
        return Box(self.column(place) - POINT_WIDTH / 2, top, POINT_WIDTH, height)

    def checker(self, place: int, index: int, count: int, mine: bool = True) -> XY:
        """The centre of checker `index`, counted from 0 at the foot of a stack of `count`."""
        if place == OFF:
            return self.tray(mine).centre
        if place == RESERVE:
            box = self.reserve(mine)
            return box.x + box.height / 2, box.centre[1]
        shown = min(max(count, index + 1), TALLEST)
        gap = min(2 * RADIUS, (POINT_LENGTH - 2 * RADIUS) / max(shown - 1, 1))
        rise = min(index, TALLEST - 1) * gap
        if place == BAR:
            # Each side waits beside the quadrant where it will enter.
            return WIDTH / 2, MIDDLE + (-1 if mine else 1) * (34 + rise * 0.85)
        rise += RADIUS + 0.5
        return self.column(place), FIELD_TOP + rise if is_far(place) else FIELD_BOTTOM - rise

    def cube(self, owner: Side | None) -> XY:
        """On the bar: in the middle, or at its owner's end."""
        return WIDTH / 2, {None: MIDDLE, Side.MINE: HEIGHT - 16, Side.THEIRS: 16}[owner]

    def dice(self, count: int) -> list[XY]:
        x, _ = self.half(home=True).centre
        return [(x + (index - (count - 1) / 2) * (DIE_SIZE + 7), MIDDLE) for index in range(count)]
