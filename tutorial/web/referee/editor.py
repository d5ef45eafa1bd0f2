"""The referee's set-up board, after the taps in its address."""

from dataclasses import replace
from typing import NamedTuple

from django.http import HttpRequest
from django.utils.safestring import SafeString
from django.utils.translation import gettext, pgettext

from tutorial.diagram import Target
from tutorial.diagram.geometry import THEIR_BAR, THEIR_RESERVE
from tutorial.engine import OFF, NotationError, Position
from tutorial.engine.formats.tokens import check_length
from tutorial.engine.points import point_name
from tutorial.web.common import boards
from tutorial.web.common.board_links import BoardLink, Fields
from tutorial.wording import words
from tutorial.wording.unreadable import unreadable

from .arrangement import Arrangement, NoRoomError, Tool

_THEIR_PLACES = (THEIR_BAR, THEIR_RESERVE)
_MOST_UNDONE = 20


class ToolButton(NamedTuple):
    tool: Tool
    name: str
    #: For a tool that adds checkers: their colour, and how many are in play.
    colour: str = ""
    tally: str = ""


class Editor:
    def __init__(self, request: HttpRequest, link: BoardLink) -> None:
        """With `edit`, `steps` holds the taps since the position in the address."""
        chosen = request.GET.get("edit")
        self.tool = next((tool for tool in Tool if tool == chosen), Tool.MOVE)
        self.refusal = self.news = ""
        #: The positions that Undo goes back to, as text, the oldest first.
        self.before = _earlier_positions(request.GET.get("before", ""), link.setting.position)
        position = self._tapped(link.setting.position, link.steps if chosen else "")
        self.link = BoardLink(replace(link.setting, position=position), link.home_left)

    def _tapped(self, position: Position, taps: str) -> Position:
        places = boards.places_of(position)
        known = {name(place): place for place in places for name in (str, point_name)}
        known |= {str(place): place for place in _THEIR_PLACES if -place in places}
        board = Arrangement(position)
        try:
            check_length(taps)
            for tap in taps.split():
                was = board.position
                match [known.get(name) for name in tap.split("/")]:
                    case [int(place)]:
                        board.tap(place, self.tool)
                    case [int(origin), int(place)]:
                        board.move(origin, place)
                    case _:
                        continue
                if board.position != was:
                    self.before = [*self.before, str(was)][-_MOST_UNDONE:]
                self.news = f"{_label(board.position, place)}."
        except NoRoomError as error:
            self.refusal = str(error)
        except NotationError as error:
            self.refusal = unreadable(error)
        return board.position

    @property
    def history(self) -> Fields:
        return _history(self.before)

    @property
    def fields(self) -> Fields:
        return self.link.fields | self.history | {"edit": self.tool}

    @property
    def address(self) -> str:
        return self.link.address("referee", edit=self.tool, **self.history)

    def _with(self, position: Position) -> BoardLink:
        return replace(self.link, setting=replace(self.link.setting, position=position))

    @property
    def undo_fields(self) -> Fields:
        """With nothing to undo, these change nothing."""
        if not self.before:
            return self.fields
        earlier = Position.parse(self.before[-1], self.link.setting.position.variant)
        return self._with(earlier).fields | _history(self.before[:-1]) | {"edit": self.tool}

    @property
    def emptied(self) -> str:
        position = self.link.setting.position
        history = _history([*self.before, str(position)][-_MOST_UNDONE:])
        empty = self._with(Position.of({}, {}, position.variant))
        return empty.address("referee", edit=Tool.MINE, **history)

    @property
    def board(self) -> SafeString:
        position, is_moving = self.link.setting.position, self.tool is Tool.MOVE
        places = [place for place in boards.places_of(position) if is_moving or place != OFF]
        places += [place for place in _THEIR_PLACES if position.theirs[-place]]
        occupied = [p for p in places if position.mine[abs(p)] or position.theirs[abs(p)]]
        controls = {
            place: Target(
                _label(position, place), is_moving and place in occupied, reach=frozenset(places)
            )
            for place in places
        }
        return boards.tappable(self.link.scene, controls)

    @property
    def advice(self) -> str:
        if self.tool is Tool.MOVE:
            return gettext("Set your position up: tap any checker, and then where it goes.")
        if self.tool is Tool.REMOVE:
            return gettext("Tap a checker to remove it. It then counts as borne off.")
        return gettext("Each tap adds one checker. Those you leave out count as borne off.")

    @property
    def tools(self) -> list[ToolButton]:
        position, colour = self.link.setting.position, self.link.view.colour
        names = {"light": pgettext("checkers", "Light"), "dark": pgettext("checkers", "Dark")}
        # Translators: how many of a side's checkers are in play.
        tally = gettext("%(count)s of 15")
        mine, theirs = (tally % {"count": sum(side)} for side in (position.mine, position.theirs))
        return [
            ToolButton(Tool.MOVE, pgettext("tool", "Move")),
            ToolButton(Tool.MINE, names[colour], colour, mine),
            ToolButton(Tool.THEIRS, names[colour.other], colour.other, theirs),
            ToolButton(Tool.REMOVE, pgettext("tool", "Remove")),
        ]


def _history(positions: list[str]) -> Fields:
    return {"before": "~".join(positions)} if positions else {}


def _earlier_positions(text: str, now: Position) -> list[str]:
    """A history that has been damaged is dropped, and the board stays."""
    try:
        texts = text.split("~")[-_MOST_UNDONE:] if text else []
        return [str(Position.parse(each, now.variant)) for each in texts]
    except NotationError:
        return []


def _label(position: Position, place: int) -> str:
    if place not in _THEIR_PLACES:
        return words.place(position, place)
    bar, reserve = gettext("Your opponent’s end of the bar"), gettext("Your opponent’s reserve")
    return f"{bar if place == THEIR_BAR else reserve}: {words.opposing(position.theirs[-place])}"
