"""What a referee can accuse a play of."""

from django.utils.translation import gettext

from tutorial.engine import Rule


def accusation(rule: Rule) -> tuple[str, str]:
    """A rule as an accusation, and the reply when the play does not break it."""
    return {
        Rule.STEP: (
            gettext("Illegal: it does not match the dice"),
            gettext("The distances do match the dice. Count the points again."),
        ),
        Rule.OPEN_POINT: (
            gettext("Illegal: it ends on a blocked point"),
            gettext("Here no checker finishes on two or more opposing checkers."),
        ),
        Rule.TWO_DICE: (
            gettext("Illegal: it is blocked on the way"),
            gettext("Only the points where a checker stops matter, and here it has an open route."),
        ),
        Rule.BAR_FIRST: (
            gettext("Illegal: the bar comes first"),
            gettext("No checker moves on the board here while another waits on the bar."),
        ),
        Rule.ENTER: (
            gettext("Illegal: the checker cannot enter there"),
            gettext(
                "No checker enters on a blocked point here, or on one that does not match the dice."
            ),
        ),
        Rule.MUST_PLAY: (
            gettext("Illegal: more dice could be played"),
            gettext("No other play would use more dice than this one."),
        ),
        Rule.LARGER_DIE: (
            gettext("Illegal: the larger die was required"),
            gettext(
                "That rule is broken only by playing the smaller die when either die, but not "
                "both, could be played. That is not what happens here."
            ),
        ),
        Rule.BEAR_OFF_READY: (
            gettext("Illegal: not all checkers are home"),
            gettext("Whenever a checker comes off here, all the others are in the home board."),
        ),
        Rule.BEAR_OFF_EXACT: (
            gettext("Illegal: the number is too small"),
            gettext("The numbers rolled are large enough for every checker that comes off here."),
        ),
        Rule.BEAR_OFF_HIGHER: (
            gettext("Illegal: a higher checker comes first"),
            gettext(
                "That rule is about bearing off with a number larger than you need "
                "while you have a "
                "checker on a higher point. That is not what happens here."
            ),
        ),
        Rule.PLAKOTO_PIN: (
            gettext("Illegal: it moves a pinned checker"),
            gettext("No checker that moves here is pinned."),
        ),
        Rule.PLAKOTO_BLOCK: (
            gettext("Illegal: it ends on a blocked point"),
            gettext(
                "Here no checker finishes on two or more opposing checkers, or on one that pins "
                "yours."
            ),
        ),
        Rule.PLAKOTO_BEAR_OFF: (
            gettext("Illegal: it bears off during a pin"),
            gettext("No checker comes off here while one of yours is pinned."),
        ),
        Rule.FEVGA_BLOCK: (
            gettext("Illegal: it ends on a blocked point"),
            gettext("Here no checker finishes on an opposing checker."),
        ),
        Rule.FEVGA_FIRST_CHECKER: (
            gettext("Illegal: the first checker is not past point 12"),
            gettext("No second checker moves here before the first has passed point 12."),
        ),
        Rule.FEVGA_START_QUARTER: (
            gettext("Illegal: it fills points 24 to 19"),
            gettext("At the end of this play, at least one of points 24 to 19 is not yours."),
        ),
        Rule.FEVGA_UNBLOCK: (
            gettext("Illegal: it must open a point"),
            gettext(
                "That rule is broken only by keeping all the opposing checkers trapped on one "
                "point when you could let them out. That is not what happens here."
            ),
        ),
        Rule.ACEY_ENTER: (
            gettext("Illegal: the reserve cannot enter there"),
            gettext(
                "No checker from the reserve enters on a blocked point here, or on one that does "
                "not match the dice."
            ),
        ),
        Rule.ACEY_BAR: (
            gettext("Illegal: the bar comes before the reserve"),
            gettext("No checker leaves the reserve here while another waits on the bar."),
        ),
        Rule.ACEY_BEAR_OFF: (
            gettext("Illegal: the reserve is not empty"),
            gettext("No checker comes off here while another is in reserve."),
        ),
    }[rule]
