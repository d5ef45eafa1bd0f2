"""A crowd on SQLite: how many learners are served well, beside the release, and then overload."""

import sqlite3
import statistics
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from tests.benchmarks import release
from tests.benchmarks.crowd import crowd
from tests.benchmarks.memory import workers_megabytes
from tests.benchmarks.turns import every_two_step_turn
from tests.benchmarks.visitors import p95
from tests.servers import TAVOLA, environment, running

SECONDS = 16
#: In milliseconds, at the 95th percentile.
SERVED_WELL = 100
STORED_LEARNERS, ANSWERS_EACH = 100_000, 20
WHEN = "2026-01-01 12:00:00"


class Trial(NamedTuple):
    slow_reply: float
    requests_a_second: float
    is_served_well: bool


def store_history(folder):
    """Returns the learners' tokens. Their answers are interleaved, as they would have come."""
    from tutorial.course import course
    from tutorial.progress.learners import hashed

    subprocess.run([*TAVOLA, "manage", "upgrade", "-v0"], env=environment(folder), check=True)
    random, keys = Random(1), list(course("en").screens)
    tokens = {number: f"learner-{number}" for number in range(1, STORED_LEARNERS + 1)}
    answers = (
        (number, f"{random.getrandbits(128):032x}", random.choice(keys), WHEN)
        for _ in range(ANSWERS_EACH)
        for number in tokens
    )
    with closing(sqlite3.connect(Path(folder, "tavola.sqlite3"))) as database, database:
        database.execute("PRAGMA cache_size = -500000")
        database.executemany(
            "INSERT INTO progress_learner (id, created) VALUES (?, ?)",
            ((number, WHEN) for number in tokens),
        )
        database.executemany(
            "INSERT INTO progress_device (learner_id, token_hash, created) VALUES (?, ?, ?)",
            ((number, hashed(token), WHEN) for number, token in tokens.items()),
        )
        database.executemany(
            "INSERT INTO progress_answer (learner_id, attempt_id, exercise, created, verdict, "
            "rule, broken, helped) VALUES (?, ?, ?, ?, 'right', '', '[]', 0)",
            answers,
        )
    return random.sample(list(tokens.values()), 100)


def stored_attempts(folder):
    with closing(sqlite3.connect(Path(folder, "tavola.sqlite3"))) as database:
        query = "SELECT attempt_id FROM progress_answer WHERE created != ?"
        return {attempt for (attempt,) in database.execute(query, [WHEN])}


class Site:
    """A running server that is given one crowd after another."""

    def __init__(self, name, folder, process, address, turns):
        self.name, self.folder, self.process = name, folder, process
        self.address, self.turns, self.trials = address, turns, {}
        crowd(address, [""] * 20, seconds=2, pace=0.5, turns=turns)  # The first requests are slow.

    def trial(self, learners, tokens=None):
        tally = crowd(self.address, tokens or [""] * learners, SECONDS, turns=self.turns)
        times, lost = tally.milliseconds, tally.acknowledged - stored_attempts(self.folder)
        is_served_well = p95(times) < SERVED_WELL and not tally.errors
        trial = Trial(p95(times), len(times) / tally.seconds, is_served_well)
        print(
            f"  {self.name:<12} {learners:4} learners   median {statistics.median(times):6.1f} ms",
            f"  95th percentile {trial.slow_reply:6.1f} ms",
            f"  {trial.requests_a_second:4.0f} a second",
            f"  {tally.errors} errors   {len(lost)} lost",
            f"  {workers_megabytes(self.process):.0f} MB",
            flush=True,
        )
        self.trials[learners] = trial
        return trial

    def next_to_try(self):
        """Adds half to the crowd until it is too large, then narrows the gap to a twentieth."""
        bad = min((n for n, each in self.trials.items() if not each.is_served_well), default=None)
        if bad is None:
            return 3 * self.most // 2 or 80
        return (self.most + bad) // 2 if bad - self.most > max(bad / 20, 2) else None

    @property
    def most(self):
        return max((n for n, each in self.trials.items() if each.is_served_well), default=0)


def beside_the_release(turns):
    with (
        tempfile.TemporaryDirectory() as old_folder,
        tempfile.TemporaryDirectory() as new_folder,
        release.installed() as (command, old_turns),
        running(old_folder, command) as old_server,
        running(new_folder) as new_server,
    ):
        old = Site("the release", old_folder, *old_server, old_turns)
        new = Site("now", new_folder, *new_server, turns)
        # In turns, so that both meet the same noise on the machine.
        while old.next_to_try() or new.next_to_try():
            for site in (old, new):
                if learners := site.next_to_try():
                    site.trial(learners)
        print(f"  served well: {new.most} against {old.most}, {new.most / old.most:.2f} times")
        for site in (old, new):
            site.trial(3 * site.most // 2)
            overloaded = site.trial(3 * site.most).requests_a_second
            peak = max(each.requests_a_second for each in site.trials.values())
            print(f"  {site.name}, at three times that: {overloaded / peak:.0%} of its peak")


def with_and_without_history(turns):
    results = []
    for name, store in (("no history", lambda _: None), ("history", store_history)):
        with tempfile.TemporaryDirectory() as folder:
            tokens = store(folder)
            with running(folder) as server:
                site = Site(name, folder, *server, turns)
                # Those who visit then have their summaries, as learners of a real site do.
                crowd(site.address, tokens or [""] * 100, seconds=4, turns=turns)
                results.append(site.trial(100, tokens).slow_reply)
    print(f"  among 100,000 stored learners, against none: {results[1] / results[0]:.2f} times")


def main():
    turns = every_two_step_turn()
    print(f"Load: two steps and Done every 2 s from each learner, for {SECONDS} s in each trial")
    beside_the_release(turns)
    with_and_without_history(turns)


if __name__ == "__main__":
    main()
