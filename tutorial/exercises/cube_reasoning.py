"""Show me why for an illegal action with the cube, in two or three steps.

The first steps look at what forbids the action. The last one says how the game goes on.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from django.utils.translation import gettext, ngettext

from tutorial.engine import Action, CubeFault, Evidence, Roll, Side, Stakes
from tutorial.engine.evidence import cube_evidence
from tutorial.wording import words
from tutorial.wording.cube_words import explain_cube, score_of, where_the_cube_is


@dataclass(frozen=True)
class CubeReason:
    """One step of the reasoning: the cube, score and dice to show, their marks, and a caption."""

    title: str
    caption: str
    stakes: Stakes
    roll: Roll | None
    evidence: Evidence | None


def cube_reasons(stakes: Stakes, roll: Roll | None, fault: CubeFault) -> tuple[CubeReason, ...]:
    evidence = cube_evidence(fault, roll)
    verdict = CubeReason(gettext("The rule"), explain_cube(fault), stakes, roll, evidence)
    looking = _BY_FAULT[fault](verdict) if fault in _BY_FAULT else [verdict]
    return (*looking, CubeReason(gettext("What now?"), _way_on(stakes), stakes, roll, None))


def _order_of_a_turn() -> str:
    return gettext("If you want to double, do it first. Then you roll, and then you move.")


def _already_rolled(verdict: CubeReason) -> list[CubeReason]:
    rolled = words.rolled(verdict.roll) if verdict.roll else ""
    caption = words.sentences(rolled, gettext("Once you have rolled, it is too late to double."))
    dice = replace(verdict, title=gettext("Look at the dice"), caption=caption)
    before = replace(verdict.stakes, rolled=False)
    title = gettext("Before the roll")
    return [dice, CubeReason(title, _order_of_a_turn(), before, None, None)]


def _not_your_turn(verdict: CubeReason) -> list[CubeReason]:
    caption = gettext("Your opponent is playing now, and nobody may double out of turn.")
    return [
        replace(verdict, title=gettext("Whose turn is it?"), caption=caption),
        replace(verdict, title=gettext("On your own turn"), caption=_order_of_a_turn()),
    ]


def _before_opening_roll(verdict: CubeReason) -> list[CubeReason]:
    caption = gettext(
        "It is nobody’s turn until the opening roll decides who starts. "
        "You may double only on your own turn."
    )
    return [replace(verdict, title=gettext("Whose turn is it?"), caption=caption)]


def _not_your_cube(verdict: CubeReason) -> list[CubeReason]:
    stakes = verdict.stakes
    how = gettext("It went there when your opponent took your double.")
    caption = words.sentences(where_the_cube_is(stakes), how)
    taken = replace(stakes, cube=stakes.cube.doubled(Side.MINE))
    pattern = gettext(
        "If your opponent redoubles and you take, the cube comes to your side, showing %(value)s. "
        "Until then, you cannot double."
    )
    back = pattern % {"value": taken.cube.value}
    return [
        replace(verdict, title=gettext("Find the cube"), caption=caption),
        CubeReason(gettext("Imagine a redouble"), back, taken, None, None),
    ]


def _the_score(verdict: CubeReason, remark: str) -> CubeReason:
    caption = words.sentences(score_of(verdict.stakes), remark)
    return replace(verdict, title=gettext("Look at the score"), caption=caption)


def _crawford_game(verdict: CubeReason) -> list[CubeReason]:
    match = verdict.stakes.match
    leader = (
        gettext("You need only one more point.")
        if match and match.needs(Side.MINE) == 1
        else gettext("Your opponent needs only one more point.")
    )
    caption = gettext(
        "The first game with a player one point from winning the match is the Crawford game. "
        "In any later game, the cube is back."
    )
    title = gettext("One game without the cube")
    return [_the_score(verdict, leader), replace(verdict, title=title, caption=caption)]


def _holland_wait(verdict: CubeReason) -> list[CubeReason]:
    so_far = (
        gettext("This is only your first turn in this game."),
        gettext("This is only your second turn in this game."),
    )[verdict.stakes.turns_played // 2]
    caption = words.sentences(so_far, gettext("You may double from your third turn on."))
    agreed = gettext("The Crawford game is over, and this match uses the Holland rule.")
    counting = replace(verdict, title=gettext("Count your turns"), caption=caption)
    return [_the_score(verdict, agreed), counting]


def _raise_in_a_match(verdict: CubeReason) -> list[CubeReason]:
    return [_the_score(verdict, gettext("Beavers, raccoons and otters are only for money play."))]


def _way_on(stakes: Stakes) -> str:
    if stakes.result:
        return gettext("Nothing more can happen in this game.")
    if stakes.offer:
        is_to_answer = stakes.offer.by is Side.THEIRS
        return _answers(stakes) if is_to_answer else gettext("Wait for your opponent’s answer.")
    if stakes.on_turn is None:
        return gettext("Each of you rolls one die, and whoever has the higher number starts.")
    if stakes.on_turn is Side.THEIRS:
        return gettext("Wait until your opponent has played.")
    if stakes.rolled:
        return gettext("Play the numbers you rolled, without doubling.")
    if stakes.fault(Side.MINE, Action.DOUBLE) is None:
        return gettext("You can double, or roll the dice and play.")
    return gettext("Roll the dice and play, without doubling.")


def _answers(stakes: Stakes) -> str:
    passed = stakes.act(Side.MINE, Action.PASS).result
    cost = passed.points if passed else 0
    pattern = ngettext(
        "You can take and play on for %(value)s points, or pass and lose %(cost)s point.",
        "You can take and play on for %(value)s points, or pass and lose %(cost)s points.",
        cost,
    )
    return pattern % {"value": stakes.act(Side.MINE, Action.TAKE).cube.value, "cost": cost}


#: For any other fault, the verdict itself is the first step.
_BY_FAULT: dict[CubeFault, Callable[[CubeReason], list[CubeReason]]] = {
    CubeFault.ALREADY_ROLLED: _already_rolled,
    CubeFault.NOT_YOUR_TURN: _not_your_turn,
    CubeFault.BEFORE_OPENING_ROLL: _before_opening_roll,
    CubeFault.NOT_YOUR_CUBE: _not_your_cube,
    CubeFault.CRAWFORD_GAME: _crawford_game,
    CubeFault.HOLLAND_WAIT: _holland_wait,
    CubeFault.RAISE_IN_A_MATCH: _raise_in_a_match,
}
