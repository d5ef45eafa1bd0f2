"""Places on the board, in the numbering of the side that moves."""

OFF = 0
BAR = 25
RESERVE = 26
SLOTS = 27

POINTS = range(1, 25)
HOME = range(1, 7)
CHECKERS = 15


def point_name(point: int) -> str:
    """The place as standard notation writes it."""
    return {OFF: "off", BAR: "bar", RESERVE: "res"}.get(point) or str(point)
