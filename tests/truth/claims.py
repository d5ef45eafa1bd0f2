"""What each sentence of a verdict claims, checked with the naive rules.

`sentences.py` says how a pattern is written. A sentence that states a rule claims that the rule
applies. Translations carry the same numbers in the same places.
"""

from tests.truth import naive
from tests.truth.naive import BAR, OFF, RESERVE, is_closed, pips, steps


def mismatch(h, origin, target, distance):
    is_this_move = (origin, target, distance) == (h.origin, h.target, origin - target)
    return is_this_move and not h.stops


def holds(h, count, point):
    return h.now.theirs.count(point) == count and is_closed(h.now, point)


def lands(origin, die):
    return max(pips(origin) - die, OFF)


def blocks_of(h, die):
    origins = [BAR] if BAR in h.now.mine else h.now.mine
    held = {"plakoto-pin", "fevga-first-checker"}
    free = [origin for origin in origins if not held & naive.wrongs(h.now, origin, die)]
    return {lands(origin, die) for origin in free if is_closed(h.now, lands(origin, die))}


def are_the_blocks(h, *points):
    return set(points) == blocks_of(h, h.left[0])


def strands(h, moves, die, *blocks):
    is_stranded = moves == [h.landed[-1][:2]] and die in h.left and not h.can_play(die)
    return is_stranded and (not blocks or are_the_blocks(h, *blocks))


def blocked_entry(place):
    return lambda h, die, point, count: (
        (h.origin, h.target) == (place, point) == (place, 25 - die)
        and die in h.left
        and holds(h, count, point)
    )


def leads(place):
    def claim(h, *numbers):
        dice, points = numbers[::2], numbers[1::2]
        is_right = all(die + point == 25 for die, point in zip(dice, points, strict=True))
        return h.origin == place and set(dice) == set(h.left) and is_right

    return claim


def waits_on_the_bar(h, count=1):
    """And the play does move something else first."""
    on_the_bar = h.now.mine.count(BAR)
    is_entry = h.origin == BAR and (h.distance in h.left or on_the_bar == 1)
    return on_the_bar == count and not is_entry and not h.wants_to_enter_all


def stuck_on_the_bar(h, count=1):
    return h.now.mine.count(BAR) == count and not any(map(h.can_play, h.left))


def not_home(h, count, *points):
    return h.target == OFF and len(h.outside) == count and set(h.outside) == set(points)


def overshoots(h, total):
    """`total` is the least that would take the checker off, and is more than it needs."""
    enough = [sum(run) for run in h.runs if sum(run) >= h.origin]
    return h.target == OFF and h.origin < total == min(enough)


def leaves_behind(h, point):
    """On every open route, that checker is further back than the last stop."""
    open_routes = [stops for stops in h.stops if not any(is_closed(h.now, p) for p in stops)]
    others = naive.less(h.now.mine, h.origin)
    return open_routes and point in others and all(point > stops[-1] for stops in open_routes)


def either_but_not_both(h):
    alone = [steps(h.start, die).values() for die in h.dice]
    can_end = [any(not naive.fills_the_quarter(board) for board in boards) for boards in alone]
    return len(h.dice) == 2 and h.owed == 1 and all(can_end)


def only_by_filling(h, die):
    further = naive.stages(h.now, h.left) - {(h.now, h.left)}
    return further and die in h.left and all(naive.fills_the_quarter(each) for each, _ in further)


def is_the_mirrored_play(h, moves):
    def journeys(each):
        """What moves come to, whichever stops they make."""
        origins, targets = [move[0] for move in each], [move[1] for move in each]
        return {p: targets.count(p) - origins.count(p) for p in range(RESERVE + 1)}

    mirrored = [[naive.their_number(h.start.game, place) for place in move] for move in h.tried]
    board = h.start
    for move in moves:
        board = naive.moved(board, *move)
    return journeys(mirrored) == journeys(moves) and board in naive.results(h.start, h.dice)


MOVING = {
    "You have no checker on point # to move.": lambda h, p: p == h.origin and p not in h.now.mine,
    "You have no checker on point #: that point is your opponent’s.": lambda h, p: (
        p == h.origin and p not in h.now.mine and p in h.now.theirs
    ),
    "You have no checker on the bar to move.": lambda h: h.origin == BAR not in h.now.mine,
    "Checkers never move backwards.": lambda h: h.distance < 0,
    "Yours always go from higher numbers to lower ones, from point 24 towards point 1.": lambda h: (
        h.distance < 0
    ),
    "That move ends where it starts.": lambda h: h.origin == h.target,
    "A checker moves forwards by the number on a die.": lambda h: h.origin == h.target,
    "From # to # is # points?, but your dice show # and #.": lambda h, a, b, far, *dice: (
        mismatch(h, a, b, far) and dice == h.left
    ),
    "From # to # is # points?, but the number you have is #.": lambda h, a, b, far, die: (
        mismatch(h, a, b, far) and {die} == set(h.left) and h.goes_on
    ),
    "From # to # is # points?, but the only number you have is #.": lambda h, a, b, far, die: (
        mismatch(h, a, b, far) and {die} == set(h.left)
    ),
    "From # to # is # points.": mismatch,
    "Your remaining #s do not reach that far.": lambda h, die: (
        {die} == set(h.left) and sum(h.left) < h.distance and h.goes_on
    ),
    "A checker moves exactly the number on a die.": lambda h: not h.stops,
    "You have already played (?:the|your) #.": lambda h, die: (
        die == h.distance and die not in h.left and die in [step[2] for step in h.landed]
    ),
    "The number left to play is #.": lambda h, die: h.left == (die,) and h.goes_on,
    "Here the # cannot be played, so your turn is complete.": lambda h, die: (
        {die} == set(h.left) and h.is_complete
    ),
    "From this position, there is no legal way to play the #.": lambda h, die: (
        h.landed and {die} == set(h.left) and not h.goes_on
    ),
    "You have already played all your dice, so there is no number left for that move.": lambda h: (
        not h.left
    ),
    "Point # is blocked: your opponent has # checkers there.": lambda h, point, count: (
        point == h.target and holds(h, count, point)
    ),
    "You cannot land on two or more opposing checkers.": lambda h: h.now.theirs.count(h.target) > 1,
    "Each die is a move of its own, so this checker would have to stop on the way.": lambda h: (
        h.stops and all(h.stops)
    ),
    "Both possible stops, points @, are blocked.": lambda h, *points: (
        sorted([point] for point in points) == sorted(h.stops)
        and all(is_closed(h.now, point) for point in points)
    ),
    "Each # is a move of its own, so this checker would have to stop on point # on the way.": (
        lambda h, die, point: (
            {die} == set(h.left) and point in h.stops[0] and is_closed(h.now, point)
        )
    ),
    "That point is blocked.": lambda h: any(is_closed(h.now, point) for point in h.stops[0]),
}

ENTERING = {
    "You (?:still )?have a checker on the bar.": lambda h: h.now.mine.count(BAR) == 1,
    "You (?:still )?have # checkers on the bar.": lambda h, count: h.now.mine.count(BAR) == count,
    "It must enter before any other checker can move.": waits_on_the_bar,
    "You have two checkers on the bar.": lambda h: h.now.mine.count(BAR) == 2,
    "Both must enter before you make any other move.": lambda h: waits_on_the_bar(h, 2),
    "They must all enter before you make any other move.": lambda h: waits_on_the_bar(
        h, h.now.mine.count(BAR)
    ),
    "(?:It|They) too must enter before you make any other move.": lambda h: (
        h.landed[0][0] == BAR and waits_on_the_bar(h, h.now.mine.count(BAR))
    ),
    "You have a checker on the bar that cannot enter now.": stuck_on_the_bar,
    "You have # checkers on the bar that cannot enter now.": stuck_on_the_bar,
    "While (?:it waits|they wait) there, no other checker can move, so your turn is over.": (
        lambda h: h.is_complete
    ),
    "With the # you would enter on point #, but that point is blocked: your opponent has # "
    "checkers there.": blocked_entry(BAR),
    "You cannot enter on point #.": lambda h, point: point == h.target and not h.stops,
    "From the bar, the # leads to point # and the # to point #.": leads(BAR),
    "From the bar, the # leads to point #.": leads(BAR),
}

ENDING_THE_TURN = {
    "You cannot pass: you can play the #.": lambda h, die: not h.tried and h.can_play(die),
    "You lose your turn only when no move is possible.": lambda h: h.owed > 0,
    "Your turn is not over: you can still play the #.": lambda h, die: (
        h.can_play(die) and h.goes_on
    ),
    "When you can play both dice, you must.": lambda h: h.owed == len(h.dice) == 2,
    "After moving ~, you cannot play the #.": strands,
    "After moving ~, you cannot play the #: point # is blocked.": strands,
    "After moving ~, you cannot play the #: points @ are blocked.": strands,
    "There is a way to play both dice, so you must.": lambda h: h.owed == len(h.dice) == 2,
    "Your turn is not over: you can play the # once more.": lambda h, die: (
        h.can_play(die) and h.goes_on and h.owed == len(h.landed) + 1
    ),
    "Your turn is not over: you can play the # twice more.": lambda h, die: (
        h.can_play(die) and h.goes_on and h.owed == len(h.landed) + 2
    ),
    "Your turn is not over: you can play the # three more times.": lambda h, die: (
        h.can_play(die) and h.goes_on and h.owed == len(h.landed) + 3
    ),
    "Doubles give four moves, and you must make as many as you can.": lambda h: len(h.dice) == 4,
    "Here you can play either number, but not both.": either_but_not_both,
    "In that case you must play the larger one: the #.": lambda h, die: (
        h.left == (die,) == h.dice[:1]
    ),
    "Try again from the start.": lambda h: h.landed and not h.goes_on and not h.is_complete,
    "Press Done.": lambda h: h.is_complete,
    "You seem to be counting the points from your opponent’s side.": lambda h: h.refused,
    "Counted from your side, that play is ~, and it is legal.": is_the_mirrored_play,
}

BEARING_OFF = {
    "You cannot bear off yet: # of your checkers are still outside your home board.": (
        lambda h, count: not_home(h, count, *h.outside)
    ),
    "You cannot bear off yet: you still have checkers on points @.": lambda h, *points: (
        not_home(h, len(h.outside), *points) and max(points) <= 24
    ),
    "You cannot bear off yet: you still have a checker on point #.": lambda h, point: (
        not_home(h, 1, point) and point <= 24
    ),
    "You cannot bear off yet: you still have # checkers on point #.": not_home,
    "All of them must be on points 1 to 6 first.": lambda h: h.outside,
    "All your checkers must be in your home board, points 1 to 6, first.": lambda h: h.outside,
    "You cannot bear off from the bar.": lambda h: (h.origin, h.target) == (BAR, OFF),
    "That checker must enter and travel all the way round to your home board first.": lambda h: (
        BAR in h.now.mine
    ),
    "To come off from point #, a checker must move # points.": lambda h, origin, way: (
        (h.origin, h.target) == (origin, OFF) == (way, OFF)
    ),
    "You have only the # left, and that is not enough.": lambda h, die: (
        h.left == (die,) and die < h.origin
    ),
    "The #s that you have left add up to only #.": lambda h, die, total: (
        {die} == set(h.left) and total == sum(h.left) < h.origin
    ),
    "Your numbers, # and #, add up to only #.": lambda h, high, low, total: (
        (high, low) == h.left and total == high + low < h.origin
    ),
    "With the # you cannot bear off from point # while point # is still occupied.": (
        lambda h, die, origin, point: (
            (h.origin, h.target) == (origin, OFF)
            and die in h.left
            and die > origin < point
            and point in h.now.mine
        )
    ),
    "A larger number than you need bears off only from your highest occupied point.": lambda h: (
        h.is_stopped_by("bear-off-higher")
    ),
    "That is so even though the move from point # is blocked.": lambda h, point: (
        point in h.now.mine and is_closed(h.now, point - max(h.left))
    ),
    "Neither number is a #.": lambda h, origin: origin == h.origin not in h.left,
    "This checker is # points from the tray.": lambda h, origin: origin == h.origin,
    "Together, # and # overshoot: they make #.": lambda h, high, low, total: (
        (high, low) == h.left and total == high + low and overshoots(h, total)
    ),
    "Moving # at a time, it would overshoot and travel #.": lambda h, die, total: (
        {die} == set(h.left) and overshoots(h, total)
    ),
    "You cannot overshoot here, because on the last move you would still have a checker farther "
    "back, on point #.": (leaves_behind),
}

PLAKOTO = {
    "Your checker on point # is pinned.": lambda h, point: point in h.now.my_pinned,
    "Your checkers on points @ are pinned.": lambda h, *points: set(points) == h.now.my_pinned,
    "It cannot move until the opposing checker on top of it leaves.": lambda h: (
        h.origin in h.now.my_pinned and h.now.theirs.count(h.origin) == 1
    ),
    "It cannot move until the # opposing checkers on top of it leave.": lambda h, count: (
        h.origin in h.now.my_pinned and h.now.theirs.count(h.origin) == count
    ),
    "Point # is blocked: your opponent has pinned your checker there.": lambda h, point: (
        point == h.target and point in h.now.my_pinned
    ),
    "In plakoto, a pin blocks the point, even with a single checker on top.": lambda h: (
        h.now.game == "plakoto"
    ),
    "You can pin only a checker that is alone.": lambda h: h.now.game == "plakoto",
    "In plakoto you cannot bear off until it is free, even if it is already home.": lambda h: (
        h.target == OFF and len(h.now.my_pinned) == 1
    ),
    "In plakoto you cannot bear off until they are free.": lambda h: (
        h.target == OFF and len(h.now.my_pinned) > 1
    ),
}

FEVGA = {
    "Point # is blocked: your opponent has a checker there.": lambda h, point: (
        point == h.target and holds(h, 1, point)
    ),
    "In fevga one checker is enough, and nothing is ever hit.": lambda h: h.now.game == "fevga",
    "In fevga even one would be enough.": lambda h: h.now.game == "fevga",
    "Your first checker is only on point #.": lambda h, point: 12 < point == min(h.now.mine),
    "Your first checker has reached point 12, but has not passed it.": lambda h: (
        min(h.now.mine) == 12
    ),
    "In fevga no other may leave point 24 until the first has passed point 12, where your opponent "
    "starts.": lambda h: h.is_stopped_by("fevga-first-checker"),
    "In fevga no other may leave point 24 until the first is on point 11 or lower.": lambda h: (
        h.is_stopped_by("fevga-first-checker")
    ),
    "You would hold all six points from 24 to 19.": lambda h: naive.fills_the_quarter(h.now),
    "In fevga you must end your turn with at least one of them empty.": lambda h: not h.refused,
    "From here, you could play the # only by filling all six points from 24 to 19.": (
        only_by_filling
    ),
    "That is not allowed.": lambda h: h.now.game == "fevga" and not h.is_complete,
    "There is a way to play more of the roll, so you must.": lambda h: h.owed > len(h.landed),
    "All the opposing checkers are trapped behind your points @.": lambda h, *points: (
        points == naive.wall(h.now) == naive.wall(h.start)
    ),
    "In fevga you must empty one of those, and this roll can do it.": lambda h: (
        not any(map(naive.wall, naive.results(h.start, h.dice)))
    ),
}

ACEY_DEUCEY = {
    "You have no checker in reserve to move.": lambda h: h.origin == RESERVE not in h.now.mine,
    "A checker never moves between the reserve and the bar.": lambda h: (
        {h.origin, h.target} == {BAR, RESERVE}
    ),
    "From either one, it enters on points 24 to 19.": lambda h: h.now.game == "acey-deucey",
    "With the # you would enter from the reserve on point #, but that point is blocked: your "
    "opponent has # checkers there.": blocked_entry(RESERVE),
    "From the reserve, the # leads to point # and the # to point #.": leads(RESERVE),
    "From the reserve, the # leads to point #.": leads(RESERVE),
    "The bar is not the reserve: (?:that checker must|those checkers must) enter before any from "
    "the reserve can.": lambda h: h.is_stopped_by("acey-bar"),
    "You cannot bear off yet: you still have a checker in reserve.": lambda h: (
        h.target == OFF and h.now.mine.count(RESERVE) == 1
    ),
    "You cannot bear off yet: you still have # checkers in reserve.": lambda h, count: (
        h.target == OFF and h.now.mine.count(RESERVE) == count
    ),
    "(?:It|They) must enter and come all the way home first.": lambda h: RESERVE in h.now.mine,
}

CLAIMS = MOVING | ENTERING | ENDING_THE_TURN | BEARING_OFF | PLAKOTO | FEVGA | ACEY_DEUCEY
