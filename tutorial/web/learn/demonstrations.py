"""Presents one step of a demonstration: its board, its words, and the way to the other steps."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext

from tutorial.course import Demonstration
from tutorial.course.model import Frame, Move
from tutorial.diagram import Arrow, Flight, Motion, Pace, Scene
from tutorial.engine import BAR, Side
from tutorial.engine.caching import cached_property
from tutorial.engine.evidence import cube_evidence
from tutorial.web.common import scenes
from tutorial.wording import evidence_words, headlines, phrases, words


def scene_of(frame: Frame, home_left: bool) -> Scene:
    turn = None if frame.view.opening else frame.turn
    scene = frame.view.scene(frame.position, turn.roll if turn else None, home_left)
    # Dice that have just been rolled are shown whole, so that they can be read.
    dice_left = turn.dice if turn and not frame.has_new_dice else None
    scene = replace(scene, on_roll=frame.side, dice_left=dice_left, route=frame.route)
    if frame.refusal:
        return scenes.with_refusal(scene, frame.refusal)
    if frame.cube_fault:
        return replace(scene, evidence=cube_evidence(frame.cube_fault, scene.roll))
    if not frame.moves:
        return scene
    flights = tuple(flight for move in frame.moves for flight in _flights(move))
    if frame.is_hurried:
        return replace(scene, motion=Motion(frame.start, flights, Pace.HURRY))
    arrows = tuple(Arrow(*move.leg, mine=move.side is Side.MINE) for move in frame.moves)
    motion = Motion(frame.start, flights, Pace.TEACH)
    return replace(scene, motion=motion, arrows=arrows, arrows_from=frame.start)


def _flights(move: Move) -> list[Flight]:
    is_mine = move.side is Side.MINE
    hit = [Flight(move.leg.target, BAR, not is_mine)] if move.hits else []
    return [Flight(*move.leg, is_mine), *hit]


def in_words(frame: Frame) -> str:
    """What the board adds to the caption, for someone who does not see it."""
    if frame.is_hurried:
        return gettext("The game goes on, at speed.")
    parts = []
    if frame.has_new_dice and frame.turn:
        is_mine = frame.side is Side.MINE
        parts.append(words.dice_on_the_board(frame.turn.roll, frame.position.rules, is_mine))
    for side, moves in groupby(frame.moves, key=lambda move: move.side):
        theirs = gettext("Your opponent moved %(move)s.")
        pattern = phrases.MOVED if side is Side.MINE else theirs
        parts.append(pattern % {"move": words.moves(move.leg for move in moves)})
    if frame.refusal and (scene := scene_of(frame, home_left=False)).evidence:
        parts.append(evidence_words.in_words(scene.evidence, scene.position))
    return words.sentences(*parts)


def headline(frame: Frame) -> str:
    """Above the caption of a step that is not allowed."""
    if frame.refusal and frame.refusal.fault:
        return headlines.of_fault(frame.refusal.fault)
    return gettext("Not allowed") if frame.cube_fault else ""


@dataclass
class Showing:
    """A demonstration, open at one step."""

    demo: Demonstration
    home_left: bool
    #: From 1. Anything else gives the nearest step that there is.
    step: int = 1
    #: What else goes into its addresses.
    identity: Mapping[str, str] = field(default_factory=dict)
    #: For one of several on a page.
    is_embedded: bool = False

    @classmethod
    def step_in(cls, fields: Mapping[str, str]) -> int:
        text = fields.get("step", "")[:9]
        return int(text) if text.isdecimal() else 1

    def __post_init__(self) -> None:
        self.total = len(self.demo.frames)
        self.step = min(max(self.step, 1), self.total)
        self.frame = self.demo.frames[self.step - 1]
        self.is_last = self.step == self.total

    @cached_property
    def scene(self) -> Scene:
        return scene_of(self.frame, self.home_left)

    @property
    def headline(self) -> str:
        return headline(self.frame)

    @property
    def in_words(self) -> str:
        return in_words(self.frame)

    @property
    def state(self) -> str:
        return urlencode({"step": self.step}) if self.step > 1 else ""

    def _address(self, step: int) -> str:
        query = {**self.identity, **({"step": str(step)} if step > 1 else {})}
        return reverse("exercise", args=[self.demo.lesson, self.demo.id], query=query)

    @property
    def address(self) -> str:
        return self._address(self.step)

    @property
    def back(self) -> str:
        return self._address(self.step - 1) if self.step > 1 else ""

    @property
    def onward(self) -> str:
        """The next step or, after the last, the first again."""
        return self._address(1 if self.is_last else self.step + 1)

    def _picture(self, step: int) -> str:
        side = {"home": "left" if self.home_left else "right"}
        return reverse(
            "demonstration-step", args=[self.demo.lesson, self.demo.id, step], query=side
        )

    @property
    def picture(self) -> str:
        return self._picture(self.step)

    @property
    def all_steps(self) -> list[tuple[Frame, str, str, str]]:
        """Each with its headline, its words and the address of its picture."""
        frames = enumerate(self.demo.frames, 1)
        return [(each, headline(each), in_words(each), self._picture(n)) for n, each in frames]
