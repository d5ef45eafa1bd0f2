"""A table as plain JSON values. Stored games hold these, so every format must stay readable."""

from dataclasses import asdict
from typing import Any

from tutorial.engine import (
    Action,
    Bonus,
    Cube,
    Game,
    GameRecord,
    Match,
    Option,
    Outcome,
    Position,
    Roll,
    Rule,
    Side,
    Stakes,
    Step,
)
from tutorial.engine.events import Cubed, Replied, Resigned, Threw
from tutorial.engine.formats.event_text import read_event, write_event
from tutorial.engine.game import Resignation
from tutorial.engine.stakes import Offer, Result

from .events import First, News, Played
from .notebook import Notebook, Refusal
from .table import Opponent, Table

FORMAT = 2

Json = dict[str, Any]


def dump(table: Table) -> Json:
    return {
        "format": FORMAT,
        "opponent": table.opponent,
        **_dump_game(table.game),
        "recent": [_dump_news(each) for each in table.recent],
        "records": [dump_record(each) for each in table.records],
        "names": table.names,
        "damaged_line": table.damaged_line,
        **({"has_stand_in": True} if table.has_stand_in else {}),
        **dump_notebook(table.notebook),
    }


def load(state: Json) -> Table:
    """Raises ValueError for the format of a later release."""
    if state["format"] > FORMAT:
        raise ValueError(f"saved game {state['format']} needs a later version of Tavola")
    while state["format"] < FORMAT:
        state = _MIGRATIONS[state["format"]](state)
    game = _load_game(state)
    return Table(
        game,
        Opponent(state["opponent"]),
        tuple(_load_news(each, game.position.variant) for each in state["recent"]),
        load_notebook(state),
        tuple(map(load_record, state["records"])),
        (state["names"][0], state["names"][1]),
        state["damaged_line"],
        state.get("has_stand_in", False),
    )


def _from_format_1(state: Json) -> Json:
    """It kept no moves, so the record begins where the game stood."""
    state = state | {"resignation": None}
    return state | {
        "format": 2,
        "records": [{"start": state, "events": []}],
        "names": ["", ""],
        "damaged_line": None,
        # It counted as met what was still on the screen.
        "met": [each for each in state["met"] if each not in state["fresh"]],
        "tripped_in": 0,
        "refusals": [],
    }


#: Each takes a state of that format to the next.
_MIGRATIONS = {1: _from_format_1}


def dump_record(record: GameRecord) -> Json:
    return {"start": _dump_game(record.start), "events": list(map(write_event, record.events))}


def load_record(state: Json) -> GameRecord:
    start = _load_game(state["start"])
    variant = start.position.variant
    return GameRecord(start, tuple(read_event(each, variant) for each in state["events"]))


def dump_notebook(notebook: Notebook) -> Json:
    return {
        "met": sorted(notebook.met),
        "tripped": sorted(notebook.tripped),
        "tripped_in": notebook.tripped_in,
        "refusals": notebook.refusals,
    }


def load_notebook(state: Json) -> Notebook:
    """An empty state is a new notebook."""
    return Notebook(
        frozenset(map(First, state.get("met", ()))),
        frozenset(map(Rule, state.get("tripped", ()))),
        state.get("tripped_in", 0),
        tuple(Refusal(*each) for each in state.get("refusals", ())),
    )


def _dump_game(game: Game) -> Json:
    return {
        "rotation": game.rotation,
        "position": str(game.position),
        "roll": game.roll and str(game.roll),
        "bonus": game.bonus,
        "outcome": game.outcome,
        "stakes": asdict(game.stakes) | {"options": sorted(game.stakes.options)},
        "resignation": game.resignation,
    }


def _load_game(state: Json) -> Game:
    outcome, resignation = state["outcome"], state["resignation"]
    return Game(
        Position.parse(state["position"], state["rotation"][0]),
        _load_stakes(state["stakes"]),
        tuple(state["rotation"]),
        state["roll"] and Roll.parse(state["roll"]),
        state["bonus"] and Bonus(state["bonus"]),
        outcome and Outcome(_side(outcome[0]), outcome[1], Rule(outcome[2])),
        resignation and Resignation(Side(resignation[0]), resignation[1]),
    )


def _side(name: str | None) -> Side | None:
    return Side(name) if name else None


def _load_stakes(stakes: Json) -> Stakes:
    match, offer, result = stakes["match"], stakes["offer"], stakes["result"]
    return Stakes(
        Cube(stakes["cube"]["value"], _side(stakes["cube"]["owner"])),
        match and Match(**match),
        frozenset(map(Option, stakes["options"])),
        _side(stakes["on_turn"]),
        stakes["rolled"],
        stakes["turns_played"],
        offer and Offer(Side(offer[0]), Action(offer[1])),
        result and Result(Side(result[0]), result[1]),
        stakes["has_cube"],
    )


def _dump_news(event: News) -> Json:
    if not isinstance(event, Played):
        return asdict(event)
    return vars(event) | {"start": str(event.start), "roll": str(event.roll)}


def _load_news(event: Json, variant: str) -> News:
    if "points" in event:
        return Resigned(Side(event["side"]), event["points"])
    if "accepts" in event:
        return Replied(Side(event["side"]), event["accepts"])
    if "action" in event:
        return Cubed(Side(event["side"]), Action(event["action"]))
    if "steps" not in event:
        return Threw(**event)
    return Played(
        Side(event["side"]),
        Position.parse(event["start"], variant),
        Roll.parse(event["roll"]),
        tuple(Step(*step) for step in event["steps"]),
        event["was_named"],
    )
