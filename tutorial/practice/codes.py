"""What the short codes of all puzzles share. Codes are in addresses and in stored answers."""

from tutorial.engine import Position

KEY_PREFIX = "puzzle:"


def pack_position(position: Position) -> str:
    """The Position ID, in the alphabet that is safe in an address."""
    return position.position_id.replace("+", "-").replace("/", "_")


def unpack_position(code: str) -> str:
    return code.replace("-", "+").replace("_", "/")
