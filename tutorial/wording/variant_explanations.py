"""The sentences for faults that only the other games have. `explanations` fills them in."""

from collections.abc import Callable

from tutorial.engine import Cause, Fault

from .voice import gettext, ngettext


def _reserve_entry_without_die(fault: Fault) -> str:
    if len(set(fault.dice)) > 1:
        return gettext(
            "You cannot enter on point %(target)s. From the reserve, %(the_high)s leads to "
            "point %(entry)s and %(the_low)s to point %(other_entry)s."
        )
    return gettext(
        "You cannot enter on point %(target)s. From the reserve, %(the_high)s leads to "
        "point %(entry)s."
    )


VARIANT_PATTERNS: dict[Cause, Callable[[Fault], str]] = {
    Cause.PINNED: lambda fault: ngettext(
        "Your checker on point %(point)s is pinned. It cannot move until the opposing checker on "
        "top of it leaves.",
        "Your checker on point %(point)s is pinned. It cannot move until the %(count)s opposing "
        "checkers on top of it leave.",
        fault.count,
    ),
    Cause.CLOSED_BY_PIN: lambda _: gettext(
        "Point %(point)s is blocked: your opponent has pinned your checker there. In plakoto, "
        "a pin blocks the point, even with a single checker on top."
    ),
    Cause.CLOSED_BY_TWO: lambda _: gettext(
        "Point %(point)s is blocked: your opponent has %(count)s checkers there. You can pin "
        "only a checker that is alone."
    ),
    Cause.OFF_WHILE_PINNED: lambda fault: ngettext(
        "Your checker on point %(points)s is pinned. In plakoto you cannot bear off until "
        "it is free, even if it is already home.",
        "Your checkers on points %(points)s are pinned. In plakoto you cannot bear off "
        "until they are free.",
        fault.count,
    ),
    Cause.CLOSED_BY_ONE: lambda fault: ngettext(
        "Point %(point)s is blocked: your opponent has a checker there. In fevga one checker is "
        "enough, and nothing is ever hit.",
        "Point %(point)s is blocked: your opponent has %(count)s checkers there. In fevga even "
        "one would be enough.",
        fault.count,
    ),
    Cause.FIRST_NOT_PAST: lambda _: gettext(
        "Your first checker is only on point %(point)s. In fevga no other may leave point "
        "24 until the first has passed point 12, where your opponent starts."
    ),
    Cause.FIRST_ONLY_LEVEL: lambda _: gettext(
        "Your first checker has reached point 12, but has not passed it. In fevga no other "
        "may leave point 24 until the first is on point 11 or lower."
    ),
    Cause.START_QUARTER_FULL: lambda _: gettext(
        "You would hold all six points from 24 to 19. In fevga you must end your turn with at "
        "least one of them empty."
    ),
    Cause.DIE_LEFT_NO_ENDING: lambda _: gettext(
        "From here, you could play %(the_die)s only by filling all six points from 24 to "
        "19. That is not allowed. There is a way to play more of the roll, so you must."
    ),
    Cause.STILL_TRAPPED: lambda _: gettext(
        "All the opposing checkers are trapped behind your points %(points)s. In fevga you must "
        "empty one of those, and this roll can do it."
    ),
    Cause.EMPTY_RESERVE: lambda _: gettext("You have no checker in reserve to move."),
    Cause.BETWEEN_BAR_AND_RESERVE: lambda _: gettext(
        "A checker never moves between the reserve and the bar. From either one, it enters on "
        "points 24 to 19."
    ),
    Cause.RESERVE_ENTRY_BLOCKED: lambda _: gettext(
        "With %(the_die)s you would enter from the reserve on point %(point)s, but that "
        "point is blocked: your opponent has %(count)s checkers there."
    ),
    Cause.RESERVE_ENTRY_WITHOUT_DIE: _reserve_entry_without_die,
    Cause.RESERVE_BEFORE_BAR: lambda fault: ngettext(
        "You have a checker on the bar. The bar is not the reserve: that checker must enter "
        "before any from the reserve can.",
        "You have %(count)s checkers on the bar. The bar is not the reserve: those "
        "checkers must enter before any from the reserve can.",
        fault.count,
    ),
    Cause.OFF_WITH_RESERVE: lambda fault: ngettext(
        "You cannot bear off yet: you still have a checker in reserve. It must enter and come "
        "all the way home first.",
        "You cannot bear off yet: you still have %(count)s checkers in reserve. They must enter "
        "and come all the way home first.",
        fault.count,
    ),
}
