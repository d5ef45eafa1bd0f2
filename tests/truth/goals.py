"""Checks a puzzle to play with the naive rules: its right plays, and all that it replies."""

from typing import NamedTuple

from tests.truth import naive
from tests.truth.naive import BAR, OFF, RESERVE, is_closed, pips
from tests.truth.sentences import false_sentences
from tests.truth.verdicts import is_legal
from tutorial.engine import written
from tutorial.exercises import Submission

POINTS = range(24, 0, -1)


class Played(NamedTuple):
    """A legal play, as origin, target and die for each step."""

    start: naive.Board
    dice: tuple
    steps: tuple
    goal: str = ""

    @property
    def boards(self):
        """Before each step, and at the end."""
        boards = [self.start]
        for origin, target, _ in self.steps:
            boards.append(naive.moved(boards[-1], origin, target))
        return boards

    @property
    def end(self):
        return self.boards[-1]

    @property
    def stages(self):
        return list(zip(self.boards, self.steps, strict=False))

    @property
    def owed(self):
        return naive.dice_owed(self.start, self.dice)

    @property
    def playable_alone(self):
        def can_end(die):
            boards = naive.steps(self.start, die).values()
            return any(not naive.fills_the_quarter(board) for board in boards)

        return set(filter(can_end, self.dice))

    @property
    def left(self):
        left = self.dice
        for step in self.steps:
            left = naive.less(left, step[2])
        return left

    def alone_meets(self, *goals):
        ends = naive.results(self.start, self.dice)
        return [end for end in ends if all(GOALS[g](self.start, end) for g in goals)] == [self.end]

    def another_meets(self, *goals):
        ends = naive.results(self.start, self.dice) - {self.end}
        return any(all(GOALS[g](self.start, end) for g in goals) for end in ends)


def hit(start, end):
    return [p for p in POINTS if p in start.theirs and p not in end.theirs]


def off(start, end):
    return len(start.mine) - len(end.mine)


def made(start, end):
    return [p for p in POINTS if start.mine.count(p) < 2 <= end.mine.count(p)]


def lone(side):
    return [p for p in POINTS if side.count(p) == 1]


def pinned(start, end):
    return [p for p in lone(end.theirs) if p in end.mine and p not in start.mine]


def wall(board):
    """The first three or more closed points in a row, in front of the last checker."""
    run = []
    for point in range(pips(board.mine[0]) - 1, -1, -1):
        if is_closed(board, point):
            run.append(point)
        elif len(run) >= 3:
            break
        else:
            run = []
    return run


def passed_the_wall(start, end):
    behind = [sum(place >= wall(start)[-1] for place in each.mine) for each in (start, end)]
    return behind[0] > behind[1]


def outside(board):
    return [place for place in board.mine if place > 6]


GOALS = {
    "win": lambda start, end: not end.mine,
    "hit": lambda start, end: len(hit(start, end)) >= 1,
    "hit-two": lambda start, end: len(hit(start, end)) >= 2,
    "enter-and-hit": lambda start, end: bool(hit(start, end)) and BAR not in end.mine,
    "pin": lambda start, end: bool(pinned(start, end)),
    "off-one": lambda start, end: off(start, end) >= 1,
    "off-two": lambda start, end: off(start, end) >= 2,
    "off-three": lambda start, end: off(start, end) >= 3,
    "off-four": lambda start, end: off(start, end) >= 4,
    "wall": passed_the_wall,
    "point": lambda start, end: bool(made(start, end)),
    "hold-one-more": lambda start, end: len({*end.mine}) >= len({*start.mine}) + 1,
    "hold-two-more": lambda start, end: len({*end.mine}) >= len({*start.mine}) + 2,
    "safe": lambda start, end: not lone(end.mine) and BAR not in end.mine,
}


def closed(played, points):
    return all(is_closed(played.start, point) for point in points)


def is_in_the_way(played, points):
    board = played.end if played.left else played.start
    stops = {pips(place) - die for place in board.mine for die in played.left or played.dice}
    return closed(played, points) and set(points) <= stops


def has_no_route(played, moves, points):
    (origin, target), dice = moves[0], played.dice
    ways = [dice[:n] for n in range(1, len(dice) + 1)] + [dice[::-1], dice[-1:]]
    routes = [
        [pips(origin) - sum(way[: n + 1]) for n in range(len(way))]
        for way in ways
        if sum(way) == pips(origin) - target
    ]
    return closed(played, points) and routes and all(set(points) & set(each) for each in routes)


def strands(played, moves, die):
    (origin, target), first = moves[0], sum(played.dice) - die
    after = naive.steps(played.start, first).get(origin)
    if after is None or target != max(pips(origin) - first, OFF) or played.owed != 2:
        return False
    return not set(naive.steps(after, die).values()) & naive.results(played.start, played.dice)


def is_made(played, moves):
    """Whether these moves are a part of the play, and each ends on a hit or on a new point."""
    ends = {*hit(played.start, played.end), *made(played.start, played.end)}
    origins, targets = ({step[n] for step in played.steps} for n in (0, 1))
    return all(origin in origins and target in targets & ends for origin, target in moves)


def adds_up(played, moves, *numbers):
    *dice, total = numbers
    is_the_way = pips(moves[0][0]) - moves[0][1] == sum(dice) == total
    return is_the_way and set(dice) <= set(played.dice) and is_made(played, moves)


def may_not_stop(played, moves):
    board = played.start
    for move in moves:
        board = naive.moved(board, *move)
    return GOALS[played.goal](played.start, board) and not is_legal(
        played.start, played.dice, moves
    )


def enters_only_with(played, point, die):
    other = sum(played.dice) - die
    return point == BAR - other and closed(played, [point]) and not closed(played, [BAR - die])


#: What is said of a roll, whichever legal play is made.
DUTIES = {
    "No rule is broken.": lambda p: p.start.mine,
    "No move is possible, so the turn passes.": lambda p: p.owed == 0,
    "The last checker comes off, and that ends the game.": lambda p: (
        not any(board.mine for board in naive.results(p.start, p.dice))
    ),
    "You can make all four moves, so you must.": lambda p: p.owed == 4,
    "You can make only one of the four moves, and you must make it.": lambda p: (
        (len(p.dice), p.owed) == (4, 1)
    ),
    "You can make only two of the four moves, and you must make both.": lambda p: (
        (len(p.dice), p.owed) == (4, 2)
    ),
    "You can make only three of the four moves, and you must make all three.": lambda p: (
        (len(p.dice), p.owed) == (4, 3)
    ),
    "You can play both dice, so you must.": lambda p: p.owed == len(p.dice) == 2,
    "You can play either number but not both, so you must play the larger: the #.": lambda p, die: (
        p.owed == 1 and len(p.playable_alone) == 2 and die == max(p.dice)
    ),
    "Only the # can be played, so the other number is lost.": lambda p, die: (
        p.owed == 1 and p.playable_alone == {die}
    ),
}
IDEAS = {
    "Your opponent blocks the way on points? &.": is_in_the_way,
    "While you have a checker on the bar, no other checker may move.": lambda p: (
        BAR in p.start.mine
    ),
    "Point # is blocked, so you can enter only with the #.": enters_only_with,
    "You cannot enter, because points? & (?:is|are) blocked.": lambda p, points: (
        p.start.mine[0] >= BAR and {BAR - d for d in p.dice} == set(points) and closed(p, points)
    ),
    "To move ~ you must play the # first, because point # is blocked.": lambda p, m, die, point: (
        pips(m[0][0]) - m[0][1] == sum(p.dice)
        and point == m[0][1] + die
        and closed(p, [point])
        and not closed(p, [pips(m[0][0]) - die])
    ),
    "You cannot move ~, because points? & (?:is|are) blocked.": has_no_route,
    "You must play both numbers, and moving ~ first would leave no way to play the #.": strands,
    "At first you cannot play the #.": lambda p, die: (
        die in p.dice and not naive.steps(p.start, die)
    ),
    "After playing the # you can, so you must.": lambda p, die: (
        p.owed == 2 and p.steps[0][2] == die
    ),
    "You may bear off only when every checker is home.": lambda p: outside(p.start),
    "The move ~ brings in the last one.": lambda p, moves: any(
        outside(board) == [step[0]] and step[1] <= 6 and step[:2] == moves[0]
        for board, step in p.stages
    ),
    "You cannot bear off while you have a checker in reserve.": lambda p: RESERVE in p.end.mine,
    "You cannot bear off yet: your checker on point # is not home.": lambda p, point: (
        point in outside(p.end)
    ),
    "With no checker farther back than point #, the # may bear off from there.": lambda p, at, n: (
        any(board.mine[0] == at < n and step == (at, OFF, n) for board, step in p.stages)
    ),
    "With point # empty and a checker farther back, the # cannot bear off.": lambda p, at, die: (
        at == die and any(at not in b.mine and b.mine[0] > at and s[2] == die for b, s in p.stages)
    ),
    "You must move with it instead.": lambda p: any(step[1] != OFF for step in p.steps),
    "You cannot bear off from point # with the #: it is too small.": lambda p, point, die: (
        point in p.start.mine and die in p.dice and die < point
    ),
    "You cannot bear off while your checker on point # is pinned.": lambda p, point: (
        point in p.start.my_pinned
    ),
    "Your checker on point # is pinned, so it cannot move.": lambda p, at: at in p.start.my_pinned,
    "No other checker may leave point 24 until your first one has passed point 12.": lambda p: (
        p.start.game == "fevga" and min(p.start.mine) >= 12
    ),
    "You may not end your turn holding all six points from 24 to 19.": lambda p: (
        p.start.game == "fevga"
    ),
    "Your six points in a row trap every opposing checker, so you must open one.": lambda p: (
        naive.wall(p.start) and not any(map(naive.wall, naive.results(p.start, p.dice)))
    ),
    "This play opens point #.": lambda p, at: at in naive.wall(p.start) and at not in p.end.mine,
}
OUTCOMES = {
    "Moving ~ would meet the goal, but your turn would not be over.": may_not_stop,
    "You get there by moving ~.": is_made,
    r"One checker goes all the way, ~: # \+ # = #.": adds_up,
    r"One checker goes all the way, ~: # \+ # \+ # = #.": adds_up,
    r"One checker goes all the way, ~: # \+ # \+ # \+ # = #.": adds_up,
    "The ones? to look after (?:was|were) your blots? on points? &.": lambda p, points: (
        points == lone(p.start.mine)
    ),
    "You had no blot, so the trick was not to create one.": lambda p: not lone(p.start.mine),
    "That hits the blots? on points? &.": lambda p, at: sorted(at) == sorted(hit(p.start, p.end)),
    "That bears off (?:only )?# checkers?.": lambda p, count: off(p.start, p.end) == count,
    "That bears off no checker.": lambda p: not off(p.start, p.end),
    "That pins the opposing checker on point #.": lambda p, at: at in pinned(p.start, p.end),
    "That makes no new pin.": lambda p: not pinned(p.start, p.end),
    "You must end on a lone opposing checker.": lambda p: p.start.game == "plakoto",
    "The move ~ jumps the wall.": lambda p, moves: (
        moves[0] in [step[:2] for step in p.steps]
        and moves[0][0] > wall(p.start)[0]
        and moves[0][1] < wall(p.start)[-1]
    ),
    "That takes no checker past the wall.": lambda p: not passed_the_wall(p.start, p.end),
    "That makes points? &, so your opponent cannot land there.": lambda p, points: (
        list(points) == made(p.start, p.end)
    ),
    "That makes no new point.": lambda p: not made(p.start, p.end),
    "You need two checkers on a point where you had one or none.": lambda p: (
        p.start.game not in ("fevga", "plakoto")
    ),
    "That leaves none of your checkers alone.": lambda p: GOALS["safe"](p.start, p.end),
    "That leaves (?:a blot|blots) on points? &.": lambda p, at: list(at) == lone(p.end.mine),
    "That ends the game, and you win.": lambda p: not p.end.mine,
    "That leaves # of your checkers to bear off, so the game goes on.": lambda p, count: (
        len(p.end.mine) == count > 0
    ),
    "That leaves you with a checker on the bar.": lambda p: BAR in p.end.mine,
    "That hits only one blot.": lambda p: len(hit(p.start, p.end)) == 1,
    "That hits nothing.": lambda p: not hit(p.start, p.end),
    "Your opponent’s blots? (?:is|are) on points? &.": lambda p, at: list(at) == lone(p.end.theirs),
    "Points that you hold: # before that play, and # after it.": lambda p, before, after: (
        (len({*p.start.mine}), len({*p.end.mine})) == (before, after)
    ),
}
ADVICE = {
    "No other play hits two blots.": lambda p: p.alone_meets("hit-two"),
    "Your opponent must enter both before moving on.": lambda p: p.end.theirs.count(BAR) >= 2,
    "No other play both hits a blot and makes a new point.": lambda p: p.alone_meets(
        "hit", "point"
    ),
    "No other play hits a blot.": lambda p: p.alone_meets("hit"),
    "The checker that you hit must start again.": lambda p: hit(p.start, p.end),
    "No other play makes a new point, where your opponent cannot land.": lambda p: p.alone_meets(
        "point"
    ),
    "Every other play leaves a blot.": lambda p: p.alone_meets("safe"),
    "This one leaves nothing to hit.": lambda p: not lone(p.end.mine),
    "Look for a play that hits two blots.": lambda p: p.another_meets("hit-two"),
    "Look for a play that hits a blot and also makes a new point.": lambda p: p.another_meets(
        "hit", "point"
    ),
    "Look for a play that hits a blot.": lambda p: p.another_meets("hit"),
    "Look for a play that makes a new point.": lambda p: p.another_meets("point"),
    "Look for a play that leaves no blot.": lambda p: p.another_meets("safe"),
}
CLAIMS = DUTIES | IDEAS | OUTCOMES | ADVICE


def goal_faults(puzzle, board, dice):
    """Makes every legal play, and checks which are called right and all that is said of each."""
    exercise, goal = puzzle.exercise(), puzzle.fields.get("goal", "")
    ends, right = set(), set()
    for play in puzzle.situation.plays or [puzzle.turn.play]:
        attempt = exercise.attempt(Submission(steps=written(play.legs), answer=""))
        played = Played(board, dice, tuple(step[:3] for step in attempt.turn.steps), goal)
        ends.add(played.end)
        if attempt.is_solved:
            right.add(played.end)
        yield from false_sentences(attempt.feedback.text, played, CLAIMS)
    if ends != naive.results(board, dice):
        yield "these are not the legal plays"
    if goal in GOALS and right != {end for end in ends if GOALS[goal](board, end)}:
        yield f"the wrong plays are taken to meet {goal}"
    if not 1 <= len(right) <= (1 if goal.startswith("best") else 2):
        yield f"{len(right)} plays are right"


def movers_faults(exercise, board, dice):
    endings = naive.endings(board, dice)
    movers = {
        origin
        for die in dice
        for origin, after in naive.steps(board, die).items()
        if naive.stages(after, naive.less(dice, die)) & endings
    }
    if movers != exercise.points:
        yield f"{sorted(movers)} may move, not {sorted(exercise.points)}"
    if set(exercise.mistakes) != set(board.mine) - movers:
        yield "the wrong points are explained as stuck"
