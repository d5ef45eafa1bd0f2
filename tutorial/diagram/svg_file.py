"""A scene as an SVG file that needs no style sheet and holds no words."""

from .drawing import draw
from .geometry import HEIGHT, WIDTH, height_for
from .markup import attributes, definitions, markup
from .palette import GRADIENTS, looks
from .scene import WORDLESS, Scene


def to_svg_file(scene: Scene, width: int) -> bytes:
    root = attributes(
        {
            "xmlns": "http://www.w3.org/2000/svg",
            "viewBox": f"0 0 {WIDTH} {HEIGHT}",
            "width": width,
            "height": height_for(width),
            "font-family": "system-ui, sans-serif",
            "stroke-linecap": "round",
            "stroke-linejoin": "round",
            "data-position": scene.trail.start if scene.trail else scene.position,
            "data-variant": scene.position.variant,
            "data-roll": scene.roll,
        }
    )
    picture = "".join(markup(shape, _by_attributes) for shape in draw(scene, WORDLESS))
    return f"<svg {root}>{definitions(_by_attributes)}{picture}</svg>".encode()


def _by_attributes(classes: str, around: str) -> str:
    """Attributes rather than a `<style>`, which the site's security policy would block."""
    found = looks(classes, around)
    if not found.fill and not found.stroke:
        return ""
    values: dict[str, object] = {
        "fill": "none",
        "opacity": found.opacity if found.opacity < 1 else None,
    }
    for name, colour in (("fill", found.fill), ("stroke", found.stroke)):
        if colour in GRADIENTS:
            values[name] = f"url(#{colour})"
        elif colour:
            # Few programs but browsers read a colour with eight digits.
            values[name] = colour[:7]
            values[f"{name}-opacity"] = round(int(colour[7:], 16) / 255, 2) if colour[7:] else None
    if found.stroke:
        values["stroke-width"] = found.width
        values["stroke-dasharray"] = found.dashes and "{} {}".format(*found.dashes)
    if found.anchor != "start":
        weight = "bold" if found.bold else None
        values |= {"font-size": found.size, "font-weight": weight, "text-anchor": found.anchor}
    return f" {attributes(values)}"
