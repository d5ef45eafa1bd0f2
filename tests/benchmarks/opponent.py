"""How strong the computer is against a random player, and how long it takes to answer."""

import statistics
import time
from random import Random

from tutorial.engine import VARIANTS, Action, Game, Match, Phase, Side
from tutorial.play import coach
from tutorial.play.computer import BuiltInPlayer
from tutorial.play.table import NAME, ROLL, Opponent, Table


def at_random(turn, dice):
    return dice.choice(turn.legal_plays() or [turn.play])


def by_heuristic(turn, dice):
    return BuiltInPlayer().play(turn, None) or turn.play


def play_out(game, opponent, seed, choose=at_random):
    """Plays the learner's side. Returns the winner, and the seconds of each computer's answer."""
    dice, times = Random(seed), []
    table = Table(game, opponent).run_on(dice)
    while (phase := table.game.phase) is not Phase.OVER:
        if phase is Phase.ROLL:
            table = table.acted(ROLL, dice)
        elif phase is Phase.NAME:
            table = table.acted(f"{NAME}{dice.randint(1, 6)}", dice)
        elif phase is Phase.ANSWER:
            table = table.acted(Action.TAKE, dice)
        else:
            play, start = choose(table.game.turn, dice), time.perf_counter()
            table = table.played(play, dice)
            times.append(time.perf_counter() - start)
    return table.game.outcome.winner, times


def report(name, game, opponent, games, choose=at_random):
    results = [play_out(game, opponent, seed, choose) for seed in range(games)]
    wins = sum(winner is Side.THEIRS for winner, _ in results)
    times = [1000 * each for _, game_times in results for each in game_times]
    p95 = statistics.quantiles(times, n=20)[-1]
    speed = f"95th percentile {p95:5.1f} ms   worst {max(times):4.0f} ms"
    print(f"{name:<38} wins {wins:4} of {games:4}   {speed}")


def main():
    for name in VARIANTS:
        games = 1000 if name == "standard" else 200
        report(f"{name}, against random", Game.start(name, cube=False), Opponent.COMPUTER, games)
    plain = Game.start(cube=False)
    report("gentle, against random", plain, Opponent.GENTLE, 400)
    report("gentle, against built-in", plain, Opponent.GENTLE, 400, by_heuristic)
    with_cube = Game.start(match=Match(7))
    report("baseline: against itself, with cube", with_cube, Opponent.COMPUTER, 200, by_heuristic)
    if coach.is_installed():
        report("expert, against built-in, with cube", with_cube, Opponent.EXPERT, 100, by_heuristic)


if __name__ == "__main__":
    main()
