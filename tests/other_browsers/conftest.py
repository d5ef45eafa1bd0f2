import os

import pytest

from tests.other_browsers import drivers
from tests.other_browsers.learner import Learner


@pytest.fixture(scope="session", params=[drivers.firefox, drivers.webkit])
def driver(request):
    try:
        started = request.param()
    except drivers.NotInstalledError as advice:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(advice))
    with started:
        # Only once: WebKit hangs on a second resize.
        started.set_window_size(1100, 900)
        yield started


@pytest.fixture
def learner(driver, site):
    yield Learner(driver, site)
    driver.delete_all_cookies()
