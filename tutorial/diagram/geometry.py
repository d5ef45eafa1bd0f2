"""Where everything on the board is, in units of one pixel on a 360-pixel phone."""

from typing import NamedTuple

from tutorial.engine import BAR, OFF, POINTS, RESERVE, Side

WIDTH = 360
HEIGHT = 316
FRAME = 7
POINT_WIDTH = 27
BAR_WIDTH = 22
HALF_WIDTH = 6 * POINT_WIDTH
MIDDLE = HEIGHT / 2
#: The edge that carries the numbers, and outside it the rail with a name and a tray.
NUMBER_STRIP, RAIL = 19, 18
RADIUS = 12.4
DIE_SIZE = 26
RESERVE_WIDTH = 100
#: Taller stacks are drawn this tall, with a count.
TALLEST = 5
#: The least width and height of anything that can be tapped: 24 pixels on the narrowest board.
_TAP = 25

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


def between(start: XY, end: XY, share: float) -> XY:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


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
    has_rails: bool = True

    @property
    def top(self) -> float:
        """Where the field begins. It ends as far from the bottom."""
        return NUMBER_STRIP + (RAIL if self.has_rails else 0)

    @property
    def point_length(self) -> float:
        return 100 if self.has_rails else 116

    def x(self, unmirrored: float) -> float:
        return WIDTH - unmirrored if self.home_left else unmirrored

    def inwards(self, point: int, distance: float) -> XY:
        """On a point's middle line, this far from its base."""
        y = self.top + distance
        return self.column(point), y if is_far(point) else HEIGHT - y

    def column(self, point: int) -> float:
        """The x of the middle of a point, or of the bar."""
        if point == BAR:
            return WIDTH / 2
        index = point - 13 if is_far(point) else 12 - point
        return self.x(FRAME + (index + 0.5) * POINT_WIDTH + (BAR_WIDTH if index > 5 else 0))

    def half(self, home: bool) -> Box:
        """The playing surface on one side of the bar."""
        left = FRAME if home == self.home_left else WIDTH - FRAME - HALF_WIDTH
        return Box(left, self.top, HALF_WIDTH, HEIGHT - 2 * self.top)

    def triangle(self, point: int) -> tuple[XY, XY, XY]:
        (x, base), spread = self.inwards(point, 0), POINT_WIDTH / 2 - 0.5
        return (x - spread, base), (x + spread, base), self.inwards(point, self.point_length)

    def number(self, point: int) -> XY:
        return self.inwards(point, -9.3)

    def tray(self, mine: bool) -> Box:
        home = self.half(home=mine or not self.same_direction)
        return Box(home.x, HEIGHT - 19 if mine else 4, HALF_WIDTH, 15)

    def badge(self, mine: bool) -> XY:
        """Where a player's name begins: level with their tray, in the other half."""
        tray = self.tray(mine)
        x = WIDTH - tray.x - HALF_WIDTH
        # No game with a reserve has a cube, so the reserve can have the cube's room by the bar.
        shift = BAR_WIDTH - 4 if self.has_reserve and x > tray.x else 0
        return x + 10 - shift, tray.centre[1]

    def score(self, mine: bool) -> XY:
        """Where a player's score ends."""
        x, y = self.badge(mine)
        return x + HALF_WIDTH - 22, y

    def reserve(self, mine: bool) -> Box:
        tray = self.tray(mine)
        return Box(self.badge(mine)[0] + 71, tray.y, RESERVE_WIDTH, tray.height)

    def outline(self, place: int) -> Box:
        x, y, width, height = self.cell(place)
        if place in POINTS:
            height = MIDDLE - self.top
            y = self.top if is_far(place) else MIDDLE
        return Box(x + 1, y + 1, width - 2, height - 2)

    def cell(self, place: int) -> Box:
        """The area that counts as a tap on a place. A point's includes its number."""
        if place == THEIR_BAR:
            bar = self.cell(BAR)
            return bar._replace(y=MIDDLE + 18, height=bar.height / 2 - 18)
        if place == THEIR_RESERVE:
            box = self.reserve(mine=False)
            return Box(box.x, 0, box.width, _TAP)
        if place in (OFF, RESERVE):
            box = self.tray(mine=True) if place == OFF else self.reserve(mine=True)
            return Box(box.x, HEIGHT - _TAP, box.width, _TAP)
        if place == BAR:
            return Box((WIDTH - _TAP) / 2, self.top, _TAP, HEIGHT - 2 * self.top)
        height = MIDDLE - (_TAP if self.has_rails else 0)
        left = self.column(place) - POINT_WIDTH / 2
        # The bar is narrower than a finger, so the points beside it each lend it a little.
        right = left + POINT_WIDTH
        if left < WIDTH / 2:
            right = min(right, (WIDTH - _TAP) / 2)
        else:
            left = max(left, (WIDTH + _TAP) / 2)
        return Box(left, MIDDLE - height if is_far(place) else MIDDLE, right - left, height)

    def checker(self, place: int, index: int, count: int, mine: bool = True) -> XY:
        """The centre of checker `index`, counted from 0 at the foot of a stack of `count`."""
        if place == OFF:
            return self.tray(mine).centre
        if place == RESERVE:
            box = self.reserve(mine)
            return box.x + box.height / 2, box.centre[1]
        shown = min(max(count, index + 1), TALLEST)
        room = MIDDLE - self.top - DIE_SIZE / 2 - 2
        gap = min(2 * RADIUS, (room - 2 * RADIUS) / max(shown - 1, 1))
        rise = min(index, TALLEST - 1) * gap
        if place == BAR:
            # Each side waits beside the quadrant where it will enter.
            return WIDTH / 2, MIDDLE + (-1 if mine else 1) * (34 + rise * 0.8)
        return self.inwards(place, rise + RADIUS + 0.5)

    def above(self, place: int, count: int) -> XY:
        """Clear of a stack of `count`, however tall: room for a mark, or for a hop over it."""
        if place not in POINTS or count < TALLEST:
            return self.checker(place, count, count + 1)
        return self.inwards(place, MIDDLE - self.top - 5)

    def cube(self, owner: Side | None) -> XY:
        """On the bar: in the middle, or at its owner's end."""
        return WIDTH / 2, {None: MIDDLE, Side.MINE: HEIGHT - 17, Side.THEIRS: 17}[owner]

    def dice(self, count: int) -> list[XY]:
        x, _ = self.half(home=True).centre
        return [(x + (index - (count - 1) / 2) * (DIE_SIZE + 11), MIDDLE) for index in range(count)]
