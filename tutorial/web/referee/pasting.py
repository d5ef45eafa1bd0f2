"""Reads what is pasted into the referee: an id, position text, or a link of ours."""

import re
from collections.abc import Mapping
from urllib.parse import parse_qsl, unquote

from tutorial.engine.formats.pasted import find_id
from tutorial.engine.formats.setting_fields import reading
from tutorial.practice.addresses import from_code
from tutorial.web.common.board_links import BoardLink
from tutorial.web.common.tidying import tidied_query

_QUERY = re.compile(r"(?:/referee/\?|\?(?=(?:\S*&)?(?:position|puzzles)=))([^#\s]*)")


def pasted_link(text: str, current: Mapping[str, str]) -> BoardLink:
    """It replaces everything but the side of the board. Position text keeps the game too."""
    fields = _link_fields(text)
    with reading("position"):
        if "position" not in fields and "puzzles" in fields:
            fields = from_code(fields["puzzles"].partition("~")[0]).fields
        elif not fields or "|" not in fields.get("position", "|"):
            # Another site's link may hold the Match ID in a parameter of its own.
            game = {} if fields or find_id(text) else {"variant": current.get("variant", "")}
            fields = game | fields | {"position": text}
    play = {"play": fields["shown"]} if "shown" in fields else {}
    return BoardLink.read({"home": current.get("home", "")} | play | fields)


def _link_fields(text: str) -> dict[str, str]:
    # A link that was never encoded has spaces in its position.
    is_one_link = re.match(r"\s*(?:https?:)?/\S*\?", text) and "|" in text
    text = text.strip().replace(" ", "+") if is_one_link else text
    # A social site may have wrapped it in a link of its own.
    found = _QUERY.search(text) or _QUERY.search(unquote(text))
    return dict(parse_qsl(tidied_query(found[1]), keep_blank_values=True)) if found else {}
