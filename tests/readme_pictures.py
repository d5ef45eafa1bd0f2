"""Remakes the README's animation and screenshots, by using the real site on a phone."""

import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.learner import Learner
from tests.servers import serving

DOCS = Path(__file__).parent.parent / "docs"
PHONE = {"width": 390, "height": 780}
#: Pixels of the picture to each of the page. The README shows them smaller, so they stay sharp.
SCALE = 4 / 3
#: In pixels of the picture.
BEZEL, CORNER, GAP = 8, 30, 24
BEZEL_COLOUR = "#4a3c30"
#: In milliseconds: one frame of a movement, and the finger's rest on what it taps.
FRAME, PRESS = 60, 180
GLIDE_FRAMES = 3
#: The last place in the GIF's palette.
TRANSPARENT = 255
FINGER = """([x, y, isDown]) => {
    const finger = (window.finger ??= document.createElement("div"));
    document.documentElement.append(finger);
    finger.style.cssText = `
        position: fixed; z-index: 1000; pointer-events: none; left: ${x}px; top: ${y}px;
        width: 40px; height: 40px; border-radius: 50%; transform: translate(-50%, -50%);
        background: rgb(255 190 0 / ${isDown ? 80 : 40}%); border: 3px solid white;
        box-shadow: 0 0 0 2px #2a2018, 0 0 0 ${isDown ? 10 : 0}px rgb(255 190 0 / 50%)`;
}"""
#: Winds every animation on by some milliseconds, and tells whether any was under way.
WIND = """time => {
    const endOf = animation => animation.effect.getComputedTiming().endTime;
    const unfinished = document.getAnimations().filter(
        each => each.currentTime < endOf(each) && endOf(each) < Infinity);
    for (const each of unfinished) each.currentTime += time;
    return unfinished.length > 0;
}"""


def photograph(page):
    """The screen in a phone's outline, on nothing, to suit a light page or a dark one."""
    screen = Image.open(BytesIO(page.screenshot()))
    phone = Image.new("RGBA", (screen.width + 2 * BEZEL, screen.height + 2 * BEZEL))
    phone.paste(BEZEL_COLOUR, mask=rounded(phone.size, CORNER + BEZEL))
    phone.paste(screen, (BEZEL, BEZEL), rounded(screen.size, CORNER))
    return phone


def rounded(size, radius):
    mask = Image.new("1", size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), radius, fill=1)
    return mask


class Film:
    """A learner's taps, frame by frame."""

    def __init__(self, learner):
        self.learner, self.page = learner, learner.page
        self.frames, self.durations = [], []
        self.finger = PHONE["width"] / 2, PHONE["height"] / 2
        # With the page's clock stopped and wound by hand, a slow machine makes the same film.
        devtools = self.page.context.new_cdp_session(self.page)
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})

    def hold(self, duration):
        self.frames.append(photograph(self.page))
        self.durations.append(duration)

    def tap(self, target):
        """Taps a point of the board or a button, and films what that sets moving."""
        if isinstance(target, int):
            x, y = self.learner.centre(target)
        else:
            box = self.learner.button(target).bounding_box()
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        from_x, from_y = self.finger
        if (x, y) != self.finger:
            for frame in range(1, GLIDE_FRAMES + 1):
                left = (1 - frame / GLIDE_FRAMES) ** 2
                self.page.evaluate(
                    FINGER, [x + (from_x - x) * left, y + (from_y - y) * left, False]
                )
                self.hold(FRAME)
        self.finger = x, y
        self.page.evaluate(FINGER, [x, y, True])
        self.hold(PRESS)
        self.page.evaluate("finger.remove()")
        self.page.touchscreen.tap(x, y)
        self.learner.settle()
        # Twice as fast as life, which leaves more of a short film for reading.
        while self.page.evaluate(WIND, 2 * FRAME):
            self.hold(FRAME)

    def save(self, path):
        # With one palette and no dithering, a frame need only hold what has changed.
        samples = side_by_side([frame.reduce(2) for frame in self.frames]).convert("RGB")
        palette = samples.quantize(TRANSPARENT, Image.Quantize.MAXCOVERAGE, kmeans=2)
        frames = []
        for frame in self.frames:
            indexed = frame.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE)
            indexed.paste(TRANSPARENT, mask=frame.getchannel("A").point(lambda alpha: 255 - alpha))
            frames.append(indexed)
        frames[0].save(
            path,
            save_all=True,
            append_images=frames[1:],
            duration=self.durations,
            loop=0,
            transparency=TRANSPARENT,
            disposal=1,
        )


def side_by_side(pictures):
    width, height = pictures[0].size
    row = Image.new("RGBA", (len(pictures) * (width + GAP) - GAP, height))
    for number, picture in enumerate(pictures):
        row.paste(picture, (number * (width + GAP), 0))
    return row


def a_mistake_put_right(learner):
    learner.open("blocked-points/one-open-stop")
    learner.page.evaluate(WIND, 10_000)
    film = Film(learner)
    film.hold(1000)
    film.tap(24)
    film.tap(19)
    learner.sees_verdict("illegal", "open-point")
    film.hold(2000)
    film.tap("Show me why")
    film.hold(1200)
    while learner.button("Next step").count():
        film.tap("Next step")
        film.hold(1000)
    for target in ("Try again", 24, 20, 20, 15, "Done"):
        film.tap(target)
    learner.sees_verdict("right")
    film.hold(1700)
    return film


def three_languages(learner):
    page = learner.page
    page.emulate_media(reduced_motion="reduce")
    page.goto("/pt/")
    yield photograph(page)
    page.goto("/it/learn/")
    page.locator(".part").first.evaluate("part => scrollBy(0, part.getBoundingClientRect().y - 10)")
    yield photograph(page)
    page.emulate_media(color_scheme="dark")
    learner.open("bearing-off/home-then-off")
    learner.tap(4, 0)
    learner.sees_verdict("illegal", "bear-off-ready")
    yield photograph(page)


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(folder) as site,
        sync_playwright() as tools,
    ):
        browser = tools.chromium.launch(executable_path=chromium.find(tools))

        def newcomer():
            phone = {"has_touch": True, "is_mobile": True, "device_scale_factor": SCALE}
            return Learner(browser.new_page(viewport=PHONE, base_url=site, **phone))

        side_by_side(list(three_languages(newcomer()))).save(DOCS / "phones.png", optimize=True)
        a_mistake_put_right(newcomer()).save(DOCS / "mistake.gif")


if __name__ == "__main__":
    main()
