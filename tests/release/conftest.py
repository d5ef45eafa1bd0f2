import json
from pathlib import Path

import pytest

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/python.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    """The folder that pins one release. `record.py` wrote it, with that release's own code."""
    return request.param


@pytest.fixture
def pinned(release):
    return lambda name: json.loads((release / f"{name}.json").read_text(encoding="utf-8"))
