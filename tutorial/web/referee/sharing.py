"""The links, ids and snippets that pass a referee's link on."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from django.http import HttpRequest
from django.utils.translation import gettext

from tutorial.engine.setting import Detail
from tutorial.web.common.board_links import BoardLink
from tutorial.web.common.passing_on import for_other_devices, frame_around, in_any_language
from tutorial.wording import words


class Copy(NamedTuple):
    id: str
    label: str
    text: str
    #: What the text has no room for.
    leaves_out: str = ""


class Offers(NamedTuple):
    copies: list[Copy]
    #: For a position that makes a puzzle.
    teaching: list[Copy]
    pictures: list[tuple[str, str]]
    projector: str


def offers(request: HttpRequest, link: BoardLink) -> Offers:
    setting, absolute = link.setting, partial(for_other_devices, request)
    copies = [Copy("link", gettext("Link"), absolute(in_any_language(link.address("referee"))))]
    if setting.has_ids:
        copies.append(Copy("xgid", "XGID", setting.xgid, details(setting.not_in_xgid)))
        name, left_out = gettext("GNU Backgammon ID"), details(setting.not_in_gnubg_id)
        copies.append(Copy("gnubg-id", name, setting.gnubg_id, left_out))
    else:
        copies.append(Copy("position-text", gettext("Position as text"), str(setting.position)))
    kinds = ["svg", "png", "gif"] if link.play else ["svg", "png"]
    pictures = [(kind.upper(), link.address(f"diagram-{kind}")) for kind in kinds]
    return Offers(copies, _teaching(request, link), pictures, link.address("projector"))


def details(some: Collection[Detail]) -> str:
    """Parts of an id, as a list in words."""
    if not some:
        return ""
    # Translators: these complete "This ID leaves out …" and "The referee could not keep …".
    names = {
        Detail.OFFER: gettext("the offer of the cube"),
        Detail.RESIGNATION: gettext("the offer to resign"),
        Detail.GAME_OVER: gettext("the fact that the game has ended"),
        Detail.CUBE_OWNER: gettext("the owner of a cube on 1"),
        Detail.CUBE_LIMIT: gettext("the limit on the cube"),
        Detail.CRAWFORD: gettext("the mark of a Crawford game"),
        Detail.SCORE: gettext("the whole score"),
        Detail.BEAVERS: gettext("the beaver option"),
        Detail.OTHER_OPTIONS: gettext("the rarer options of money play"),
    }
    return words.listed(name for detail, name in names.items() if detail in some)


def _teaching(request: HttpRequest, link: BoardLink) -> list[Copy]:
    if link.turn is None or link.setting.position.outcome:
        return []
    puzzle, absolute = BoardLink(link.setting), partial(for_other_devices, request)
    snippet = frame_around(absolute(puzzle.address("embed")))
    address = in_any_language(puzzle.address("puzzle"))
    return [
        Copy("puzzle-link", gettext("As a puzzle: find a legal play"), absolute(address)),
        Copy("snippet", gettext("The puzzle on your own site"), snippet),
    ]
