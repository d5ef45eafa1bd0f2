import os
import shutil

import pytest
from django.core.cache import cache
from django.db import connection
from django.utils import translation
from hypothesis import settings

from tests.servers import serving
from tutorial.folders import SITE

# Playwright runs an event loop in the test's thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _english():
    """A request leaves its language active in the thread."""
    translation.activate("en")


@pytest.fixture(autouse=True)
def _fresh_allowances():
    cache.clear()


@pytest.fixture(scope="session", autouse=True)
def _patient_with_the_helpers():
    """No test may depend on how busy the machine is."""
    from tutorial.play import coach
    from tutorial.web.referee.pictures import PAINTER

    coach.HELPER.patience = PAINTER.patience = 60


@pytest.fixture(params=["en", "pt", "it"])
def language(request, _english):
    translation.activate(request.param)
    return request.param


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data")) as address:
        yield address


@pytest.fixture
def copy(tmp_path):
    """Of the site's files, to change and to serve."""
    for folder in ("tutorial", "templates", "static", "locale"):
        shutil.copytree(SITE / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.mo"))
    return tmp_path


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Starting a browser or a server takes seconds, so `make test` has only one such test."""
    for item in items:
        is_the_one = item.name.startswith("test_fail_and_then_solve_an_exercise")
        if item.path.parent.name in ("browser", "deployment") and not is_the_one:
            item.add_marker(pytest.mark.slow)


def pytest_report_header():
    return f"database: {connection.vendor}"
