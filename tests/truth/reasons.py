"""What a verdict's heading and marks, and each step of Show me why, claim; by the naive rules."""

from tests.truth import naive
from tests.truth.claims import are_the_blocks, either_but_not_both, lands
from tests.truth.happened import Happened
from tests.truth.naive import BAR, OFF, is_closed, pips, steps
from tests.truth.sentences import false_sentences
from tutorial.engine import evidence_of
from tutorial.exercises.reasoning import reasons
from tutorial.wording import headlines
from tutorial.wording.explanations import explain


def leads_to_an_ending(h, now, left):
    return bool(naive.stages(now, left) & naive.endings(h.start, h.dice))


def is_a_way_on(h, moves, die):
    ((origin, target),) = moves
    after = steps(h.now, die).get(origin) if die in h.left else None
    is_step = after is not None and target == lands(origin, die)
    return is_step and leads_to_an_ending(h, after, naive.less(h.left, die))


def is_a_legal_play(h, moves):
    board = h.start
    for move in moves:
        board = naive.moved(board, *move)
    return board in naive.results(h.start, h.dice)


def only_that_number(h, first, moves, second):
    ((origin, target),) = moves
    after = steps(h.start, first).get(origin)
    if after is None or target != lands(origin, first) or {first, second} != set(h.dice):
        return False
    return all(map(naive.fills_the_quarter, steps(after, second).values()))


def goes(h, die, moves):
    ((origin, target),) = moves
    return die in h.left and origin in steps(h.now, die) and target == lands(origin, die)


def checker_in_question(h):
    return BAR if BAR in h.now.mine and h.origin != OFF else h.origin


CAPTIONS = {
    "You may move only your own checkers.": lambda h: h.origin not in h.now.mine,
    "They are in the marked places.": lambda h: h.now.mine,
    "With the #, the checker goes ~.": goes,
    "With the #, the checker would land on point #, which is blocked.": lambda h, die, point: (
        die in h.left
        and is_closed(h.now, point)
        and point in (lands(h.origin, die), lands(checker_in_question(h), die))
    ),
    "This checker cannot play the # now.": lambda h, die: (
        die in h.left and h.origin not in steps(h.now, die)
    ),
    "The tray is one step past point 1.": lambda h: h.target == OFF,
    "To get there, you count #.": lambda h, count: count == pips(h.origin),
    "Point 24 counts as 1.": lambda h: h.origin >= BAR,
    "To get to #, you count #.": lambda h, target, count: target + count == BAR,
    "Do not count the point you leave.": lambda h: h.origin < BAR,
    "From # to #, you count #.": lambda h, origin, target, count: (
        origin == h.origin == target + count
    ),
    "You have already played the #.": lambda h, die: (
        die not in h.left and any(step[2] == die for step in h.landed)
    ),
    "The dice show double #s.": lambda h, die: h.dice == (die,) * 4,
    "You rolled # and #.": lambda h, high, low: (high, low) == (h.dice[0], h.dice[-1]),
    "Your play: ~.": lambda h, moves: moves == [step[:2] for step in h.landed],
    "Your play: you pass without moving.": lambda h: not h.landed,
    "That is only one of the four moves.": lambda h: (len(h.dice), len(h.landed)) == (4, 1),
    "That is only two of the four moves.": lambda h: (len(h.dice), len(h.landed)) == (4, 2),
    "That is only three of the four moves.": lambda h: (len(h.dice), len(h.landed)) == (4, 3),
    "Not yet used: #.": lambda h, die: (die,) == h.left,
    "Not yet used: @.": lambda h, *dice: dice == h.left,
    "If you play the # first, the checker has to stop on point #.": lambda h, die, point: (
        die in h.left and point == lands(h.origin, die) and is_closed(h.now, point)
    ),
    "That point is blocked.": lambda h: all(is_closed(h.now, way[0]) for way in h.stops),
    "While you have a checker on the bar, the only move you may make is to enter from there.": (
        lambda h: BAR in h.now.mine
    ),
    "To bear off, you need all your checkers on points 1 to 6.": lambda h: h.outside,
    "You tried to move ~.": lambda h, moves: moves == [(h.origin, h.target)],
    "After that, no checker can play the #.": lambda h, die: die in h.left and not h.can_play(die),
    "It would take a checker to point #, which is blocked.": are_the_blocks,
    "It would take your checkers to points @, which are blocked.": are_the_blocks,
    "You cannot use it to bear off, either.": lambda h: min(h.now.mine) <= h.left[0],
    "If you play the #, ~, you cannot play the # afterwards.": only_that_number,
    "You can move ~, with the #.": is_a_way_on,
    "No move is possible now, so your turn ends here.": lambda h: h.is_complete or not h.now.mine,
    "No play is legal with this roll, so you pass without moving.": lambda h: not h.owed,
    "You can play either number, but not both, so it has to be the larger.": either_but_not_both,
    "A legal play is to move ~.": is_a_legal_play,
}

HEADINGS = {
    "wrong distance": lambda h: not h.stops,
    "that point is blocked": lambda h: is_closed(h.now, h.target),
    "the way is blocked": lambda h: all(any(is_closed(h.now, p) for p in way) for way in h.stops),
    "the bar comes first": lambda h: BAR in h.now.mine,
    "no entry there": lambda h: h.origin >= BAR,
    "your turn is not over": lambda h: h.goes_on,
    "it must be the larger number": lambda h: h.owed == 1 and h.left == h.dice[:1],
    "too early to bear off": lambda h: h.target == OFF and (h.outside or h.now.my_pinned),
    "that is too far": lambda h: sum(h.left) < pips(h.origin),
    "a checker is farther back": lambda h: max(h.now.mine) > h.origin,
    "a checker would be left behind": lambda h: h.target == OFF and len(h.now.mine) > 1,
    "that checker is pinned": lambda h: h.origin in h.now.my_pinned,
    "that checker must wait": lambda h: naive.first_checker_is_behind(h.now),
    "one point must stay empty": lambda h: naive.fills_the_quarter(h.now) or naive.wall(h.now),
    "nothing to move": lambda h: h.origin not in h.now.mine,
    "not your checker": lambda h: h.origin in h.now.theirs and h.origin not in h.now.mine,
    "checkers only move forwards": lambda h: h.distance <= 0,
    "that number is used up": lambda h: any(step[2] == h.distance for step in h.landed),
    "no dice are left": lambda h: not h.left,
    "the # is left unplayed": lambda h, die: die in h.left and not h.goes_on,
}


def false_marks(evidence, board, h: Happened):
    """`board` is the one that the marks are drawn on."""
    wrong = [p for p in evidence.own if p not in board.mine]
    wrong += [p for p in evidence.opposing if p not in board.theirs]
    wrong += [p for p in evidence.empty if p in board.mine]
    wrong += [die for die in evidence.dice if die not in h.dice]
    for each in evidence.landings:
        is_open = each.origin in steps(board, each.die)
        if (each.target, each.is_open) != (lands(each.origin, each.die), is_open):
            wrong.append(each)
    for leg in evidence.refused:
        made = (steps(board, die).get(leg.origin) for die in h.left if lands(leg[0], die) == leg[1])
        if any(after and not naive.fills_the_quarter(after) for after in made):
            wrong.append(leg)
    # A legal play of the larger number starts from the beginning.
    now = board if all(step.origin in board.mine for step in evidence.allowed[:1]) else h.start
    now = h.start if h.owed == len(h.landed) == 1 and not h.is_complete else now
    for step in evidence.allowed:
        now = steps(now, step.die).get(step.origin)
        if now is None or step.target != lands(step.origin, step.die):
            return [*wrong, step]
    return wrong


def false_parts(attempt, h: Happened, met=None):
    turn, fault = attempt.turn, attempt.fault
    heading = headlines.of_fault(fault).removeprefix("Not allowed: ")
    evidence = evidence_of(turn, fault)
    false = false_sentences(heading, h, HEADINGS) + false_marks(evidence, h.now, h)
    if not (evidence.refused or evidence.allowed or evidence.own or evidence.opposing):
        false += [] if evidence.empty else ["nothing is marked on the board"]
    told = reasons(turn, fault, accepts=lambda result: True)
    if len(told) not in (2, 3):
        false.append(f"{len(told)} steps")
    for reason in told:
        # The verdict's own sentences are checked with the verdict.
        if reason.caption != explain(fault):
            false += false_sentences(reason.caption, h, CAPTIONS, met)
        board = naive.board_of(str(reason.turn.position), h.now.game)
        false += false_marks(reason.evidence, board, h)
    return false
