"""What waiting players and costly requests cost the learners who are doing lessons."""

import asyncio
import multiprocessing
import statistics
import tempfile
import threading
import time
from collections import Counter
from contextlib import contextmanager, nullcontext
from functools import partial
from random import Random
from urllib.parse import urlencode, urlsplit

from tests.benchmarks.crowd import Line, crowd
from tests.benchmarks.memory import helpers, workers_megabytes
from tests.benchmarks.turns import every_two_step_turn
from tests.benchmarks.visitors import Visitor, p95
from tests.servers import running
from tutorial.engine import Game, MatchRecord, Phase, Position
from tutorial.play import coach, heuristic
from tutorial.play.table import ROLL, Opponent, Table
from tutorial.practice.codes import pack_position

LEARNERS, WAITING, SECONDS, ROUNDS = 30, 100, 12, 3
HELPERS = ("coach", "painter")
#: As in static/js/waiting.js.
BETWEEN_QUESTIONS = 1.1
#: Nothing that is asked for may repeat, since the helpers remember their answers.
DICE = Random(1)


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


def a_game_as_a_file(dice):
    table = Table(Game.start(), Opponent.FRIEND).run_on(dice)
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
    owner, bodies = Visitor(site), [urlencode({"text": a_game_as_a_file(DICE)}) for _ in range(10)]
    games = [owner.ask("/en/import/", body).removesuffix("review/") for body in bodies]
    for address in games:
        owner.ask(f"{address}analysis/", "go=1")
    yield
    for address in games:
        owner.ask(f"{address}remove/", "go=1")
    time.sleep(3)


@contextmanager
def while_asked_for(site, address):
    """Ten at a time, for as long as the learners are measured. None of them repeats."""
    statuses, stop = Counter(), threading.Event()

    def ask_on_and_on():
        while not stop.is_set():
            try:
                Visitor(site).ask(address(DICE))
                statuses[200] += 1
            except AssertionError as refused:
                statuses[refused.args[0][1]] += 1
                stop.wait(1)

    askers = [threading.Thread(target=ask_on_and_on) for _ in range(10)]
    for each in askers:
        each.start()
    yield
    stop.set()
    for each in askers:
        each.join()
    print(f"    their answers, by status: {dict(statuses)}")


def spread_out(random, variant):
    """Fifteen checkers on fifteen points, which gives 1-1 its greatest number of plays."""
    theirs = 12 if variant == "fevga" else 1
    points = random.sample([each for each in range(3, 25) if each != theirs], 15)
    return Position.parse(f"{' '.join(map(str, points))} | {theirs}:15", variant)


def gif(random):
    fields = {"roll": "4-4", "play": "24/20(2) 13/9(2)", "width": random.randint(500, 800)}
    return f"/diagram.gif?{urlencode(fields | {'cube': 2 ** random.randint(0, 10)})}"


def hand_made_worksheet(random):
    codes = (f"{pack_position(spread_out(random, 'fevga'))}.11" for _ in range(40))
    return f"/en/worksheet/?puzzles={'~'.join(codes)}"


def slow_advice(random):
    fields = {"position": spread_out(random, "standard"), "roll": "1-1", "show": "expert"}
    return f"/en/referee/?{urlencode(fields)}"


def main():
    every_two_step_turn()
    print(f"{LEARNERS} learners in lessons, {ROUNDS} rounds of {SECONDS} s for each case, in turn")
    with tempfile.TemporaryDirectory() as folder, running(folder) as (server, site):
        crowd(site, [""] * 20, seconds=2, pace=0.5)  # The first requests are slow.
        cases = {
            "baseline: alone": nullcontext,
            f"{WAITING} players waiting": partial(while_players_wait, site, invitations(site)),
            "ten GIFs at a time": partial(while_asked_for, site, gif),
            "ten hand-made worksheets": partial(while_asked_for, site, hand_made_worksheet),
        }
        if coach.is_installed():
            cases["games being analysed"] = partial(while_games_are_analysed, site)
            cases["ten slow positions"] = partial(while_asked_for, site, slow_advice)
        times, largest = {name: [] for name in cases}, Counter()
        for _ in range(ROUNDS):
            for name, case in cases.items():
                with case():
                    tally = crowd(site, [""] * LEARNERS, SECONDS)
                    largest |= megabytes(server)
                assert not tally.errors
                times[name] += tally.milliseconds
    quiet = p95(times["baseline: alone"])
    for name, each in times.items():
        print(
            f"  {name:<26} median {statistics.median(each):5.1f} ms   "
            f"95th percentile {p95(each):5.1f} ms   {p95(each) / quiet:.2f} times"
        )
    print("  most memory:", ", ".join(f"{name} {size:.0f} MB" for name, size in largest.items()))


def megabytes(server):
    sizes = {name: sum(each.megabytes for each in helpers(server, name)) for name in HELPERS}
    return Counter(sizes | {"a worker": workers_megabytes(server)})


if __name__ == "__main__":
    main()
