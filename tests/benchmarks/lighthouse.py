"""Lighthouse's mobile scores, the median of five runs. It needs Node.js 20 or later."""

import json
import os
import statistics
import subprocess
import tempfile

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.servers import environment, serving
from tutorial.folders import SITE

RUNS, TRIES = 5, 6
PAGES = {
    "baseline: one line of text": "/one-line/",
    "home": "/pt/",
    "an exercise": "/pt/learn/both-dice/do-not-strand/",
    "the longest lesson": "/pt/learn/entering/",
    "the rules": "/pt/rules/",
}


def audit(address, browser):
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    flags = (
        "--headless --disable-background-networking --disable-component-update"
        + " --no-sandbox" * is_root
    )
    options = ["--quiet", "--output=json", "--no-enable-error-reporting", f"--chrome-flags={flags}"]
    command = ["npx", "--yes", "lighthouse@12.8.2", address, *options]
    env = os.environ | {"CHROME_PATH": str(browser)}
    for _ in range(TRIES):
        run = subprocess.run(command, env=env, capture_output=True, text=True)
        # Now and then it fails to record its trace, and asks to be run again.
        if "NO_NAVSTART" not in run.stderr:
            break
    run.check_returncode()
    return json.loads(run.stdout)


def main():
    with sync_playwright() as tools:
        browser = chromium.find(tools)
    print(f"Lighthouse, mobile: the median of {RUNS}")
    with tempfile.TemporaryDirectory() as folder:
        env = environment(folder) | {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.settings"}
        with serving(folder, env=env, cwd=SITE) as site:
            for name, path in PAGES.items():
                runs = [audit(site + path, browser)["categories"] for _ in range(RUNS)]
                medians = {
                    kind: statistics.median(run[kind]["score"] for run in runs) for kind in runs[0]
                }
                print(
                    f"  {name:<28}",
                    *(f"{kind} {100 * score:.0f}  " for kind, score in medians.items()),
                )


if __name__ == "__main__":
    main()
