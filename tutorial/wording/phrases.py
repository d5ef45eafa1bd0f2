"""The sentences in which hints and verdicts give an answer.

They are kept together so that the play parser can learn their words: a learner may copy any of
them into the answer field.
"""

from .voice import gettext_lazy

# Translators: %(moves)s is a list of phrases such as "from 8 to 4".
MOVE_THEN_DONE = gettext_lazy("Move %(moves)s. Then press Done.")
MOVE = gettext_lazy("Move %(moves)s.")
MOVED = gettext_lazy("You moved %(move)s.")
ON_TRIAL = gettext_lazy("You move %(moves)s, then end your turn.")
JUDGED = gettext_lazy("Your play: %(moves)s.")
RENUMBERED = gettext_lazy("Counted from your side, that play is %(moves)s, and it is legal.")
ONE_LEGAL = gettext_lazy("A legal play is to move %(moves)s.")
ONE_RIGHT = gettext_lazy("One right answer is to move %(moves)s.")
HIT = gettext_lazy("That is a hit on point %(point)s.")
ANOTHER_HIT = gettext_lazy("There is another hit on point %(point)s.")
HIT_MADE = gettext_lazy("You hit an opposing checker, and it goes to the bar.")

PASS_ON_TRIAL = gettext_lazy("You pass without moving.")
PASS_JUDGED = gettext_lazy("Your play: you pass without moving.")
MUST_PASS = gettext_lazy("No checker can move. Press Done to pass the turn.")

SET_UP = gettext_lazy("This is the set-up.")
MY_CHECKERS = gettext_lazy("Your checkers: %(places)s.")
HINT = gettext_lazy("Hint:")

ALL = (
    *(MOVE_THEN_DONE, MOVE, MOVED, ON_TRIAL, JUDGED, RENUMBERED, ONE_LEGAL, ONE_RIGHT),
    *(HIT, ANOTHER_HIT, HIT_MADE, PASS_ON_TRIAL, PASS_JUDGED, MUST_PASS),
    *(SET_UP, MY_CHECKERS, HINT),
)
