"""The rules again, as plainly as they can be written. Nothing here comes from the engine.

A board is seen by the mover: 25 is the bar, 26 the reserve and 0 the tray. A move is a pair of
places, and a step is a move of one die.
"""

from functools import lru_cache
from typing import NamedTuple

OFF, BAR, RESERVE = 0, 25, 26
NAMES = {"off": OFF, "bar": BAR, "res": RESERVE}
QUARTER = (24, 23, 22, 21, 20, 19)


class Board(NamedTuple):
    game: str
    #: One place for each checker, the highest first.
    mine: tuple
    theirs: tuple
    my_pinned: frozenset = frozenset()


def board_of(text, game="standard"):
    sides, pinned = [], set()
    for side in text.split("|"):
        places = []
        for entry in side.split():
            name, _, count = entry.partition(":")
            place = NAMES.get(name) or int(name.removesuffix("p"))
            places += [place] * int(count or 1)
            if name.endswith("p") and not sides:
                pinned.add(place)
        sides.append(tuple(sorted(places, reverse=True)))
    return Board(game, *sides, frozenset(pinned))


def text_of(board):
    names = {BAR: "bar", RESERVE: "res"}
    shared = {place for place in board.mine if place in board.theirs and place < BAR}
    sides = (board.mine, board.my_pinned), (board.theirs, shared - board.my_pinned)
    return " | ".join(
        " ".join(
            f"{names.get(place, place)}{'p' if place in pinned else ''}:{side.count(place)}"
            for place in dict.fromkeys(side)
        )
        for side, pinned in sides
    )


def their_number(game, place):
    if not 1 <= place <= 24:
        return place
    if game == "fevga":
        return place + 12 if place <= 12 else place - 12
    return 25 - place


def from_across(board):
    """The same board, seen by the opponent."""

    def turned(places):
        return tuple(sorted((their_number(board.game, each) for each in places), reverse=True))

    pinned = {place for place in board.mine if place in board.theirs and place < BAR}
    pinned = frozenset(turned(pinned - board.my_pinned))
    return Board(board.game, turned(board.theirs), turned(board.mine), pinned)


def pips(place):
    return min(place, 25)


def dice_of(high, low):
    return (high,) * 4 if high == low else (max(high, low), min(high, low))


def less(items, item):
    rest = list(items)
    rest.remove(item)
    return tuple(rest)


def is_closed(board, point):
    enough = 1 if board.game == "fevga" else 2
    return 1 <= point <= 24 and (board.theirs.count(point) >= enough or point in board.my_pinned)


def first_checker_is_behind(board):
    """In fevga: one has left the start, and none has got past the opponent's."""
    return board.game == "fevga" and len(board.mine) == 15 and 12 <= min(board.mine) < 24


def wrongs(board, origin, die):
    """Every rule that forbids one step."""
    found, target = set(), max(pips(origin) - die, OFF)
    if origin not in board.mine:
        found.add("step")
    if BAR in board.mine and origin != BAR:
        found.add("acey-bar" if origin == RESERVE else "bar-first")
    if origin in board.my_pinned:
        found.add("plakoto-pin")
    if origin == 24 and first_checker_is_behind(board):
        found.add("fevga-first-checker")
    if is_closed(board, target):
        entering = {BAR: "enter", RESERVE: "acey-enter"}
        landing = {"plakoto": "plakoto-block", "fevga": "fevga-block"}
        found.add(entering.get(origin) or landing.get(board.game, "open-point"))
    if target == OFF:
        if RESERVE in board.mine:
            found.add("acey-bear-off")
        if board.my_pinned:
            found.add("plakoto-bear-off")
        if any(6 < place < RESERVE and place not in board.my_pinned for place in board.mine):
            found.add("bear-off-ready")
        if die > origin and any(origin < place <= 6 for place in board.mine):
            found.add("bear-off-higher")
    return found


def moved(board, origin, target):
    """The board after a move, allowed or not."""
    mine = less(board.mine, origin) if origin in board.mine else board.mine
    theirs = board.theirs
    if target != OFF:
        mine = tuple(sorted((*mine, target), reverse=True))
        can_hit = board.game not in ("plakoto", "fevga") and target < BAR
        if can_hit and theirs.count(target) == 1:
            theirs = tuple(sorted((*less(theirs, target), BAR), reverse=True))
    return Board(board.game, mine, theirs, board.my_pinned - {origin})


def steps(board, die):
    """The boards that one legal step of `die` leads to, by where it starts."""
    return {
        origin: moved(board, origin, max(pips(origin) - die, OFF))
        for origin in set(board.mine)
        if not wrongs(board, origin, die)
    }


@lru_cache(maxsize=256)
def stages(board, dice):
    """Every board that legal steps lead to, with the dice that are then left."""
    found = level = {(board, dice)}
    while level:
        level = {
            (after, less(left, die))
            for before, left in level
            for die in set(left)
            for after in steps(before, die).values()
        }
        found = found | level
    return found


def fills_the_quarter(board):
    return board.game == "fevga" and all(point in board.mine for point in QUARTER)


def wall(board):
    """In fevga: the six points that trap all the opponent's checkers, if the mover holds them."""
    if board.game != "fevga" or len(set(board.theirs)) != 1:
        return ()
    stack = their_number("fevga", board.theirs[0])
    ahead = [their_number("fevga", point) for point in range(stack - 1, stack - 7, -1) if point > 0]
    return tuple(ahead) if len(ahead) == 6 and all(point in board.mine for point in ahead) else ()


@lru_cache(maxsize=256)
def endings(board, dice):
    """The stages at which a turn may end. With no legal play, that is the first one alone."""
    allowed = {each for each in stages(board, dice) if not fills_the_quarter(each[0])}
    allowed = allowed or {(board, dice)}
    fewest = min((len(left), sum(left)) for _, left in allowed)
    fullest = {each for each in allowed if (len(each[1]), sum(each[1])) == fewest}
    opening = {each for each in fullest if not wall(each[0])} if wall(board) else set()
    return opening or fullest


def dice_owed(board, dice):
    return len(dice) - len(next(iter(endings(board, dice)))[1])


def results(board, dice):
    return {after for after, _ in endings(board, dice)}
