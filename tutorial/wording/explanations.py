"""The sentences that explain a fault, filled with the numbers of the board in front of you."""

from collections.abc import Callable
from math import ceil

from tutorial.engine import BAR, HOME, Cause, Fault, Leg, Outlook

from . import words
from .variant_explanations import VARIANT_PATTERNS
from .voice import fill, gettext, ngettext


def explain(fault: Fault) -> str:
    origin, target = fault.origin or 0, fault.target or 0
    high = max(fault.dice, default=1)
    facts = {
        "origin": origin,
        "target": target,
        "distance": Leg(origin, target).distance,
        "move": words.move(origin, target),
        "die": fault.die,
        "count": fault.count,
        "point": next(iter(fault.points), None),
        "points": words.listed(fault.points),
        "blocks": words.listed(fault.blocks),
        "entry": BAR - high,
        "high": high,
        "the_high": words.the_number(high),
        "the_low": words.the_number(min(fault.dice, default=1)),
        "the_die": words.the_number(fault.die or high),
        "total": sum(fault.dice),
        "overshoot": ceil(origin / high) * high,
        "low": min(fault.dice, default=0),
        "other_entry": BAR - min(fault.dice, default=0),
    }
    return fill(_PATTERNS[fault.cause](fault), **facts)


def _wrong_distance(fault: Fault) -> str:
    distance = (fault.origin or 0) - (fault.target or 0)
    if len(set(fault.dice)) > 1:
        return ngettext(
            "From %(origin)s to %(target)s is %(distance)s point, but your dice show %(high)s "
            "and %(low)s. A checker moves exactly the number on a die.",
            "From %(origin)s to %(target)s is %(distance)s points, but your dice show %(high)s "
            "and %(low)s. A checker moves exactly the number on a die.",
            distance,
        )
    if no_move := _no_move_left(fault):
        mismatch = ngettext(
            "From %(origin)s to %(target)s is %(distance)s point, but the only number you have "
            "is %(high)s.",
            "From %(origin)s to %(target)s is %(distance)s points, but the only number you have "
            "is %(high)s.",
            distance,
        )
        return words.sentences(mismatch, no_move)
    if len(fault.dice) > 1 and distance % fault.dice[0] == 0:
        return gettext(
            "From %(origin)s to %(target)s is %(distance)s points. Your remaining %(high)ss do "
            "not reach that far."
        )
    return ngettext(
        "From %(origin)s to %(target)s is %(distance)s point, but the number you have is "
        "%(high)s. A checker moves exactly the number on a die.",
        "From %(origin)s to %(target)s is %(distance)s points, but the number you have is "
        "%(high)s. A checker moves exactly the number on a die.",
        distance,
    )


def _die_used(fault: Fault) -> str:
    left = _no_move_left(fault) or gettext("The number left to play is %(high)s.")
    return words.sentences(gettext("You have already played %(the_die)s."), left)


def _no_move_left(fault: Fault) -> str:
    """Empty while the number that is left can be played."""
    if fault.outlook is Outlook.COMPLETE:
        return gettext("Here %(the_high)s cannot be played, so your turn is complete.")
    if fault.outlook is Outlook.DEAD_END:
        return gettext("From this position, there is no legal way to play %(the_high)s.")
    return ""


def _die_too_small(fault: Fault) -> str:
    if len(fault.dice) == 1:
        return gettext(
            "To come off from point %(origin)s, a checker must move %(origin)s points. You have "
            "only %(the_high)s left, and that is not enough."
        )
    if len(set(fault.dice)) == 1:
        return gettext(
            "To come off from point %(origin)s, a checker must move %(origin)s points. The "
            "%(high)ss that you have left add up to only %(total)s."
        )
    return gettext(
        "To come off from point %(origin)s, a checker must move %(origin)s points. Your numbers, "
        "%(high)s and %(low)s, add up to only %(total)s."
    )


def _overshoot(fault: Fault) -> str:
    if len(set(fault.dice)) == 1:
        too_far = gettext(
            "This checker is %(origin)s points from the tray. Moving %(high)s at a time, it "
            "would overshoot and travel %(overshoot)s."
        )
    elif fault.origin in HOME:
        too_far = gettext(
            "Neither number is a %(origin)s. Together, %(high)s and %(low)s overshoot: they make "
            "%(total)s."
        )
    else:
        too_far = gettext(
            "This checker is %(origin)s points from the tray. Together, %(high)s and %(low)s "
            "overshoot: they make %(total)s."
        )
    why_not = gettext(
        "You cannot overshoot here, because on the last move you would still have a checker "
        "farther back, on point %(point)s."
    )
    return words.sentences(too_far, why_not)


def _entry_without_die(fault: Fault) -> str:
    if len(set(fault.dice)) > 1:
        return gettext(
            "You cannot enter on point %(target)s. From the bar, %(the_high)s leads to point "
            "%(entry)s and %(the_low)s to point %(other_entry)s."
        )
    return gettext(
        "You cannot enter on point %(target)s. From the bar, %(the_high)s leads to point %(entry)s."
    )


def _on_the_bar(fault: Fault) -> str:
    if fault.count == 2:
        return gettext(
            "You have two checkers on the bar. Both must enter before you make any other move."
        )
    return ngettext(
        "You have a checker on the bar. It must enter before any other checker can move.",
        "You have %(count)s checkers on the bar. They must all enter before you make any other "
        "move.",
        fault.count,
    )


def _stranded_die(fault: Fault) -> str:
    """A longer list of blocked points is left to the board, and to Show me why."""
    if len(fault.blocks) in (1, 2):
        # Translators: %(move)s is a phrase such as "from 8 to 4".
        return ngettext(
            "After moving %(move)s, you cannot play %(the_die)s: point %(blocks)s is blocked. "
            "There is a way to play both dice, so you must.",
            "After moving %(move)s, you cannot play %(the_die)s: points %(blocks)s are blocked. "
            "There is a way to play both dice, so you must.",
            len(fault.blocks),
        )
    return gettext(
        "After moving %(move)s, you cannot play %(the_die)s. There is a way to play both "
        "dice, so you must."
    )


def _unfinished_doubles(fault: Fault) -> str:
    """The count is in letters, since two figures side by side read as a sum."""
    still_to_make = fault.count - (4 - len(fault.dice))
    owed = (
        gettext("Your turn is not over: you can play %(the_die)s once more."),
        gettext("Your turn is not over: you can play %(the_die)s twice more."),
        gettext("Your turn is not over: you can play %(the_die)s three more times."),
    )[still_to_make - 1]
    rule = gettext("Doubles give four moves, and you must make as many as you can.")
    return words.sentences(owed, rule)


def _not_all_home(fault: Fault) -> str:
    if len(fault.points) > 3:
        return gettext(
            "You cannot bear off yet: %(count)s of your checkers are still outside your home "
            "board. All of them must be on points 1 to 6 first."
        )
    if len(fault.points) > 1:
        return gettext(
            "You cannot bear off yet: you still have checkers on points %(points)s. All your "
            "checkers must be in your home board, points 1 to 6, first."
        )
    if fault.points == (BAR,):
        return gettext(
            "You cannot bear off from the bar. That checker must enter and travel all the way "
            "round to your home board first."
        )
    return ngettext(
        "You cannot bear off yet: you still have a checker on point %(point)s. All your checkers "
        "must be in your home board, points 1 to 6, first.",
        "You cannot bear off yet: you still have %(count)s checkers on point %(point)s. All your "
        "checkers must be in your home board, points 1 to 6, first.",
        fault.count,
    )


# Translators: %(die)s, %(high)s and %(low)s are numbers on dice; %(origin)s, %(target)s,
# %(point)s and %(entry)s are point numbers. Any of them may be 1, 8 or 11.
_PATTERNS: dict[Cause, Callable[[Fault], str]] = {
    **VARIANT_PATTERNS,
    Cause.NO_CHECKER: lambda _: gettext("You have no checker on point %(origin)s to move."),
    Cause.OPPONENTS_CHECKER: lambda _: gettext(
        "You have no checker on point %(origin)s: that point is your opponent’s."
    ),
    Cause.EMPTY_BAR: lambda _: gettext("You have no checker on the bar to move."),
    Cause.BACKWARDS: lambda _: gettext(
        "Checkers never move backwards. Yours always go from higher numbers to lower ones, "
        "from point 24 towards point 1."
    ),
    Cause.STANDING_STILL: lambda _: gettext(
        "That move ends where it starts. A checker moves forwards by the number on a die."
    ),
    Cause.WRONG_DISTANCE: _wrong_distance,
    Cause.DIE_USED: _die_used,
    Cause.NO_DICE_LEFT: lambda _: gettext(
        "You have already played all your dice, so there is no number left for that move."
    ),
    Cause.BLOCKED: lambda _: gettext(
        "Point %(point)s is blocked: your opponent has %(count)s checkers there. You cannot "
        "land on two or more opposing checkers."
    ),
    Cause.BOTH_STOPS_BLOCKED: lambda _: gettext(
        "Each die is a move of its own, so this checker would have to stop on the way. Both "
        "possible stops, points %(points)s, are blocked."
    ),
    Cause.STOP_BLOCKED: lambda _: gettext(
        "Each %(die)s is a move of its own, so this checker would have to stop on point "
        "%(point)s on the way. That point is blocked."
    ),
    Cause.ON_THE_BAR: _on_the_bar,
    Cause.STILL_ON_THE_BAR: lambda fault: ngettext(
        "You still have a checker on the bar. It too must enter before you make any other move.",
        "You still have %(count)s checkers on the bar. They too must enter before you make "
        "any other move.",
        fault.count,
    ),
    Cause.STUCK_ON_THE_BAR: lambda fault: ngettext(
        "You have a checker on the bar that cannot enter now. While it waits there, no other "
        "checker can move, so your turn is over.",
        "You have %(count)s checkers on the bar that cannot enter now. While they wait there, no "
        "other checker can move, so your turn is over.",
        fault.count,
    ),
    Cause.ENTRY_BLOCKED: lambda _: gettext(
        "With %(the_die)s you would enter on point %(point)s, but that point is blocked: "
        "your opponent has %(count)s checkers there."
    ),
    Cause.ENTRY_WITHOUT_DIE: _entry_without_die,
    Cause.PASSED: lambda _: gettext(
        "You cannot pass: you can play %(the_die)s. You lose your turn only when no move "
        "is possible."
    ),
    Cause.STOPPED_EARLY: lambda _: gettext(
        "Your turn is not over: you can still play %(the_die)s. When you can play both "
        "dice, you must."
    ),
    Cause.STRANDED_DIE: _stranded_die,
    Cause.UNFINISHED_DOUBLES: _unfinished_doubles,
    Cause.SMALLER_DIE: lambda _: gettext(
        "Here you can play either number, but not both. In that case you must play the "
        "larger one: %(the_die)s."
    ),
    Cause.NOT_ALL_HOME: _not_all_home,
    Cause.DIE_TOO_SMALL: _die_too_small,
    Cause.HIGHER_CHECKER: lambda _: gettext(
        "With %(the_die)s you cannot bear off from point %(origin)s while point %(point)s "
        "is still occupied. A larger number than you need bears off only from your highest "
        "occupied point."
    ),
    Cause.HIGHER_CHECKER_BLOCKED: lambda _: gettext(
        "With %(the_die)s you cannot bear off from point %(origin)s while point %(point)s "
        "is still occupied. That is so even though the move from point %(point)s is "
        "blocked."
    ),
    Cause.HIGHER_CHECKER_ON_THE_WAY: _overshoot,
}
