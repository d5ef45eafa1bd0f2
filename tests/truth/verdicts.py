"""Puts seeded beginner's plays to the site, and checks what it says with the naive rules.

`python -m tests.truth.verdicts [mistakes]` does so until that many have been refused.
"""

import os
import sys
from collections import Counter
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

import django

from tests.truth import mistakes, naive, reasons
from tests.truth.claims import CLAIMS
from tests.truth.happened import Happened
from tests.truth.sentences import false_sentences
from tutorial.engine import Cause, Position, Roll
from tutorial.exercises import PlayExercise, Submission

#: Tavla, portes and nackgammon move as backgammon does, so they get fewer turns.
GAMES = (*mistakes.STARTS, "standard", "standard", "plakoto", "fevga", "fevga", "acey-deucey")
PLAYS_A_TURN = 6


@dataclass
class Findings:
    legal: int = 0
    by_game: Counter = field(default_factory=Counter)
    by_cause: Counter = field(default_factory=Counter)
    patterns: set = field(default_factory=set)
    false: list = field(default_factory=list)


def happened(board, dice, tried, landed, bounced=None):
    """Replays what the site says has landed, and fails if any of that is illegal."""
    now, left = board, dice
    for origin, target, die in landed:
        assert not naive.wrongs(now, origin, die)
        assert target == max(naive.pips(origin) - die, naive.OFF)
        now, left = naive.moved(now, origin, target), naive.less(left, die)
    unmade = _unmade(tried, [step[:2] for step in landed])
    refused = next((moves for moves in unmade if bounced is None or bounced in moves), None)
    assert refused is not None, f"{landed} and {bounced} on the board, but {tried} was tried"
    return Happened(board, dice, tried, refused, landed, now, left, *(bounced or (None, None)))


def _unmade(tried, steps):
    """For each way to see `steps` as whole moves of `tried`, or entries: the moves left over."""
    if not steps:
        yield list(tried)
    for move in tried if steps else ():
        if move[0] == steps[0][0] and move[1] <= steps[0][1]:
            rest = [] if move[1] == steps[0][1] else [(steps[0][1], move[1])]
            for left in _unmade([*naive.less(tried, move), *rest], steps[1:]):
                is_whole = not rest or left.count(rest[0]) <= tried.count(rest[0])
                if is_whole or move[0] == naive.BAR:
                    yield left


def is_legal(board, dice, tried):
    """Whether the moves can be made, in some order, so that the board ends as a legal play does."""

    def endings(now, left, moves):
        if not moves:
            yield now
        for origin, target in set(moves):
            for die in set(left):
                stop = max(naive.pips(origin) - die, naive.OFF)
                if stop >= target and not naive.wrongs(now, origin, die):
                    rest = naive.less(moves, (origin, target))
                    rest += ((stop, target),) if stop != target else ()
                    yield from endings(naive.moved(now, origin, stop), naive.less(left, die), rest)

    found, results = set(endings(board, dice, tuple(tried))), naive.results(board, dice)
    # A move of several dice takes the route that hits nothing on the way, if there is one.
    unnamed = set(board.theirs) - {target for _, target in tried}
    quiet = {now for now in found if unnamed <= set(now.theirs)}
    return any(now in results or not now.mine for now in quiet or found)


def check(board, dice, tried, is_tapped, findings):
    exercise = PlayExercise(
        id="",
        position=Position.parse(naive.text_of(board), board.game),
        roll=Roll(dice[0], dice[-1]),
        prompt="",
        hint="",
        why="",
    )
    text = mistakes.notation(tried)
    attempt = exercise.attempt(Submission(steps=text)) if is_tapped else None
    if attempt is None or attempt.feedback is None:
        # With the roll in front, a first move that looks like the dice is still a move.
        attempt, is_tapped = exercise.attempt(Submission(answer=f"{exercise.roll}: {text}")), False
    if attempt.error:  # Two routes end differently, and the learner is asked which.
        return
    case = (naive.text_of(board), board.game, dice, text, attempt.feedback.text)
    if not is_tapped and is_legal(board, dice, tried) != (attempt.fault is None):
        findings.false.append((*case, "legal or not"))
    if attempt.fault is None:
        findings.legal += 1
        return
    findings.by_game[board.game] += 1
    findings.by_cause[attempt.fault.cause] += 1
    landed = [tuple(step[:3]) for step in attempt.turn.steps]
    if is_tapped:
        tried = [*(step[:2] for step in landed), tuple(attempt.bounced)]
    what = happened(board, dice, tried, landed, attempt.bounced and tuple(attempt.bounced))
    assert what.now == naive.board_of(str(attempt.position), board.game)
    if false := false_sentences(attempt.feedback.text, what, CLAIMS, met=findings.patterns):
        findings.false.append((*case, false))
    if false := reasons.false_parts(attempt, what, met=findings.patterns):
        findings.false.append((*case, false))


def survey(wanted, seed):
    random, findings = Random(seed), Findings()
    supplies = {game: mistakes.boards(game, random) for game in GAMES}
    for game in cycle(GAMES):
        board, dice = next(supplies[game]), mistakes.roll(random)
        for _ in range(PLAYS_A_TURN):
            tried = mistakes.beginners_play(board, dice, random)
            check(board, dice, tried, random.random() < 0.3, findings)
        if findings.by_game.total() >= wanted:
            break
    return findings


def main(wanted=50_000):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    found = survey(int(wanted), seed=2)
    unmet = [*(set(Cause) - set(found.by_cause)), *({*CLAIMS, *reasons.CAPTIONS} - found.patterns)]
    print(*found.false[:20], *(f"Never met: {each}" for each in unmet), sep="\n")
    print(f"Mistakes by game: {dict(found.by_game)}. Legal plays: {found.legal}.")
    rarest, times = found.by_cause.most_common()[-1]
    print(f"{len(found.by_cause)} causes, the rarest {times} times ({rarest.name}).")
    print(f"{len(found.false)} of {found.by_game.total()} verdicts hold a false sentence.")
    sys.exit(1 if found.false or unmet else 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
