"""Finds a Chromium for the browser tests. Run as a module, it fetches one if there is none."""

import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

ADVICE = (
    "No Chromium was found, so the browser tests are skipped. Install your system's `chromium` "
    "package, or run `uv run playwright install chromium`."
)


def find(playwright):
    names = ("chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path)
    return next((Path(path) for name in names if (path := shutil.which(name))), None)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find(playwright):
            print("No Chromium on PATH; trying to download Playwright's own.", flush=True)
            command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
            with suppress(subprocess.TimeoutExpired):
                subprocess.run(command, capture_output=True, timeout=180, check=False)
        if not find(playwright):
            print(ADVICE)
