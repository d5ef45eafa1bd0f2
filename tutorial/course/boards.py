"""Reads the keys that diagrams and exercises share: what is on the board and how it is shown."""

from dataclasses import replace

from tutorial.diagram import Arrow, Numbers
from tutorial.engine import STANDARD, Position, Roll, hitting_rolls, read_play

from .model import Figure, View
from .stakes import read_stakes
from .tables import TomlTable

_HOME_LEFT = {"either": None, "left": True, "right": False}


def read_board(table: TomlTable) -> tuple[Position, Roll | None, View]:
    text = table.need("position", str)
    variant = table.get("variant", STANDARD.name)
    position = Position.start(variant) if text == "start" else Position.parse(text, variant)
    roll = Roll.parse(table.need("roll", str)) if "roll" in table else None
    opening = None
    if "opening" in table:
        mine, theirs = table.numbers("opening")
        is_my_roll = mine > theirs and not position.rules.fresh_first_roll
        opening, roll = (mine, theirs), Roll(mine, theirs) if is_my_roll else None
    home = table.get("home", "either")
    if home not in _HOME_LEFT:
        raise ValueError("`home` must be left or right")
    stakes = None
    if "stakes" in table:
        stakes = read_stakes(table.table("stakes"), roll is not None)
        stakes = replace(stakes, has_cube=position.rules.has_cube)
    asks_for_trays, trays = "trays" in table, table.get("trays", True)
    view = View(
        numbers=Numbers(table.get("numbers", "mine")),
        home_left=_HOME_LEFT[home],
        focus=table.numbers("focus"),
        arrows=tuple(Arrow(*leg) for leg in read_play(table.get("arrows", "")))
        + tuple(Arrow(*leg, refused=True) for leg in read_play(table.get("refused", ""))),
        opening=opening,
        trays=trays,
        rails=asks_for_trays and trays,
        guided=table.get("guided", False),
        stakes=stakes,
        cube=not table.get("hide_cube", False),
    )
    return position, roll, view


def read_figure(table: TomlTable) -> Figure:
    position, roll, view = read_board(table)
    rolls = hitting_rolls(position) if table.get("shots", False) else None
    figure = Figure(position, roll, view, table.prose("caption"), rolls)
    table.finish()
    return figure
