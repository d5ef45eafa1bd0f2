"""A careless player, whose mistakes show a puzzle's traps and measure how hard it is.

At each step this player picks one natural move at random. They may also stop: when some die has
no move at that moment, or after two moves of doubles.
"""

from dataclasses import dataclass, field

from tutorial.engine import AmbiguousPlayError, IllegalMoveError, Leg, Position, Rule, Turn, written

from ..situation import natural_moves


@dataclass
class Survey:
    #: The chance that the careless player's turn is illegal.
    risk: float = 0.0
    #: For each rule that they can break, the shortest play that breaks it.
    traps: dict[Rule, str] = field(default_factory=dict)


def survey(turn: Turn) -> Survey:
    found = Survey()
    risks: dict[tuple[Position, tuple[int, ...]], float] = {}

    def fall(state: Turn, rule: Rule, last: Leg | None = None) -> float:
        text = written((*state.play.legs, last) if last else state.play.legs)
        found.traps[rule] = min(found.traps.get(rule, text), text, key=len)
        return 1.0

    def after_move(state: Turn, leg: Leg) -> float:
        try:
            return risk(state.move(*leg))
        except IllegalMoveError as error:
            return fall(state, error.rule, leg)
        except AmbiguousPlayError:
            return 0.0

    def risk(state: Turn) -> float:
        position, dice = key = state.position, state.dice
        if key not in risks:
            legs = natural_moves(position, dice) if dice else []
            outcomes = [after_move(state, leg) for leg in legs]
            is_halfway = state.roll.is_double and len(dice) == 2
            if not legs or is_halfway or not all(map(state.movable, dice)):
                rule = state.judge().rule
                outcomes.append(fall(state, rule) if rule else 0.0)
            risks[key] = sum(outcomes) / len(outcomes)
        return risks[key]

    found.risk = risk(turn)
    return found
