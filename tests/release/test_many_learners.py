"""Upgrading a database with more learners than a migration takes at once."""

import subprocess
from importlib import import_module

from tests.release import population
from tests.servers import TAVOLA, environment

LEARNERS = 500


def test_an_upgrade_keeps_every_row_and_adds_up_every_learner(tmp_path):
    path = tmp_path / "tavola.sqlite3"
    encounters = population.build(path, LEARNERS)
    assert encounters > 3 * import_module("tutorial.progress.migrations.0005_fill_summaries")._BATCH
    before = population.released_rows(path)
    subprocess.run([*TAVOLA, "manage", "upgrade"], env=environment(tmp_path), check=True)
    population.assert_nothing_is_lost(path, LEARNERS, before, encounters, range(1, LEARNERS + 1))
