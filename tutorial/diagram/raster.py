"""A scene as a PNG, and a play as a GIF."""

from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from itertools import pairwise

from PIL import Image

from tutorial.engine import Play

from . import pieces
from .drawing import draw
from .geometry import HEIGHT, RADIUS, WIDTH, Box, between
from .motion import Motion, Pace, tracks
from .painter import paint
from .scene import WORDLESS, Colour, Scene

#: The size that link previews use.
CARD = 1200, 630
_BOARD = Box(0, 0, WIDTH, HEIGHT)
_SPRITE = Box(-RADIUS - 3, -RADIUS - 3, 2 * RADIUS + 6, 2 * RADIUS + 6)
_FRAMES_A_FLIGHT = 8
_FLYING, _LANDED, _AT_REST = 60, 350, 1600  # milliseconds

Frame = tuple[Image.Image, int]


def to_png(scene: Scene, width: int) -> bytes:
    return _encoded(_still(scene, width / WIDTH), "PNG")


def to_card(scene: Scene) -> bytes:
    """The board in the middle of a link preview, with its frame run out to the edges."""
    scale = CARD[1] / (HEIGHT + 8)
    width, height = (pixels / scale for pixels in CARD)
    area = Box((WIDTH - width) / 2, (HEIGHT - height) / 2, width, height)
    return _encoded(paint(draw(scene, WORDLESS), area, scale), "PNG")


def to_gif(start: Scene, play: Play, end: Scene, width: int) -> bytes:
    """`start` at rest, the steps of `play` one by one, and then `end` at rest."""
    scale = width / WIDTH
    first, last = _still(start, scale), _still(end, scale)
    # One palette for all frames is far quicker than one each, and nothing flickers.
    both = Image.new("RGB", (first.width, 2 * first.height))
    both.paste(first)
    both.paste(last, (0, first.height))
    palette = both.quantize(255, Image.Quantize.FASTOCTREE)
    frames = [
        (picture.quantize(palette=palette, dither=Image.Dither.NONE), duration)
        for part in ([(first, _AT_REST)], _steps(start, play, scale), [(last, _AT_REST)])
        for picture, duration in part
    ]
    pictures, durations = zip(*frames, strict=True)
    options = {"append_images": pictures[1:], "duration": durations, "loop": 0, "optimize": False}
    return _encoded(pictures[0], "GIF", save_all=True, **options)


def _steps(start: Scene, play: Play, scale: float) -> Iterator[Frame]:
    sprites = {
        colour: paint([pieces.checker((0, 0), colour)], _SPRITE, scale, clear=True)
        for colour in Colour
    }
    made, dice = Play((), start.position), list(start.roll.dice if start.roll else ())
    for step in play.steps:
        motion = Motion.of(made.result, [step.leg], Pace.DEMO)
        scene = replace(
            start, position=made.result, dice_left=tuple(dice), arrows=(), motion=motion
        )
        yield from _flights(scene, motion, scale, sprites)
        made = made.then(step.origin, step.die)
        dice.remove(step.die)


def _flights(
    scene: Scene, motion: Motion, scale: float, sprites: dict[Colour, Image.Image]
) -> Iterator[Frame]:
    still = [layer for layer in draw(scene, WORDLESS) if layer.classes != "movers"]
    background, moving = paint(still, _BOARD, scale), tracks(motion, scene.layout)
    for legs in zip(*(pairwise(track.path) for track in moving), strict=True):
        for frame in range(1, _FRAMES_A_FLIGHT + 1):
            picture, share = background.copy(), _eased(frame / _FRAMES_A_FLIGHT)
            for track, (start, end) in reversed(list(zip(moving, legs, strict=True))):
                x, y = between(start, end, share)
                sprite = sprites[scene.colour_of(track.mine)]
                corner = round((x + _SPRITE.x) * scale), round((y + _SPRITE.y) * scale)
                picture.paste(sprite, corner, sprite)
            yield picture, _LANDED if frame == _FRAMES_A_FLIGHT else _FLYING


def _eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def _still(scene: Scene, scale: float) -> Image.Image:
    return paint(draw(scene, WORDLESS), _BOARD, scale)


def _encoded(picture: Image.Image, kind: str, **options: object) -> bytes:
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
