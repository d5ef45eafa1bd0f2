"""What it costs to upgrade a database of the first release with 100,000 learners, or with none."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.release import population
from tests.servers import TAVOLA, environment

SIZES = (0, 100_000)
SAMPLED = 1000
#: A process inherits the peak of the one that starts it, so a small one stands in between.
_MEASURING = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def upgrade(folder):
    """Its seconds, and its peak memory in megabytes."""
    command, start = [sys.executable, "-c", _MEASURING, *TAVOLA, "manage", "upgrade"], time.time()
    peak = int(subprocess.check_output(command, env=environment(folder)))
    return time.time() - start, peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def main(sizes=SIZES):
    print(f"`tavola manage upgrade` on SQLite, with {population.ANSWERS} answers for each learner")
    for learners in sizes:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "tavola.sqlite3")
            encounters = population.build(path, learners)
            before, size = population.released_rows(path), path.stat().st_size
            seconds, peak = upgrade(folder)
            print(
                f"  {learners:>7,} learners {seconds:6.1f} s {peak:5.0f} MB of memory   "
                f"the file goes from {size / 1e6:.0f} to {path.stat().st_size / 1e6:.0f} MB",
                flush=True,
            )
            sample = range(learners, 0, -max(learners // SAMPLED, 1))
            population.assert_nothing_is_lost(path, learners, before, encounters, sample)
    print("  Every row was kept, and each sampled learner's summary is right.")


if __name__ == "__main__":
    main()
