import os

import pytest

from tests.browser import chromium
from tests.browser.learner import Learner


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright):
    path = chromium.find(playwright)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(chromium.ADVICE)
    return browser_type_launch_args | {"executable_path": path}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args, site):
    phone = {"viewport": {"width": 360, "height": 560}, "has_touch": True}
    return browser_context_args | phone | {"base_url": site, "service_workers": "block"}


@pytest.fixture
def learner(page):
    """Every browser test also fails on an error in the console."""
    learner = Learner(page)
    yield learner
    assert learner.errors == []
