"""Reads what is pasted into the referee: an id, position text, or a link of ours."""

import re
from collections.abc import Mapping
from urllib.parse import parse_qsl

from tutorial.engine.formats.pasted import find_id
from tutorial.engine.formats.setting_fields import reading
from tutorial.practice.addresses import from_code
from tutorial.web.common.board_links import Case
from tutorial.web.common.tidying import tidied_query

_QUERY = re.compile(r"\?((?:\S*&)?(?:position|puzzles)=[^#\s]*)")


def pasted_case(text: str, table: Mapping[str, str]) -> Case:
    """It replaces the whole table but the side of the board. Position text keeps the game too."""
    fields = _link_fields(text)
    with reading("position"):
        if "position" not in fields and "puzzles" in fields:
            fields = from_code(fields["puzzles"].partition("~")[0]).fields
        elif "|" not in fields.get("position", ""):
            # Another site's link may hold the Match ID in a parameter of its own.
            game = {} if fields or find_id(text) else {"variant": table.get("variant", "")}
            fields = game | fields | {"position": text}
    play = {"play": fields["shown"]} if "shown" in fields else {}
    return Case.read({"home": table.get("home", "")} | play | fields)


def _link_fields(text: str) -> dict[str, str]:
    # A link that was never encoded has spaces in its position.
    is_one_link = re.match(r"\s*(?:https?:)?/\S*\?", text) and "|" in text
    found = _QUERY.search(text.strip().replace(" ", "+") if is_one_link else text)
    return dict(parse_qsl(tidied_query(found[1]), keep_blank_values=True)) if found else {}
