"""From the lifting of a finger to the next painted frame, in a slowed, phone-sized Chromium."""

import shutil
import sys
import tempfile
from collections import defaultdict

from playwright.sync_api import sync_playwright

from tests.benchmarks.visitors import report
from tests.browser import chromium
from tests.browser.learner import Learner
from tests.servers import serving

ROUNDS = 40
SLOWDOWN = 4
ROUND_TRIPS = (0, 150, 400)
#: In milliseconds: how long a learner looks at the board, reads a verdict, and may rest a finger.
LOOKING, READING, RESTING = 700, 1000, 80
#: Times each selector's first appearance. An urgent task posted in an animation frame runs as soon
#: as that frame has been painted, where a timer would wait behind whatever else the page has to do.
STOPWATCH = """selectors => {
    let lifted;
    const options = { once: true, capture: true };
    document.addEventListener("pointerup", event => (lifted = event.timeStamp), options);
    window.laps = Promise.all(selectors.map(selector => new Promise(resolve => {
        new MutationObserver((_, observer) => {
            if (!document.querySelector(selector)) return;
            observer.disconnect();
            const lap = () => resolve(performance.now() - lifted);
            requestAnimationFrame(() => scheduler.postTask(lap, { priority: "user-blocking" }));
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
    })));
}"""
SELECTED = {"baseline: selecting a checker": "[aria-pressed=true]"}
MOVES = "the checker starts to move"


def one_round(learner, times):
    """A miscounted move, in two ways. Then a blocked move, the right play, Done and Continue."""
    page = learner.page

    def tap(target, awaited, pause=LOOKING, rest=0):
        if isinstance(target, int):
            spot = learner.centre(target)
        else:
            box = page.locator(target).bounding_box()
            spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.evaluate(STOPWATCH, list(awaited.values()))
        page.wait_for_timeout(pause)
        if rest:
            with learner.finger_on(target):
                page.wait_for_timeout(rest)
        else:
            page.touchscreen.tap(*spot)
        for name, lap in zip(awaited, page.evaluate("window.laps"), strict=True):
            times[name].append(lap)

    # No die reaches point 23, so the page asks about it only once a finger lands there.
    learner.open("both-dice/do-not-strand", "pt")
    tap(24, SELECTED)
    tap(23, {MOVES: ".hand [data-checker]", "a miscounted move's verdict": "[data-rule]"})
    learner.open("both-dice/do-not-strand", "pt")
    tap(24, SELECTED)
    tap(23, {"the same, if the finger rests": "[data-rule]"}, rest=RESTING)
    learner.open("both-dice/do-not-strand", "pt")
    tap(24, SELECTED)
    tap(18, {MOVES: ".hand [data-checker]", "a blocked move's verdict": "[data-rule=open-point]"})
    for origin, target in ((24, 20), (8, 2)):
        tap(origin, SELECTED)
        tap(target, {MOVES: f".hand [data-checker='{target}']"})
        learner.settle()
    tap("#done", {"Done's verdict": "[data-verdict=right]"})
    tap("#onward", {"Continue shows the next exercise": "[data-roll='5-5']"}, READING)


def main(rounds=ROUNDS):
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(folder) as site,
        sync_playwright() as tools,
    ):
        # A whole Chromium draws its toolbar too, on the cores that the page needs.
        program = shutil.which("chromium-headless-shell") or chromium.find(tools)
        browser = tools.chromium.launch(executable_path=program)
        page = browser.new_page(
            viewport={"width": 360, "height": 560}, has_touch=True, is_mobile=True, base_url=site
        )
        learner, devtools = Learner(page), page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        one_round(learner, defaultdict(list))  # The server loads its lessons.
        for latency in ROUND_TRIPS:
            line = {"latency": latency, "downloadThroughput": -1, "uploadThroughput": -1}
            devtools.send("Network.emulateNetworkConditions", {"offline": False, **line})
            times = defaultdict(list)
            for _ in range(int(rounds)):
                one_round(learner, times)
            print(f"CPU slowed {SLOWDOWN} times, a round trip of {latency} ms, {rounds} rounds")
            for name, laps in times.items():
                report(name, laps)


if __name__ == "__main__":
    main(*sys.argv[1:])
