from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from tutorial.engine import VARIANTS


def image(client, kind, **fields):
    response = client.get(f"/diagram.{kind}", fields)
    assert response["Content-Type"] == f"image/{kind}"
    assert "public" in response["Cache-Control"]
    return Image.open(BytesIO(response.content))


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_game_is_drawn_with_digits_and_no_words(client, variant):
    fields = {"variant": variant, "roll": "6-5", "score": "4-2-5-crawford", "width": 180}
    root = ElementTree.fromstring(client.get("/diagram.svg", fields).content)
    assert set("".join(root.itertext())) <= set("0123456789 /")
    assert (root.get("width"), root.get("data-variant")) == ("180", variant)
    assert image(client, "png", **fields).size == (180, 158)


@pytest.mark.parametrize("width", [608, 664])
def test_widths_at_which_an_empty_label_falls_between_two_pixels(client, width):
    assert image(client, "png", roll="4-4", cube=64, width=width).width == width


def test_edges_are_smooth(client):
    """Without smoothing, a board would have only the dozen colours of its palette."""
    assert len(image(client, "png", width=360).getcolors(10**6)) > 300


def test_a_large_picture_has_no_seams_between_its_bands(client):
    small, large = (image(client, "png", width=width) for width in (360, 1440))
    between_the_hinges = (172, 90, 177, 226)
    crops = (each.crop(between_the_hinges) for each in (large.reduce(4), small))
    # Two sizes round a gradient differently.
    assert ImageChops.difference(*crops).convert("L").getextrema()[1] <= 1


def test_a_card_has_the_size_of_a_link_preview(client):
    assert image(client, "png", card=1).size == (1200, 630)


def test_an_animation_ends_on_the_play_s_result(client):
    gif = image(client, "gif", position="8 | 5", roll="3-1", play="8/5*/4", width=360)
    assert gif.n_frames > 20
    gif.seek(gif.n_frames - 1)
    on_4, on_8, on_the_bar = (
        gif.convert("L").getpixel(spot) for spot in [(258, 257), (128, 262), (189, 192)]
    )
    assert on_4 > 210 > 160 > on_8 > 60 > on_the_bar


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("png?width=2401", "100 to 2400"),
        ("svg?width=0", "100 to 2400"),
        ("gif?width=801", "100 to 800"),
        ("png?width=²", "100 to 2400"),
        ("svg?position=<b>", "position: “<b>” is not a backgammon position."),
        ("gif?play=8/5", "roll: The parameter “roll” is missing."),
    ],
)
def test_bad_input_is_refused_with_its_cause(client, address, cause):
    response = client.get(f"/diagram.{address}")
    assert (response.status_code, response["Content-Type"]) == (400, "text/plain; charset=utf-8")
    assert cause in response.text
