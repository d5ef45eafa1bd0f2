"""What has just happened at a table, told to its viewer with the viewer's point numbers."""

from collections.abc import Iterator

from django.utils.translation import gettext, ngettext

from tutorial.engine import Action, Leg, Play, Side
from tutorial.play.events import Cubed, First, Played, Threw
from tutorial.play.table import Table
from tutorial.wording import words


def story(table: Table) -> str:
    """The viewer's own plays are left out: they were told step by step."""
    viewer, parts = table.viewer, []
    throws = [event for event in table.recent if isinstance(event, Threw)]
    if throws:
        parts.append(_opening(throws[-1], viewer))
    if len(throws) > 1 and table.game.stakes.cube.value > 1:
        parts.append(gettext("The first throw was a tie, so the game is doubled automatically."))
    for event in table.recent:
        if isinstance(event, Played) and event.side is not viewer:
            parts.append(told(event))
        elif isinstance(event, Cubed) and event.side is not viewer:
            parts.append(_cube(event.action))
    return words.sentences(*parts)


def told(event: Played) -> str:
    """An opponent's turn, and what it did to the viewer's checkers."""
    return words.sentences(_turn(event), _damage(event))


def legs_from_across(event: Played) -> list[Leg]:
    number = event.start.rules.their_number
    return [Leg(number(step.origin), number(step.target)) for step in event.steps]


def _opening(throw: Threw, viewer: Side) -> str:
    mine, theirs = (throw.mine, throw.theirs) if viewer is Side.MINE else (throw.theirs, throw.mine)
    pattern = (
        gettext("You threw %(mine)s and your opponent threw %(theirs)s, so you start.")
        if mine > theirs
        else gettext(
            "You threw %(mine)s and your opponent threw %(theirs)s, so your opponent starts."
        )
    )
    return pattern % {"mine": mine, "theirs": theirs}


def _turn(event: Played) -> str:
    # Translators: %(moves)s is a list of phrases such as "from 8 to 4", and %(roll)s is like 6-4.
    rolled = gettext("Your opponent rolled %(roll)s and moved %(moves)s.")
    named = gettext("Your opponent named %(roll)s and moved %(moves)s.")
    if not event.steps:
        rolled = gettext("Your opponent rolled %(roll)s and could not move.")
        named = gettext("Your opponent named %(roll)s and could not move.")
    number = event.start.rules.their_number
    journeys = [(number(origin), number(target)) for origin, target in _stretches(event.play)]
    return (named if event.was_named else rolled) % {
        "roll": event.roll,
        "moves": words.moves(journeys),
    }


def _stretches(play: Play) -> Iterator[Leg]:
    """Each checker's journey, broken where it hits: else it would seem to hit by jumping over."""
    for journey in play.journeys():
        origin = journey[0].origin
        for step in journey:
            if step.hit or step is journey[-1]:
                yield Leg(origin, step.target)
                origin = step.target


def _damage(event: Played) -> str:
    play, number = event.play, event.start.rules.their_number
    hit = sorted(map(number, play.hits))
    pinned = sorted(map(number, play.result.pins[1] - event.start.pins[1]))
    was_hit = ngettext(
        "Your checker on point %(points)s was hit.",
        "Your checkers on points %(points)s were hit.",
        len(hit),
    )
    was_pinned = ngettext(
        "Your checker on point %(points)s is now pinned.",
        "Your checkers on points %(points)s are now pinned.",
        len(pinned),
    )
    return words.sentences(
        was_hit % {"points": words.listed(hit)} if hit else "",
        was_pinned % {"points": words.listed(pinned)} if pinned else "",
    )


def _cube(action: Action) -> str:
    return {
        Action.DOUBLE: gettext("Your opponent doubles."),
        Action.TAKE: gettext("Your opponent takes the double."),
        Action.PASS: gettext("Your opponent passes the double."),
        Action.BEAVER: gettext("Your opponent answers with a beaver."),
        Action.RACCOON: gettext("Your opponent answers with a raccoon."),
        Action.OTTER: gettext("Your opponent answers with an otter."),
    }[action]


def meaning(first: First) -> str:
    """One line, which is true whichever player it has happened to."""
    return {
        First.HIT: gettext("A lone checker that is hit goes to the bar, and starts again."),
        First.BAR: gettext("A checker on the bar must enter before any other can move."),
        First.DOUBLES: gettext("Doubles give four moves of that number."),
        First.NO_MOVE: gettext("When no move is possible, the turn passes."),
        First.BEARING_OFF: gettext("Once all of a player’s checkers are home, they may bear off."),
        First.GAMMON: gettext("A gammon scores twice as much as a single game."),
        First.CRAWFORD: gettext("This is the Crawford game, in which nobody may double."),
        First.DOUBLED: gettext(
            "Take to play on for twice as much, or pass and lose this game now."
        ),
        First.BEAVER: gettext(
            "A beaver doubles again at once, and whoever makes it keeps the cube."
        ),
        First.PIN: gettext("A pinned checker cannot move until the checkers on top leave."),
        First.ACEY_DEUCEY: gettext(
            "Play both numbers of a 1-2, and you name any doubles. Make all four of those moves, "
            "and you roll again."
        ),
    }[first]
