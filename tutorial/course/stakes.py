"""Reads the `stakes` and `chouette` tables of a course file."""

from dataclasses import replace

from tutorial.engine import Action, Chouette, ChouetteGame, Cube, Match, Option, Side, Stakes

from .tables import TomlTable

#: Far enough into a game for no rule about its first turns to apply.
_MID_GAME = 10


def read_stakes(table: TomlTable, rolled: bool) -> Stakes:
    owner = Side(table.need("owner", str)) if "owner" in table else None
    stakes = Stakes(
        Cube(table.get("cube", 1), owner),
        _match(table) if "match" in table else None,
        frozenset(map(Option, table.words("options"))),
    )
    for _ in range(table.get("ties", 0)):
        stakes = stakes.opening_throw(1, 1)
    if (turn := table.get("turn", "mine")) != "nobody":
        played = table.get("turns", _MID_GAME)
        stakes = replace(stakes, on_turn=Side(turn), rolled=rolled, turns_played=played)
    for entry in table.words("actions"):
        side, _, action = entry.partition(" ")
        stakes = stakes.act(Side(side), Action(action))
    table.finish()
    return stakes


def _match(table: TomlTable) -> Match:
    mine, theirs = table.numbers("score")
    flags = table.get("crawford", False), table.get("holland", False)
    return Match(table.need("match", int), mine, theirs, *flags)


def read_chouette(table: TomlTable) -> ChouetteGame:
    """Players A, B, C and D, in that order unless `throws` ranks them."""
    throws = table.numbers("throws") or (4, 3, 2, 1)
    game = Chouette.ranked(dict(zip("ABCD", throws, strict=True))).game()
    if table.get("doubles", False):
        game = game.box_doubles(table.words("passers"))
    table.finish()
    return game
