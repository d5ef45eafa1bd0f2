"""The strip under the board that says what each die has done."""

from typing import NamedTuple

from django.utils.translation import gettext

from tutorial.engine import BAR, OFF, RESERVE, Evidence, Step, Turn


class Slot(NamedTuple):
    die: int
    words: str
    #: `waiting`, `played`, `right` or `stuck`.
    state: str

    @property
    def face(self) -> str:
        """The name of its icon."""
        return f"die-{self.die}"


def slots(turn: Turn, evidence: Evidence | None, is_right: bool) -> list[Slot]:
    """One for each die, in the order in which the board shows them."""
    unclaimed, found = list(turn.steps), []
    for die in turn.roll.dice:
        if step := next((each for each in unclaimed if each.die == die), None):
            unclaimed.remove(step)
            found.append(Slot(die, briefly(step), "right" if is_right else "played"))
        elif evidence and die in evidence.dice and not turn.movable(die):
            found.append(Slot(die, gettext("No move left"), "stuck"))
        else:
            # Whether it can be played is for the learner to find out.
            found.append(Slot(die, gettext("Not played"), "waiting"))
    return found


def briefly(step: Step) -> str:
    # Translators: a move in as few letters as can be, for a small box under the board.
    by_origin = {BAR: gettext("Bar to %(target)s"), RESERVE: gettext("Reserve to %(target)s")}
    if step.target == OFF:
        pattern = gettext("%(origin)s to the tray")
    else:
        pattern = by_origin.get(step.origin) or gettext("%(origin)s to %(target)s")
    move = pattern % {"origin": step.origin, "target": step.target}
    return gettext("%(move)s, a hit") % {"move": move} if step.hit else move
