"""What a fact is worked out from."""

from dataclasses import dataclass, field

from tutorial.engine import BAR, ChouetteGame, Position, Roll, Side, Stakes, Turn, Win, win_of


@dataclass(frozen=True)
class Question:
    position: Position
    roll: Roll | None = None
    #: The place that the question is about.
    origin: int = BAR
    stakes: Stakes = field(default_factory=Stakes)
    chouette: ChouetteGame | None = None

    @property
    def turn(self) -> Turn:
        if self.roll is None:
            raise ValueError("`roll` is missing")
        return Turn(self.position, self.roll)

    @property
    def outcome(self) -> tuple[Side, Win]:
        for side, seen in ((Side.MINE, self.position), (Side.THEIRS, self.position.flipped())):
            if win := win_of(seen):
                return side, win
        raise ValueError("this game is not won")

    @property
    def chouette_game(self) -> ChouetteGame:
        if self.chouette is None:
            raise ValueError("this fact needs a chouette")
        return self.chouette
