"""Checks the bank's puzzles with the naive rules: their answers, and all that is said of them.

`python -m tests.truth.puzzles` checks every one.
"""

import os
import sys
from itertools import accumulate, permutations, product

import django

from tests.truth import naive
from tests.truth.claims import CLAIMS
from tests.truth.goals import DUTIES, Played, goal_faults, movers_faults
from tests.truth.naive import OFF, pips
from tests.truth.quizzes import quiz_faults
from tests.truth.sentences import false_sentences, moves_in
from tests.truth.verdicts import happened, is_legal
from tutorial.exercises import Submission
from tutorial.practice.bank import BANKED_THEMES, QUIZ_THEMES, entries


def readings(board, dice, moves):
    """For each way to give the moves their dice, in the order shown: the rules that break.

    A move off the board may be given too small a number. Any other move must match its dice.
    """
    for order, sizes in product(set(permutations(dice)), product((1, 2, 3, 4), repeat=len(moves))):
        ends = list(accumulate(sizes))
        if ends and ends[-1] > len(dice):
            continue
        runs = [order[end - size : end] for end, size in zip(ends, sizes, strict=True)]
        if all(map(_could_mean, moves, runs)):
            yield _broken(board, dice, moves, runs)


def _could_mean(move, run):
    way = pips(move[0]) - move[1]
    return sum(run) == way if move[1] != OFF else sum(run[:-1]) < way


def _broken(start, dice, moves, runs):
    board, broken, used = start, set(), [die for run in runs for die in run]
    for (origin, target), run in zip(moves, runs, strict=True):
        if sum(run) < pips(origin) - target:
            broken |= {"bear-off-exact"} | naive.wrongs(board, origin, origin)
            board = naive.moved(board, origin, OFF)
            continue
        for die in run:
            stop, wrongs = max(pips(origin) - die, OFF), naive.wrongs(board, origin, die)
            if stop != target and naive.is_closed(board, stop):
                wrongs = {"two-dice"} | wrongs - {"open-point", "plakoto-block", "fevga-block"}
            board, origin, broken = naive.moved(board, origin, stop), stop, broken | wrongs
    roll = Played(start, dice, ())
    at_the_end = {
        "must-play": len(used) < roll.owed,
        "larger-die": len(used) == roll.owed == 1 and used[0] < max(roll.playable_alone),
        "fevga-start-quarter": used and naive.fills_the_quarter(board),
        "fevga-unblock": naive.wall(start)
        and naive.wall(board)
        and not any(map(naive.wall, naive.results(start, dice))),
    }
    return len(used), broken | {rule for rule, is_broken in at_the_end.items() if is_broken}


def trial_faults(exercise, board, dice):
    """The play is read from the words that the learner sees."""
    moves = moves_in(exercise.case)
    found = list(readings(board, dice, moves))
    # A watcher takes a move for as few dice as will make it, and sees a number that fits.
    fitting = [each for each in found if "bear-off-exact" not in each[1]]
    fewest = min((count for count, _ in fitting), default=None)
    natural = [broken for count, broken in fitting if count == fewest]
    mildest = min(natural or [broken for _, broken in found], key=len, default={"step"})
    if len(mildest) > 1:
        yield f"it breaks {sorted(mildest)}"
    answer = next(iter(mildest), "legal")
    if (answer == "legal") != is_legal(board, dice, moves):
        yield "its order decides whether it is legal"
    attempts = {each.id: exercise.attempt(Submission(answer=each.id)) for each in exercise.choices}
    if (right := [each for each in attempts if attempts[each].is_solved]) != [answer]:
        yield f"{right} is right, not {answer}"
        return
    attempt = attempts[answer]
    if answer == "legal":
        yield from false_sentences(attempt.feedback.text, Played(board, dice, ()), DUTIES)
    else:
        landed, bounced = [tuple(step[:3]) for step in attempt.turn.steps], attempt.bounced
        what = happened(board, dice, moves, landed, bounced and tuple(bounced))
        yield from false_sentences(attempt.feedback.text, what, CLAIMS)


def hint_faults(exercise, board, dice):
    """The play that the last hint gives is legal, and is taken as the answer."""
    hint = exercise.attempt(Submission(help=3)).feedback.text
    if not is_legal(board, dice, moves_in(hint)):
        yield f"the hint is no legal play: {hint}"
    if not exercise.attempt(Submission(answer=hint)).is_solved:
        yield f"the hint is not taken as the answer: {hint}"


def faults(theme, entry):
    puzzle = entry.puzzle
    exercise, board = puzzle.exercise(), naive.board_of(str(puzzle.position))
    board = board._replace(game=puzzle.position.variant)
    if theme in QUIZ_THEMES:
        return list(quiz_faults(exercise, board, puzzle.fields))
    dice = naive.dice_of(exercise.roll.high, exercise.roll.low)
    if theme == "movers":
        return list(movers_faults(exercise, board, dice))
    if "shown" in puzzle.fields:
        return list(trial_faults(exercise, board, dice))
    return [*hint_faults(exercise, board, dice), *goal_faults(puzzle, board, dice)]


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    checked = [(theme, entry) for theme in BANKED_THEMES for entry in entries(theme)]
    wrong = [(entry.code, found) for theme, entry in checked if (found := faults(theme, entry))]
    print(*wrong[:20], f"{len(wrong)} of {len(checked)} puzzles hold a fault.", sep="\n")
    sys.exit(1 if wrong else 0)


if __name__ == "__main__":
    main()
