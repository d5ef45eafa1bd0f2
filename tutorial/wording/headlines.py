"""The few words at the head of a verdict, and on the label that points at its reason."""

from tutorial.engine import BAR, OFF, RESERVE, Cause, Fault, Rule, Turn

from . import words
from .voice import gettext, gettext_lazy, pgettext

# Translators: these follow "Not allowed:" in a heading, so keep them to a few words.
_BY_RULE = {
    Rule.STEP: gettext_lazy("wrong distance"),
    Rule.OPEN_POINT: gettext_lazy("that point is blocked"),
    Rule.TWO_DICE: gettext_lazy("the way is blocked"),
    Rule.BAR_FIRST: gettext_lazy("the bar comes first"),
    Rule.ENTER: gettext_lazy("no entry there"),
    Rule.MUST_PLAY: gettext_lazy("your turn is not over"),
    Rule.LARGER_DIE: gettext_lazy("it must be the larger number"),
    Rule.BEAR_OFF_READY: gettext_lazy("too early to bear off"),
    Rule.BEAR_OFF_EXACT: gettext_lazy("that is too far"),
    Rule.BEAR_OFF_HIGHER: gettext_lazy("a checker is farther back"),
    Rule.PLAKOTO_PIN: gettext_lazy("that checker is pinned"),
    Rule.PLAKOTO_BLOCK: gettext_lazy("that point is blocked"),
    Rule.PLAKOTO_BEAR_OFF: gettext_lazy("too early to bear off"),
    Rule.FEVGA_BLOCK: gettext_lazy("that point is blocked"),
    Rule.FEVGA_FIRST_CHECKER: gettext_lazy("that checker must wait"),
    Rule.FEVGA_START_QUARTER: gettext_lazy("one point must stay empty"),
    Rule.FEVGA_UNBLOCK: gettext_lazy("one point must stay empty"),
    Rule.ACEY_ENTER: gettext_lazy("no entry there"),
    Rule.ACEY_BAR: gettext_lazy("the bar comes first"),
    Rule.ACEY_BEAR_OFF: gettext_lazy("too early to bear off"),
}
_BY_CAUSE = {
    Cause.NO_CHECKER: gettext_lazy("nothing to move"),
    Cause.EMPTY_BAR: gettext_lazy("nothing to move"),
    Cause.EMPTY_RESERVE: gettext_lazy("nothing to move"),
    Cause.OPPONENTS_CHECKER: gettext_lazy("not your checker"),
    Cause.BACKWARDS: gettext_lazy("checkers only move forwards"),
    Cause.STANDING_STILL: gettext_lazy("checkers only move forwards"),
    Cause.BETWEEN_BAR_AND_RESERVE: gettext_lazy("checkers only move forwards"),
    Cause.DIE_USED: gettext_lazy("that number is used up"),
    Cause.NO_DICE_LEFT: gettext_lazy("no dice are left"),
    Cause.HIGHER_CHECKER_ON_THE_WAY: gettext_lazy("a checker would be left behind"),
    Cause.STRANDED_DIE: gettext_lazy("%(the_die)s is left unplayed"),
    Cause.DIE_LEFT_NO_ENDING: gettext_lazy("%(the_die)s is left unplayed"),
}


def of_fault(fault: Fault) -> str:
    """`Not allowed: that point is blocked`."""
    pattern = _BY_CAUSE.get(fault.cause) or _BY_RULE[fault.rule]
    reason = pattern % {"the_die": words.the_number(fault.die or 1)}
    return gettext("Not allowed: %(reason)s") % {"reason": reason}


def of_right_play(turn: Turn) -> str:
    """Praise that names what was done."""
    steps = turn.steps
    if not steps:
        return gettext("Right: you had to pass")
    if turn.dice and any(turn.position.mine):
        return gettext("Right: you played all you could")
    if turn.play.hits:
        return gettext("Right: that is a hit")
    if any(step.origin == BAR for step in steps):
        return gettext("Right: you came back in")
    if any(step.target == OFF for step in steps):
        return gettext("Right: that is bearing off")
    if turn.roll.is_double:
        return gettext("Right: all four moves made")
    return gettext("Right: both dice played")


def label_on_own(fault: Fault, place: int) -> str:
    """For the learner's own checkers on `place`, where they are the reason."""
    if place == BAR and fault.rule in (Rule.BAR_FIRST, Rule.ACEY_BAR):
        return pgettext("label on the board", "Enter first")
    if fault.rule in (Rule.PLAKOTO_PIN, Rule.PLAKOTO_BEAR_OFF):
        return pgettext("label on the board", "Pinned")
    if fault.rule is Rule.BEAR_OFF_READY or place == RESERVE:
        return pgettext("label on the board", "Not home")
    if fault.rule is Rule.BEAR_OFF_HIGHER:
        return pgettext("label on the board", "Farther back")
    if fault.rule is Rule.FEVGA_FIRST_CHECKER:
        return pgettext("label on the board", "First checker")
    return ""


def label_on_opposing(fault: Fault) -> str:
    if fault.cause is Cause.OPPONENTS_CHECKER:
        return pgettext("label on the board", "Not yours")
    if fault.rule is Rule.FEVGA_UNBLOCK:
        return pgettext("label on the board", "Trapped")
    return pgettext("label on the board", "Blocked")
