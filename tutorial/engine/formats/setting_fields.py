"""A setting as the parameters of an address. Every address that holds a position is read here."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from ..dice import Roll
from ..position import Position
from ..problems import NotationError, Problem
from ..setting import USUAL_CUBE_LIMIT, Setting
from ..stakes import Action, Option
from ..variants import STANDARD, variant_named
from . import stakes_text

T = TypeVar("T")

#: An id's bottom player has the light checkers.
_TOP_ON_ROLL = {"light": False, "bottom": False, "dark": True, "top": True}
_OFFERS = {str(action): action for action in (Action.DOUBLE, Action.BEAVER, Action.RACCOON)}
_OTHER_NAMES = {"": STANDARD.name, "backgammon": STANDARD.name, "aceydeucey": "acey-deucey"}


class ParameterError(NotationError):
    """Unreadable text, and the name of the parameter that holds it."""

    def __init__(self, name: str, error: NotationError) -> None:
        super().__init__(error.problem, error.fragment)
        self.name, self.error = name, error


@contextmanager
def reading(name: str) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise ParameterError(name, error) from error


def missing(name: str) -> ParameterError:
    return ParameterError(name, NotationError(Problem.MISSING, name))


def one_of(name: str, text: str, known: Mapping[str, T]) -> T:
    if text not in known:
        raise ParameterError(name, NotationError(Problem.UNKNOWN_TEXT, text[:20]))
    return known[text]


def read_setting(fields: Mapping[str, str]) -> Setting:
    """With no position, the game's set-up. A parameter overrides what an id holds."""
    with reading("variant"):
        name = "-".join(fields.get("variant", "").replace("_", " ").split())
        variant = variant_named(_OTHER_NAMES.get(name, name)).name
    with reading("position"):
        text = fields.get("position", "")
        setting = Setting.parse(text, variant) if text.strip() else Setting(Position.start(variant))
    offer, setting = setting.offer, replace(setting, offer=None)
    if roll := fields.get("roll"):
        with reading("roll"):
            setting = replace(setting, roll=Roll.parse(roll))
    if side := fields.get("side"):
        setting = replace(setting, top_on_roll=one_of("side", side, _TOP_ON_ROLL))
    if named := fields.get("offer"):
        offer = one_of("offer", named, _OFFERS)
    return _with_stakes(setting, fields).offering(offer)


def _with_stakes(setting: Setting, fields: Mapping[str, str]) -> Setting:
    if score := fields.get("score"):
        with reading("score"):
            tally = stakes_text.read_tally(score)
            match = None if tally else stakes_text.read_score(score)
            options = frozenset() if match else setting.options
            setting = replace(setting, match=match, tally=tally or (0, 0), options=options)
    if cube := fields.get("cube"):
        with reading("cube"):
            setting = replace(setting, cube=stakes_text.read_cube(cube))
    if limit := fields.get("limit"):
        with reading("limit"):
            setting = replace(setting, cube_limit=stakes_text.read_cube(limit).value)
    if names := fields.get("options", "").replace(",", " ").split():
        known = {str(option): option for option in Option}
        options = frozenset(one_of("options", name, known) for name in names)
        with reading("options"):
            setting = replace(setting, options=options)
    return setting


def write_setting(setting: Setting) -> dict[str, str]:
    """Defaults are left out."""
    position, match, tally = setting.position, setting.match, setting.tally
    fields = {
        "position": str(position),
        "variant": "" if position.rules is STANDARD else position.variant,
        "roll": str(setting.roll or ""),
        "side": "dark" if setting.top_on_roll else "",
        "cube": stakes_text.write_cube(setting.cube) if setting.cube.value > 1 else "",
        "offer": str(setting.offer or ""),
        "limit": "" if setting.cube_limit == USUAL_CUBE_LIMIT else str(setting.cube_limit),
        "score": "{}-{}".format(*tally) if any(tally) else stakes_text.write_score(match),
        "options": " ".join(sorted(setting.options)),
    }
    return {name: value for name, value in fields.items() if value}
