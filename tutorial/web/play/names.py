"""What the two players at a table are called."""

from dataclasses import dataclass

from django.utils.translation import pgettext

from tutorial.engine import Side


@dataclass(frozen=True)
class Names:
    #: As given, for the light side and the dark side. Either may be empty.
    given: tuple[str, str]
    #: Where two people share the screen, or neither is looking, nobody is called "you".
    are_used: bool

    def of(self, side: Side) -> str:
        """The name or, failing that, the colour."""
        # Translators: these stand where a person's name would, as in "Light rolled 3 and 1".
        light = pgettext("in place of a player’s name", "Light")
        dark = pgettext("in place of a player’s name", "Dark")
        return self.given_by(side) or (light if side is Side.MINE else dark)

    def given_by(self, side: Side) -> str:
        return self.given[side is Side.THEIRS]

    def told(self, side: Side) -> str:
        """For a sentence. Empty where it is to say "you" or "your opponent"."""
        return self.of(side) if self.are_used else ""

    def on_the_board(self, viewer: Side) -> tuple[str, str]:
        return self.told(viewer), self.told(viewer.other) or self.given_by(viewer.other)
