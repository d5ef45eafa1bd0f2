"""The prepared puzzles. Whatever is slow is checked on a seeded sample."""

from collections import Counter
from functools import cache
from random import Random
from statistics import mean

import pytest

from tutorial.course.facts.board_facts import CHOICE_FACTS
from tutorial.course.facts.question import Question
from tutorial.engine import CHECKER_RULES, Position, Roll, Rule, Turn, read_play, written
from tutorial.exercises import Submission
from tutorial.play import coach
from tutorial.practice.bank import (
    BANKED_THEMES,
    FOLDER,
    GOAL_THEMES,
    LEVELS,
    RULE_THEMES,
    TURN_THEMES,
    Case,
    entries,
)
from tutorial.practice.generate import advice, build, difficulty
from tutorial.practice.generate.careless import survey
from tutorial.practice.generate.editing import looks_real
from tutorial.practice.generate.recipes import RECIPES
from tutorial.practice.generate.trials import breaks_only
from tutorial.practice.goal_puzzle import GoalPuzzle
from tutorial.progress.memory import REVIEWED_RULES

THEME_RULES = {
    "both-dice": {"must-play"},
    "larger-die": {"larger-die"},
    "doubles": {"must-play"},
    "blocked": {"open-point", "two-dice"},
    "entry": {"enter", "bar-first"},
    "bear-off": {"bear-off-ready", "bear-off-exact", "bear-off-higher"},
}


@cache
def loaded(theme):
    return [(entry, entry.puzzle) for entry in entries(theme)]


def sample(theme, size=300):
    return Random(1).sample(loaded(theme), size)


@pytest.mark.parametrize("theme", TURN_THEMES)
def test_a_theme_has_enough_distinct_puzzles_that_look_real(theme):
    puzzles = [puzzle for _, puzzle in loaded(theme)]
    distinct = {puzzle.situation.signature for puzzle in puzzles}
    assert len(distinct) >= (
        1000 if theme in (*RULE_THEMES, "referee") and theme != "larger-die" else 300
    )
    assert all(looks_real(puzzle.position) for puzzle in puzzles)
    assert all(puzzle.code == entry.code for entry, puzzle in loaded(theme))


@pytest.mark.parametrize("theme", RULE_THEMES)
def test_about_a_tenth_of_every_level_are_passes(theme):
    for level in LEVELS:
        at_level = [puzzle for entry, puzzle in loaded(theme) if entry.level == level]
        assert 0.08 <= mean(not puzzle.situation.plays for puzzle in at_level) <= 0.12


@pytest.mark.parametrize("theme", [*RULE_THEMES, *GOAL_THEMES, "best-play"])
def test_a_puzzle_to_play_has_two_right_plays_at_most_and_a_goal_rules_some_out(theme):
    for _, puzzle in loaded(theme):
        assert len(puzzle.right_plays) <= 2
        if "goal" in puzzle.fields:
            assert 0 < len(puzzle.right_plays) < len(puzzle.situation.plays)


@pytest.mark.parametrize("theme", THEME_RULES)
def test_each_puzzle_has_a_tempting_way_that_the_theme_s_rule_forbids(theme):
    for entry, puzzle in sample(theme):
        if isinstance(puzzle, GoalPuzzle):
            tempting = written(puzzle.temptation.legs)
        else:
            tempting = survey(puzzle.turn).traps[entry.rule]
        exercise = puzzle.exercise()
        tapped = exercise.attempt(Submission(steps=tempting))
        caught = tapped.feedback or exercise.attempt(Submission(tempting, answer="")).feedback
        assert (caught.tone, caught.rule, exercise.rule) == ("illegal", entry.rule, entry.rule)
        assert entry.case is not Case.MAIN or entry.rule in THEME_RULES[theme]


@pytest.mark.parametrize("theme", TURN_THEMES)
def test_the_banked_difficulty_is_today_s_and_rises_with_the_level(theme):
    assert all(entry.difficulty == difficulty.of(puzzle) for entry, puzzle in sample(theme, 40))
    main = sorted((e.level, e.difficulty) for e in entries(theme) if e.case is Case.MAIN)
    assert [each for _, each in main] == sorted(each for _, each in main)


@pytest.mark.skipif(not coach.is_installed(), reason="it needs the coach")
def test_the_coach_agrees_with_each_best_play_at_both_depths():
    for _, puzzle in sample("best-play", 8):
        for depth in advice.DEPTHS:
            best, second, *_ = coach.ranked_without_a_cube(puzzle.turn, depth)
            assert [best.play.result] == [play.result for play in puzzle.right_plays]
            assert second.cost >= 0.12


def test_the_counter_cases_are_what_the_theme_would_not_suggest():
    def kinds(theme):
        turns = (puzzle.situation.turn for e, puzzle in loaded(theme) if e.case is not Case.MAIN)
        return {CHOICE_FACTS["playable"](Question(turn.start, turn.roll)) for turn in turns}

    assert kinds("larger-die") == {"smaller", "both", "none"}
    assert kinds("both-dice") == {"smaller", "larger", "none"}
    assert kinds("entry") == {"none"}


@pytest.mark.parametrize(
    ("play", "expected"), [("13/7 13/10", True), ("13/7 13/8", False), ("bar/22 13/7", False)]
)
def test_a_play_with_a_second_fault_is_not_put_on_trial(play, expected):
    turn = Turn(Position.parse("bar 13:2 | 8:2"), Roll(6, 3))
    assert breaks_only(Rule.BAR_FIRST, turn, read_play(play)) is expected


def test_one_block_that_breaks_two_rules_is_not_put_on_trial():
    turn = Turn(Position.parse("21:2 | 15:2"), Roll(6, 6))
    assert not breaks_only(Rule.OPEN_POINT, turn, read_play("21/15 21/9 9/3"))


def test_a_play_on_trial_has_the_answer_that_it_is_banked_under():
    for entry, puzzle in loaded("referee"):
        assert puzzle.exercise().solution == ("legal" if entry.case is Case.COUNTER else entry.rule)


def test_every_reviewed_rule_has_puzzles_and_every_rule_of_moving_has_trials():
    on_trial = Counter(entry.rule for entry in entries("referee"))
    others = Counter(
        e.rule for theme in BANKED_THEMES if theme != "referee" for e in entries(theme)
    )
    for rule in REVIEWED_RULES:
        assert others[rule] >= 20, rule
        assert on_trial[rule] >= 30 or rule not in CHECKER_RULES, rule


def test_the_careless_player_s_risk_can_be_worked_out_by_hand():
    # Three natural moves: the 6 is right, the 5 is the smaller die, and both end on a block.
    found = survey(Turn(Position.parse("24 | 13:2"), Roll(6, 5)))
    assert found.traps[Rule.LARGER_DIE] == "24/19"
    # After the 6, trying the blocked 5 is as likely as stopping.
    assert found.risk == pytest.approx((1 / 2 + 1 + 1) / 3)


def test_the_bank_stays_small_and_its_build_is_seeded():
    assert sum(path.stat().st_size for path in FOLDER.glob("*.txt")) < 800_000
    few = [recipe._replace(quota=3) for recipe in RECIPES if recipe.theme in ("entry", "hit")]
    first, again, other = (build.build(few, games=10, seed=seed) for seed in (1, 1, 2))
    assert first == again != other
    assert len(first["entry"]) == 18
