"""Show me why: the reasoning behind an illegal verdict, in two or three steps on its own board.

The first steps look at what went wrong. The last one shows a way on.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from tutorial.engine import (
    BAR,
    HOME,
    OFF,
    Cause,
    Evidence,
    Fault,
    Leg,
    Position,
    Rule,
    Turn,
    evidence_of,
)
from tutorial.engine.evidence import landings, next_step
from tutorial.wording import phrases, words
from tutorial.wording.evidence_words import where_numbers_lead
from tutorial.wording.explanations import explain
from tutorial.wording.voice import fill, gettext, ngettext


@dataclass(frozen=True)
class Reason:
    """One step of the reasoning: a board, what to look at on it, and a caption."""

    title: str
    caption: str
    turn: Turn
    evidence: Evidence = field(default_factory=Evidence)
    #: Moves to demonstrate, which are not the ones to make.
    replayed: tuple[Leg, ...] = ()
    #: A move whose points are counted out one by one.
    counted: Leg | None = None
    #: Places to draw the eye to, which are nobody's fault.
    focus: tuple[int, ...] = ()


def reasons(turn: Turn, fault: Fault, accepts: Callable[[Position], bool]) -> list[Reason]:
    """`turn` holds the steps before the fault. `accepts` says where the way on may lead."""
    verdict = Reason(gettext("The rule"), explain(fault), turn, evidence_of(turn, fault))
    explainer = _BY_CAUSE.get(fault.cause) or _BY_RULE[fault.rule]
    return [*explainer(verdict, fault), _way_on(turn, fault, accepts)]


def _tried(fault: Fault) -> Leg:
    return Leg(fault.origin or OFF, fault.target or OFF)


def _rewound(turn: Turn) -> Turn:
    return Turn(turn.start, turn.roll)


def _your_checkers(verdict: Reason, fault: Fault) -> list[Reason]:
    own = tuple(verdict.turn.position.occupied())
    if not own:
        return [verdict]
    caption = fill(gettext("You may move only your own checkers. They are in the marked places."))
    return [Reason(gettext("Find your checkers"), caption, verdict.turn, focus=own)]


def _where_the_dice_lead(turn: Turn, origin: int) -> Reason:
    leads = landings(turn.position, origin, turn.dice)
    evidence = Evidence(landings=leads)
    caption = where_numbers_lead(leads, turn.position)
    return Reason(gettext("Where your numbers lead"), caption, turn, evidence, focus=(origin,))


def _wrong_way(verdict: Reason, fault: Fault) -> list[Reason]:
    origin = _tried(fault).origin
    tried = replace(verdict, evidence=Evidence(refused=verdict.evidence.refused))
    return [tried] if origin == OFF else [tried, _where_the_dice_lead(verdict.turn, origin)]


def _count(turn: Turn, leg: Leg) -> Reason:
    if leg.target == OFF:
        pattern = gettext("The tray is one step past point 1. To get there, you count %(count)s.")
    elif leg.origin >= BAR:
        pattern = gettext("Point 24 counts as 1. To get to %(target)s, you count %(count)s.")
    else:
        pattern = gettext(
            "Do not count the point you leave. From %(origin)s to %(target)s, you count %(count)s."
        )
    caption = pattern % {"origin": leg.origin, "target": leg.target, "count": leg.distance}
    return Reason(gettext("Count the points"), caption, turn, counted=leg)


def _wrong_distance(verdict: Reason, fault: Fault) -> list[Reason]:
    tried, turn = _tried(fault), verdict.turn
    count = _count(turn, tried)
    if fault.cause is Cause.DIE_USED:
        used = gettext("You have already played %(the_die)s.")
        used = fill(used, the_die=words.the_number(tried.distance))
        evidence = Evidence(dice=verdict.evidence.dice)
        count = replace(count, caption=words.sentences(count.caption, used), evidence=evidence)
    return [count, _where_the_dice_lead(turn, tried.origin)]


def _your_play(turn: Turn, remark: str = "") -> Reason:
    made = turn.play.legs
    said = phrases.JUDGED % {"moves": words.moves(made)} if made else str(phrases.PASS_JUDGED)
    caption = words.sentences(words.dice_on_the_board(turn.roll, turn.start.rules), said, remark)
    return Reason(gettext("Look at your play"), caption, _rewound(turn), replayed=made)


def _no_dice_left(verdict: Reason, fault: Fault) -> list[Reason]:
    return [_your_play(verdict.turn), verdict]


def _blocked(verdict: Reason, fault: Fault) -> list[Reason]:
    looking = replace(verdict, title=gettext("Look where it lands"))
    if verdict.evidence.landings:
        return _wrong_distance(verdict, fault)
    return [_count(verdict.turn, verdict.evidence.refused[0]), looking]


def _both_stops(verdict: Reason, fault: Fault) -> list[Reason]:
    pattern = gettext(
        "If you play %(the_die)s first, the checker has to stop on point %(point)s. "
        "That point is blocked."
    )
    titles = gettext("Try one number first"), gettext("Now try the other")
    return [
        Reason(
            title,
            fill(pattern, the_die=words.the_number(stop.distance), point=stop.target),
            verdict.turn,
            Evidence(dice=(stop.distance,), refused=(stop,), opposing=(stop.target,)),
            counted=stop,
        )
        for title, stop in zip(titles, verdict.evidence.refused, strict=True)
    ]


def _bar_first(verdict: Reason, fault: Fault) -> list[Reason]:
    rule = gettext(
        "While you have a checker on the bar, the only move you may make is to enter from there."
    )
    looking = Reason(
        gettext("Look at the bar first"), fill(rule), verdict.turn, Evidence(own=(BAR,))
    )
    return [looking, _where_the_dice_lead(verdict.turn, BAR)]


def _not_all_home(verdict: Reason, fault: Fault) -> list[Reason]:
    caption = fill(gettext("To bear off, you need all your checkers on points 1 to 6."))
    home = Reason(gettext("Find your home board"), caption, verdict.turn, focus=tuple(HOME))
    return [home, replace(verdict, title=gettext("Look outside it"))]


def _higher_checker(verdict: Reason, fault: Fault) -> list[Reason]:
    looking = replace(verdict, title=gettext("Look at the higher points"))
    return [_count(verdict.turn, _tried(fault)), looking]


def _held_back(verdict: Reason, fault: Fault) -> list[Reason]:
    caption = fill(gettext("You tried to move %(move)s."), move=words.move(*_tried(fault)))
    evidence = Evidence(refused=verdict.evidence.refused)
    return [Reason(gettext("Your move"), caption, verdict.turn, evidence), verdict]


def _unfinished(verdict: Reason, fault: Fault) -> list[Reason]:
    turn = verdict.turn
    if turn.roll.is_double and turn.steps:
        remark = (
            gettext("That is only one of the four moves."),
            gettext("That is only two of the four moves."),
            gettext("That is only three of the four moves."),
        )[len(turn.steps) - 1]
        return [_your_play(turn, fill(remark))]
    return [_your_play(turn, words.dice_left(turn.dice))]


def _stranded(verdict: Reason, fault: Fault) -> list[Reason]:
    the_die = {"the_die": words.the_number(fault.die or 1)}
    parts = [gettext("After that, no checker can play %(the_die)s.") % the_die]
    if blocks := verdict.evidence.opposing:
        pattern = ngettext(
            "It would take a checker to point %(points)s, which is blocked.",
            "It would take your checkers to points %(points)s, which are blocked.",
            len(blocks),
        )
        parts.append(pattern % {"points": words.listed(blocks)})
    if any(place <= (fault.die or 1) for place in verdict.turn.position.occupied()):
        parts.append(gettext("You cannot use it to bear off, either."))
    title = gettext("Now try to play %(the_die)s") % the_die
    stuck = replace(verdict, title=title, caption=words.sentences(*parts))
    return [_your_play(verdict.turn), stuck]


def _smaller_die(verdict: Reason, fault: Fault) -> list[Reason]:
    turn = verdict.turn
    high, low = words.the_number(turn.roll.high), words.the_number(turn.roll.low)
    pattern = gettext("If you play %(first)s, %(move)s, you cannot play %(second)s afterwards.")
    tries = (
        (gettext("Try the smaller number"), turn.steps[0], low, high),
        (gettext("Now try the larger number"), verdict.evidence.allowed[0], high, low),
    )
    return [
        Reason(
            title,
            fill(pattern, first=first, move=words.move(*step.leg), second=second),
            replace(turn, steps=(step,)),
            Evidence(dice=replace(turn, steps=(step,)).dice),
        )
        for title, step, first, second in tries
    ]


def _bad_ending(verdict: Reason, fault: Fault) -> list[Reason]:
    return [
        _your_play(verdict.turn),
        replace(verdict, title=gettext("Look at the result")),
    ]


def _spread(legs: Sequence[Leg]) -> tuple[int, int]:
    """Arrows are easiest to follow where they share no end, and pass over different points."""
    passed = {point for leg in legs for point in range(leg.target, leg.origin)}
    return len({*chain.from_iterable(legs)}), len(passed)


def _way_on(turn: Turn, fault: Fault, accepts: Callable[[Position], bool]) -> Reason:
    """One move that goes on from the steps made or, where none does, a whole legal play."""
    if step := next_step(turn, fault.origin, fault.die, accepts):
        pattern = gettext("You can move %(move)s, with %(the_die)s.")
        caption = fill(pattern, move=words.move(*step.leg), the_die=words.the_number(step.die))
        evidence = Evidence(dice=(step.die,), are_playable=True, allowed=(step,))
        return Reason(gettext("What you can do"), caption, turn, evidence)
    if turn.is_complete and accepts(turn.position):
        caption = gettext("No move is possible now, so your turn ends here.")
        return Reason(gettext("Nothing more to play"), caption, turn)
    if not turn.legal_plays():
        caption = gettext("No play is legal with this roll, so you pass without moving.")
        return Reason(gettext("Nothing more to play"), caption, _rewound(turn))
    play = max(turn.legal_plays(), key=lambda each: (accepts(each.result), _spread(each.legs)))
    caption = phrases.ONE_LEGAL % {"moves": words.moves(play.legs)}
    if fault.rule is Rule.LARGER_DIE:
        only_one = gettext("You can play either number, but not both, so it has to be the larger.")
        caption = words.sentences(only_one, caption)
    dice = tuple(step.die for step in play.steps)
    evidence = Evidence(dice=dice, are_playable=True, allowed=play.steps)
    return Reason(gettext("Play it another way"), caption, _rewound(turn), evidence)


_Explainer = Callable[[Reason, Fault], list[Reason]]
_BY_RULE: dict[Rule, _Explainer] = {
    Rule.STEP: _wrong_distance,
    Rule.OPEN_POINT: _blocked,
    Rule.TWO_DICE: _blocked,
    Rule.BAR_FIRST: _bar_first,
    Rule.ENTER: _blocked,
    Rule.MUST_PLAY: _unfinished,
    Rule.LARGER_DIE: _smaller_die,
    Rule.BEAR_OFF_READY: _not_all_home,
    Rule.BEAR_OFF_EXACT: _wrong_distance,
    Rule.BEAR_OFF_HIGHER: _higher_checker,
    Rule.PLAKOTO_PIN: _held_back,
    Rule.PLAKOTO_BLOCK: _blocked,
    Rule.PLAKOTO_BEAR_OFF: _held_back,
    Rule.FEVGA_BLOCK: _blocked,
    Rule.FEVGA_FIRST_CHECKER: _held_back,
    Rule.FEVGA_START_QUARTER: _bad_ending,
    Rule.FEVGA_UNBLOCK: _bad_ending,
    Rule.ACEY_ENTER: _blocked,
    Rule.ACEY_BAR: _bar_first,
    Rule.ACEY_BEAR_OFF: _not_all_home,
}
_BY_CAUSE: dict[Cause, _Explainer] = {
    Cause.NO_CHECKER: _your_checkers,
    Cause.OPPONENTS_CHECKER: _your_checkers,
    Cause.EMPTY_BAR: _your_checkers,
    Cause.EMPTY_RESERVE: _your_checkers,
    Cause.BACKWARDS: _wrong_way,
    Cause.STANDING_STILL: _wrong_way,
    Cause.BETWEEN_BAR_AND_RESERVE: _wrong_way,
    Cause.NO_DICE_LEFT: _no_dice_left,
    Cause.BOTH_STOPS_BLOCKED: _both_stops,
    Cause.STRANDED_DIE: _stranded,
    Cause.DIE_LEFT_NO_ENDING: _bad_ending,
}
