"""What is said of an aim: the task, a hint, and how a play has met it or missed it.

Each is a whole sentence, so that a language can build it in its own way.
"""

from django.utils.translation import gettext, ngettext

from tutorial.engine import BAR, Aim, Play, Position, Step
from tutorial.engine.aims import blots, new_points, wall_ahead
from tutorial.wording import words


def task(aim: Aim, position: Position) -> str:
    if aim is Aim.WALL:
        wall = wall_ahead(position)
        pattern = gettext("Get a checker past the wall on points %(first)s to %(last)s.")
        return pattern % {"first": wall[0], "last": wall[-1]}
    return {
        Aim.WIN: gettext("Win the game this turn."),
        Aim.HIT_TWO: gettext("Hit two blots."),
        Aim.ENTER_AND_HIT: gettext("Enter from the bar and hit a blot."),
        Aim.HIT: gettext("Hit a blot."),
        Aim.PIN: gettext("Pin an opposing checker."),
        Aim.OFF_FOUR: gettext("Bear off four checkers."),
        Aim.OFF_THREE: gettext("Bear off three checkers."),
        Aim.OFF_TWO: gettext("Bear off two checkers."),
        Aim.OFF_ONE: gettext("Bear off a checker."),
        Aim.POINT: gettext("Make a new point."),
        Aim.HOLD_TWO_MORE: gettext("End your turn on two more points than you hold now."),
        Aim.HOLD_ONE_MORE: gettext("End your turn holding more points than you do now."),
        Aim.SAFE: gettext("Play your turn and leave no blot."),
    }[aim]


def hint(aim: Aim) -> str:
    if aim.is_a_hit or aim is Aim.PIN:
        return gettext(
            "Find the opposing checkers that stand alone. Count from your checkers to each of "
            "them, with one number and with several."
        )
    if aim.is_bearing_off or aim is Aim.WIN:
        return gettext("Think about the order: one move can make the next one possible.")
    if aim is Aim.WALL:
        return gettext("You may jump over the wall, but not stop on it. Can you get closer first?")
    if aim is Aim.POINT:
        return gettext(
            "You need two checkers to make a point. Bring two to an empty point, or add one to "
            "your blot."
        )
    if aim is Aim.SAFE:
        return gettext(
            "A blot is a checker that stands alone. Look at the points that you leave, as well as "
            "those that you land on."
        )
    return gettext("Move spare checkers to empty points, and keep the points that you hold.")


def headline(aim: Aim) -> str:
    """Empty where the usual praise for a play says it already."""
    if aim.is_a_hit:
        return gettext("Right: that is a hit")
    if aim.is_bearing_off:
        return gettext("Right: that is bearing off")
    return {
        Aim.WIN: gettext("Right: you win"),
        Aim.PIN: gettext("Right: that is a pin"),
        Aim.WALL: gettext("Right: you got past"),
        Aim.POINT: gettext("Right: that makes a point"),
        Aim.SAFE: gettext("Right: no blot is left"),
    }.get(aim, "")


def success(aim: Aim, start: Position, play: Play) -> str:
    after = play.result
    if aim.is_a_hit:
        hits = play.hits
        return ngettext(
            "That hits the blot on point %(points)s.",
            "That hits the blots on points %(points)s.",
            len(hits),
        ) % {"points": words.listed(hits)}
    if aim.is_bearing_off:
        count = aim.achieved(start, after)
        return ngettext(
            "That bears off %(count)s checker.", "That bears off %(count)s checkers.", count
        ) % {"count": count}
    if aim.is_holding:
        return _points_held(start, after)
    if aim is Aim.PIN:
        point = max(after.pins[1] - start.pins[1])
        return gettext("That pins the opposing checker on point %(point)s.") % {"point": point}
    if aim is Aim.WALL:
        front = wall_ahead(start)[-1]
        leg = next(leg for leg in play.legs if leg.target < front <= leg.origin)
        return gettext("The move %(move)s jumps the wall.") % {"move": words.move(*leg)}
    if aim is Aim.POINT:
        made = new_points(start, after)
        return ngettext(
            "That makes point %(points)s, so your opponent cannot land there.",
            "That makes points %(points)s, so your opponent cannot land there.",
            len(made),
        ) % {"points": words.listed(made)}
    if aim is Aim.SAFE:
        return gettext("That leaves none of your checkers alone.")
    return gettext("That ends the game, and you win.")


def method(aim: Aim, start: Position, play: Play) -> str:
    """How the aim was reached, for a position in which no rule made it hard."""
    if aim is Aim.SAFE and (alone := blots(start)):
        return ngettext(
            "The one to look after was your blot on point %(points)s.",
            "The ones to look after were your blots on points %(points)s.",
            len(alone),
        ) % {"points": words.listed(alone)}
    if aim is Aim.SAFE:
        return gettext("You had no blot, so the trick was not to create one.")
    if aim.is_a_hit:
        ways = list(filter(None, map(_up_to_its_last_hit, play.journeys())))
    elif aim is Aim.POINT:
        made = new_points(start, play.result)
        ways = [journey for journey in play.journeys() if journey[-1].target in made]
    else:
        return ""
    legs = [(way[0].origin, way[-1].target) for way in ways]
    if len(ways) > 1 or len(ways[0]) == 1:
        return gettext("You get there by moving %(moves)s.") % {"moves": words.moves(legs)}
    dice = [step.die for step in ways[0]]
    return gettext("One checker goes all the way, %(move)s: %(sum)s.") % {
        "move": words.moves(legs),
        "sum": f"{' + '.join(map(str, dice))} = {sum(dice)}",
    }


def _up_to_its_last_hit(journey: list[Step]) -> list[Step]:
    return journey[: max((number for number, step in enumerate(journey, 1) if step.hit), default=0)]


def shortfall(aim: Aim, start: Position, after: Position) -> str:
    """How a legal play misses the aim."""
    count = aim.achieved(start, after)
    if after.mine[BAR] and aim in (Aim.ENTER_AND_HIT, Aim.SAFE):
        return gettext("That leaves you with a checker on the bar.")
    if aim.is_a_hit and count:
        return gettext("That hits only one blot.")
    if aim.is_a_hit:
        return _nothing_hit(start)
    if aim.is_bearing_off and count:
        return ngettext(
            "That bears off only %(count)s checker.",
            "That bears off only %(count)s checkers.",
            count,
        ) % {"count": count}
    if aim.is_bearing_off:
        return gettext("That bears off no checker.")
    if aim.is_holding:
        return _points_held(start, after)
    if aim is Aim.SAFE:
        return ngettext(
            "That leaves a blot on point %(points)s.",
            "That leaves blots on points %(points)s.",
            len(blots(after)),
        ) % {"points": words.listed(blots(after))}
    if aim is Aim.WIN:
        left = sum(after.mine)
        return ngettext(
            "That leaves %(count)s of your checkers to bear off, so the game goes on.",
            "That leaves %(count)s of your checkers to bear off, so the game goes on.",
            left,
        ) % {"count": left}
    return {
        Aim.PIN: gettext("That makes no new pin. You must end on a lone opposing checker."),
        Aim.WALL: gettext("That takes no checker past the wall."),
        Aim.POINT: gettext(
            "That makes no new point. You need two checkers on a point where you had one or none."
        ),
    }[aim]


def _nothing_hit(start: Position) -> str:
    targets = [point for point in range(BAR - 1, 0, -1) if start.theirs[point] == 1]
    return ngettext(
        "That hits nothing. Your opponent’s blot is on point %(points)s.",
        "That hits nothing. Your opponent’s blots are on points %(points)s.",
        len(targets),
    ) % {"points": words.listed(targets)}


def _points_held(start: Position, after: Position) -> str:
    pattern = gettext("Points that you hold: %(before)s before that play, and %(after)s after it.")
    return pattern % {"before": len(start.occupied()), "after": len(after.occupied())}
