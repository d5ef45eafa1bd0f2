"""The games played on this board. Each has one small object that holds what it does differently."""

from ..problems import PositionError, Problem
from .acey_deucey import AceyDeucey
from .backgammon import Bonus, Nackgammon, Variant
from .fevga import Fevga
from .plakoto import Plakoto
from .tavli import Portes, Tavla

__all__ = [
    "ROTATIONS",
    "STANDARD",
    "VARIANTS",
    "VARIANT_RULES",
    "Bonus",
    "Variant",
    "variant_named",
]

STANDARD = Variant()
VARIANTS = {
    variant.name: variant
    for variant in (STANDARD, Nackgammon(), Tavla(), Portes(), Plakoto(), Fevga(), AceyDeucey())
}
#: Matches in which several games take turns.
ROTATIONS = {"tavli": (Portes.name, Plakoto.name, Fevga.name)}
#: The rules that moving checkers can break in some variant, but not in backgammon.
VARIANT_RULES = tuple(rule for variant in VARIANTS.values() for rule in variant.own_rules)


def variant_named(name: str) -> Variant:
    try:
        return VARIANTS[name]
    except KeyError:
        raise PositionError(Problem.UNKNOWN_VARIANT, name[:40]) from None
