"""The board of a game, from one player's side, with a turn that has been played drawn on it."""

from collections.abc import Sequence
from dataclasses import replace

from tutorial.course import View
from tutorial.diagram import Arrow, Colour, Motion, Pace, Scene, Trail
from tutorial.engine import Side, Stakes
from tutorial.play.events import Played

from . import story
from .names import Names


def view_of(stakes: Stakes, viewer: Side, names: Names, has_dots: bool = False) -> View:
    """`stakes` are as the table keeps them."""
    return View(
        stakes=stakes if viewer is Side.MINE else stakes.flipped(),
        colour=Colour.LIGHT if viewer is Side.MINE else Colour.DARK,
        names=names.on_the_board(viewer),
        guided=has_dots,
    )


def with_their_arrows(scene: Scene, plays: Sequence[Played]) -> Scene:
    if not plays:
        return scene
    legs = [leg for event in plays for leg in story.legs_from_across(event)]
    arrows = tuple(Arrow(*leg, mine=False) for leg in legs)
    return replace(scene, arrows=arrows, arrows_from=plays[0].start.flipped())


def with_their_turn(scene: Scene, plays: Sequence[Played], moving: int) -> Scene:
    """Their arrows and their dice. The last `moving` of the plays are shown in slow motion."""
    scene = replace(with_their_arrows(scene, plays), roll=plays[-1].roll, on_roll=Side.THEIRS)
    if not moving:
        return scene
    legs = [leg for event in plays[-moving:] for leg in story.legs_from_across(event)]
    before = plays[-moving].start.flipped()
    return replace(scene, motion=Motion.of(before, legs, Pace.FOLLOW, mine=False))


def with_own_turn(scene: Scene, event: Played, is_moving: bool) -> Scene:
    legs = event.play.legs
    motion = Motion.of(event.start, legs, Pace.FOLLOW) if is_moving else None
    return replace(scene, roll=event.roll, trail=Trail(event.start, legs), motion=motion)
