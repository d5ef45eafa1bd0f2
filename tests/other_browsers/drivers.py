"""Starts Firefox and WebKit. Selenium is given each driver's path, so it never fetches one."""

import os
import shutil
from pathlib import Path

from selenium import webdriver

os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}


class NotInstalledError(Exception):
    """Says how to get the browser."""


def firefox():
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver")
    if not (program and driver):
        raise NotInstalledError(
            "Firefox or geckodriver is not on PATH. On Debian: `apt install firefox-esr`, and "
            "`micromamba create -p ./.geckodriver -c conda-forge geckodriver`."
        )
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def webkit():
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    driver = shutil.which("WebKitWebDriver")
    if not (program and driver and os.environ.get("DISPLAY")):
        raise NotInstalledError(
            "WebKitGTK, its driver or a display is missing. "
            "On Debian: `apt install webkit2gtk-driver xvfb xauth dbus-x11`."
        )
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(program)
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver))
