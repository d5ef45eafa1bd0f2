"""What waiting players, and the analysis of games, cost the learners who are doing lessons."""

import asyncio
import multiprocessing
import statistics
import tempfile
import time
from contextlib import contextmanager, nullcontext
from random import Random
from urllib.parse import urlencode, urlsplit

from tests.benchmarks.crowd import Line, crowd
from tests.benchmarks.turns import every_two_step_turn
from tests.benchmarks.visitors import Visitor, p95
from tests.servers import serving
from tutorial.engine import Game, MatchRecord, Phase
from tutorial.play import coach, heuristic
from tutorial.play.table import ROLL, Opponent, Table

LEARNERS, WAITING, SECONDS, ROUNDS = 30, 100, 20, 3
#: As in static/js/waiting.js.
BETWEEN_QUESTIONS = 1.1


def invitations(site):
    found = []
    for _ in range(WAITING):
        host = Visitor(site)
        address = host.ask("/en/play/", "opponent=invited")
        found.append((f"{address}turn/", host.headers["Cookie"].partition("=")[2]))
    return found


def wait(site, players):
    async def ask_on_and_on(address, token, start):
        line = Line(*await asyncio.open_connection(*urlsplit(site).netloc.split(":")), token)
        for number in range(round((SECONDS + 3) / BETWEEN_QUESTIONS)):
            await asyncio.sleep(start + number * BETWEEN_QUESTIONS - time.monotonic())
            await line.ask(address, "")

    async def everyone():
        now, random = time.monotonic(), Random(1)
        await asyncio.gather(
            *(ask_on_and_on(*each, now + random.uniform(0, BETWEEN_QUESTIONS)) for each in players)
        )

    asyncio.run(everyone())


def a_game_as_a_file():
    dice = Random(1)
    table = Table.begin(Game.start(), Opponent.FRIEND, dice)
    while table.game.phase is not Phase.OVER:
        if table.game.phase is Phase.ROLL:
            table = table.acted(ROLL, dice)
        table = table.played(heuristic.choose(table.game.turn) or table.game.turn.play, dice)
    return MatchRecord(table.records).to_mat()


@contextmanager
def while_players_wait(site, players):
    process = multiprocessing.Process(target=wait, args=(site, players))
    process.start()
    time.sleep(BETWEEN_QUESTIONS)
    yield
    process.join()
    assert process.exitcode == 0


@contextmanager
def while_games_are_analysed(site):
    """Ten are more than there is time for. Removing them ends their analysis."""
    owner, body = Visitor(site), urlencode({"text": a_game_as_a_file()})
    games = [owner.ask("/en/import/", body).removesuffix("review/") for _ in range(10)]
    for address in games:
        owner.ask(f"{address}analysis/", "go=1")
    yield
    for address in games:
        owner.ask(f"{address}remove/", "go=1")
    time.sleep(SECONDS)


def main():
    every_two_step_turn()
    print(f"{LEARNERS} learners in lessons, {ROUNDS} rounds of {SECONDS} s for each case, in turn")
    with tempfile.TemporaryDirectory() as folder, serving(folder) as site:
        crowd(site, [""] * 5, seconds=2, pace=0.1)  # The first request loads the lessons.
        players = invitations(site)
        cases = {
            "baseline: alone": nullcontext,
            f"{WAITING} players waiting": lambda: while_players_wait(site, players),
        }
        if coach.is_installed():
            cases["games being analysed"] = lambda: while_games_are_analysed(site)
        times = {name: [] for name in cases}
        for _ in range(ROUNDS):
            for name, case in cases.items():
                with case():
                    tally = crowd(site, [""] * LEARNERS, SECONDS)
                assert not tally.errors
                times[name] += tally.milliseconds
    quiet = p95(times["baseline: alone"])
    for name, each in times.items():
        print(
            f"  {name:<24} median {statistics.median(each):5.1f} ms   "
            f"95th percentile {p95(each):5.1f} ms   {p95(each) / quiet:.2f} times"
        )


if __name__ == "__main__":
    main()
