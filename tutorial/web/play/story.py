"""What has just happened at a table, told to its viewer with the viewer's point numbers.

Where a function takes a `name`, an empty one tells it of "your opponent".
"""

from collections.abc import Iterator

from django.utils.translation import gettext, ngettext

from tutorial.engine import Action, Leg, Play, Side, Stakes
from tutorial.engine.events import Cubed, Replied, Resigned, Threw
from tutorial.play.events import First, Played
from tutorial.play.table import Table
from tutorial.wording import words

from .names import Names


def story(table: Table, viewer: Side, names: Names) -> str:
    """The viewer's own plays are left out: they were told step by step."""
    parts, name = [], names.told(viewer.other)
    throws = [event for event in table.recent if isinstance(event, Threw)]
    if throws:
        parts.append(_opening(throws[-1], viewer, names))
    if len(throws) > 1 and table.game.stakes.cube.value > 1:
        parts.append(gettext("The first throw was a tie, so the game is doubled automatically."))
    for event in table.recent:
        if isinstance(event, Threw) or event.side is viewer:
            continue
        if isinstance(event, Played):
            parts.append(told(event, name))
        elif isinstance(event, Cubed):
            parts.append(_cube_by_name(event.action, name) if name else _cube(event.action))
        elif isinstance(event, Replied) and not table.game.resignation:
            parts.append(reply(event, name))
    if table.has_stand_in:
        parts.append(gettext("The computer could not play at full strength this time."))
    return words.sentences(*parts)


def told(event: Played, name: str = "") -> str:
    """An opponent's turn, and what it did to the viewer's checkers."""
    number = event.start.rules.their_number
    moves = words.moves(
        (number(origin), number(target)) for origin, target in _stretches(event.play)
    )
    turn = _turn_by_name(event) if name else _turn(event)
    facts = {"name": name, "roll": event.roll, "moves": moves}
    return words.sentences(turn % facts, _damage(event, is_mine=not name))


def own_last_play(event: Played, name: str) -> str:
    pattern = _turn_by_name(event) if name else gettext("On your last turn you moved %(moves)s.")
    moves = words.moves(_stretches(event.play))
    return pattern % {"name": name, "roll": event.roll, "moves": moves} if moves else ""


def offer(event: Resigned, stakes: Stakes, name: str) -> str:
    points = stakes.worth(event.points)
    pattern = (
        ngettext(
            "%(name)s offers to resign, and so to lose %(points)s point.",
            "%(name)s offers to resign, and so to lose %(points)s points.",
            points,
        )
        if name
        else ngettext(
            "Your opponent offers to resign, which would give you %(points)s point.",
            "Your opponent offers to resign, which would give you %(points)s points.",
            points,
        )
    )
    return pattern % {"name": name, "points": points}


def reply(event: Replied, name: str) -> str:
    if name and event.accepts:
        return gettext("%(name)s accepts the resignation.") % {"name": name}
    if name:
        return gettext("%(name)s refuses the resignation, so play goes on.") % {"name": name}
    if event.accepts:
        return gettext("Your opponent accepts your resignation.")
    return gettext(
        "Your opponent hopes to win more, and refuses your resignation. So play goes on."
    )


def legs_from_across(event: Played) -> list[Leg]:
    number = event.start.rules.their_number
    return [Leg(number(step.origin), number(step.target)) for step in event.steps]


def _opening(throw: Threw, viewer: Side, names: Names) -> str:
    if names.are_used:
        starter = Side.MINE if throw.mine > throw.theirs else Side.THEIRS
        low, high = sorted((throw.mine, throw.theirs))
        facts = {
            "name": names.of(starter),
            "other": names.of(starter.other),
            "high": high,
            "low": low,
        }
        return (
            gettext("%(name)s threw %(high)s and %(other)s threw %(low)s, so %(name)s starts.")
            % facts
        )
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
    return named if event.was_named else rolled


def _turn_by_name(event: Played) -> str:
    rolled = gettext("%(name)s rolled %(roll)s and moved %(moves)s.")
    named = gettext("%(name)s named %(roll)s and moved %(moves)s.")
    if not event.steps:
        rolled = gettext("%(name)s rolled %(roll)s and could not move.")
        named = gettext("%(name)s named %(roll)s and could not move.")
    return named if event.was_named else rolled


def _stretches(play: Play) -> Iterator[Leg]:
    """Each checker's journey, broken where it hits: else it would seem to hit by jumping over."""
    for journey in play.journeys():
        origin = journey[0].origin
        for step in journey:
            if step.hit or step is journey[-1]:
                yield Leg(origin, step.target)
                origin = step.target


def _damage(event: Played, is_mine: bool) -> str:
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
    if not is_mine:
        was_hit = ngettext(
            "The checker on point %(points)s was hit.",
            "The checkers on points %(points)s were hit.",
            len(hit),
        )
        was_pinned = ngettext(
            "The checker on point %(points)s is now pinned.",
            "The checkers on points %(points)s are now pinned.",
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


def _cube_by_name(action: Action, name: str) -> str:
    return {
        Action.DOUBLE: gettext("%(name)s doubles."),
        Action.TAKE: gettext("%(name)s takes the double."),
        Action.PASS: gettext("%(name)s passes the double."),
        Action.BEAVER: gettext("%(name)s answers with a beaver."),
        Action.RACCOON: gettext("%(name)s answers with a raccoon."),
        Action.OTTER: gettext("%(name)s answers with an otter."),
    }[action] % {"name": name}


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
            "Whoever plays both numbers of a 1-2 then names any doubles. Making all four of those "
            "moves earns another roll."
        ),
    }[first]
