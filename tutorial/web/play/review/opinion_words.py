"""The coach's opinion of a decision. It says "you" nowhere, so it fits any player."""

from babel.numbers import format_percent
from django.utils.translation import gettext, ngettext, pgettext

from tutorial.engine import Action, Play
from tutorial.play.analysis import Grade, Opinion
from tutorial.play.differences import Difference, FewerOff, MissedHit, MissedPoint, MoreShots
from tutorial.wording import words


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: pgettext("grade of a play", "Best"),
        Grade.GOOD: pgettext("grade of a play", "Good"),
        Grade.SLIP: pgettext("grade of a play", "Slip"),
        Grade.MISTAKE: pgettext("grade of a play", "Mistake"),
    }[grade]


def percent(chance: float) -> str:
    return format_percent(chance, locale=words.locale())


def of_a_play(opinion: Opinion, better: Play, difference: Difference | None) -> str:
    if opinion.grade is Grade.BEST:
        return gettext("The expert would play the same.")
    if opinion.grade is Grade.GOOD:
        return gettext("This is about as good as the expert’s play.")
    advice = gettext("The expert would move %(moves)s.") % {"moves": words.moves(better.legs)}
    return words.sentences(advice, reason(difference) if difference else "", _gain(opinion))


def reason(difference: Difference) -> str:
    match difference:
        case MissedHit(points):
            return ngettext(
                "That hits the lone checker on point %(points)s.",
                "That hits the lone checkers on points %(points)s.",
                len(points),
            ) % {"points": words.listed(points)}
        case MissedPoint(point):
            return gettext("That makes point %(point)s.") % {"point": point}
        case MoreShots(made, 0):
            return gettext(
                "That is safe from a hit on the next roll. After the play that was made, %(made)s "
                "of the 36 rolls could hit."
            ) % {"made": made}
        case MoreShots(made, better):
            return ngettext(
                "The other side could then hit with %(better)s of the 36 rolls, instead of "
                "%(made)s.",
                "The other side could then hit with %(better)s of the 36 rolls, instead of "
                "%(made)s.",
                better,
            ) % {"made": made, "better": better}
        case FewerOff(made, better):
            more = better - made
            return ngettext(
                "That bears off %(count)s more checker.",
                "That bears off %(count)s more checkers.",
                more,
            ) % {"count": more}


def _gain(opinion: Opinion) -> str:
    """A better play may win no more often, and be better only for its gammons."""
    better, made = percent(opinion.best_chance), percent(opinion.chance)
    if better == made or opinion.best_chance < opinion.chance:
        return ""
    pattern = gettext("The chance of winning would be about %(better)s instead of %(made)s.")
    return pattern % {"better": better, "made": made}


def of_the_cube(opinion: Opinion) -> str:
    chance = gettext("The chance of winning was about %(chance)s.") % {
        "chance": percent(opinion.chance)
    }
    if opinion.grade is Grade.BEST:
        return words.sentences(gettext("The expert would do the same."), chance)
    if opinion.grade is Grade.GOOD:
        return words.sentences(gettext("It was a close decision."), chance)
    advice = {
        "": gettext("The expert would not double here."),
        Action.DOUBLE: gettext("The expert would double here, before rolling."),
        Action.TAKE: gettext("The expert would take."),
        Action.PASS: gettext("The expert would pass."),
    }.get(opinion.good[0]) or gettext("The expert would answer by doubling again.")
    return words.sentences(advice, chance)
