from random import Random

import pytest


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr("tutorial.web.play.views.DICE", Random(7))
