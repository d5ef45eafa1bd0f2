"""What the coach says in the quick path's game. Every sentence is worked out from the board."""

from django.utils.translation import gettext, ngettext

from tutorial.course import View
from tutorial.course.model import Frame, Move
from tutorial.engine import BAR, HOME, OFF, Side, Turn
from tutorial.exercises import PlayExercise
from tutorial.play.coached import CoachedGame
from tutorial.play.events import Played
from tutorial.web.play import story
from tutorial.wording import words

VIEW = View(guided=True, rails=True)


def exercise_of(game: CoachedGame) -> PlayExercise:
    turn = game.turn
    return PlayExercise(
        id="coached-turn",
        position=turn.start,
        roll=turn.roll,
        prompt=words.sentences(words.rolled(turn.roll), gettext("Move, then press Done.")),
        hint=gettext("Tap a light checker. The blue dots show where it can land."),
        why="",
    )


def advice(game: CoachedGame) -> str:
    """Before the learner moves."""
    turn = game.turn
    outside = [place for place in turn.start.occupied() if place not in HOME]
    hits = sorted({point for play in turn.legal_plays() for point in play.hits})
    if not game.plays:
        return gettext(
            "This game is nearly over: you have five checkers left to bear off. The dice are "
            "chosen for you. Tap a checker to see where it can go."
        )
    if BAR in outside:
        return gettext(
            "Your checker on the bar must enter before anything else moves. You can’t bear off "
            "again until it has come all the way home."
        )
    if hits:
        pattern = gettext(
            "The dark checker on point %(point)s is alone, and you can reach it. Hit it if you "
            "like: that sends it to the bar."
        )
        return pattern % {"point": hits[0]}
    if outside:
        return gettext(
            "One checker is still outside your home board. Bring it home, and then you may bear "
            "off again."
        )
    home = gettext("All your checkers are home, so you may bear off.")
    doubles = gettext("Doubles give four moves of that number.") if turn.roll.is_double else ""
    return words.sentences(home, doubles)


def praise(turn: Turn) -> str:
    """After a legal play."""
    position = turn.position
    left = sum(position.mine)
    if not left:
        return gettext("That was your last checker. You have won the game!")
    if turn.play.hits:
        return gettext("You hit a blot. It goes to the bar, and has to start its journey again.")
    if any(step.origin == BAR for step in turn.steps):
        return gettext("Your checker is back on the board, and on its way home.")
    if any(step.target == OFF for step in turn.steps):
        pattern = ngettext(
            "You have %(count)s checker left to bear off.",
            "You have %(count)s checkers left to bear off.",
            left,
        )
        return pattern % {"count": left}
    if all(place in HOME for place in position.occupied()):
        return gettext("All your checkers are home again.")
    return gettext("You still have a checker to bring home.")


def frame_of(reply: Played) -> Frame:
    """The opponent's turn, to be shown as a demonstration would."""
    turn = Turn(reply.start, reply.roll, reply.steps)
    legs = story.legs_from_across(reply)
    return Frame(
        story.told(reply),
        reply.start.flipped(),
        turn.position.flipped(),
        View(rails=True),
        tuple(
            Move(leg, Side.THEIRS, step.hit) for leg, step in zip(legs, reply.steps, strict=True)
        ),
        turn,
        Side.THEIRS,
        has_new_dice=True,
    )
