"""The prepared puzzles. Whatever is slow is checked on a seeded sample."""

from collections import Counter
from functools import cache
from random import Random
from statistics import mean

import pytest

from tutorial.course.facts.board_facts import CHOICE_FACTS
from tutorial.course.facts.question import Question
from tutorial.engine import CHECKER_RULES, Position, Roll, Rule, Turn, read_play
from tutorial.exercises import Submission
from tutorial.practice.bank import BANKED_THEMES, FOLDER, LEVELS, TURN_THEMES, entries
from tutorial.practice.generate import build
from tutorial.practice.generate.careless import survey
from tutorial.practice.generate.editing import looks_real
from tutorial.practice.generate.recipes import RECIPES
from tutorial.practice.generate.trials import breaks_only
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
    assert len(distinct) >= (300 if theme == "larger-die" else 1000)
    assert all(looks_real(puzzle.position) for puzzle in puzzles)
    assert all(puzzle.code == entry.code for entry, puzzle in loaded(theme))


@pytest.mark.parametrize("theme", TURN_THEMES)
def test_about_a_quarter_of_every_level_are_counter_cases(theme):
    for level in LEVELS:
        assert 0.2 <= mean(e.is_counter for e in entries(theme) if e.level == level) <= 0.3


@pytest.mark.parametrize("theme", THEME_RULES)
def test_each_puzzle_has_a_trap_and_levels_rise_with_the_risk_of_falling_into_one(theme):
    risks = {level: [] for level in LEVELS}
    for entry, puzzle in sample(theme):
        found, exercise = survey(puzzle.situation.turn), puzzle.exercise()
        caught = exercise.attempt(Submission(answer=found.traps[entry.rule])).feedback
        assert (caught.tone, caught.rule, exercise.rule) == ("illegal", entry.rule, entry.rule)
        assert entry.is_counter or entry.rule in THEME_RULES[theme]
        assert exercise.attempt(Submission(answer=exercise.solution)).is_solved
        if not entry.is_counter:
            risks[entry.level].append(found.risk)
    assert max(risks[1]) <= min(risks[2]) + 1e-6
    assert max(risks[2]) <= min(risks[3]) + 1e-6
    assert mean(risks[1]) < mean(risks[2]) < mean(risks[3])


def test_the_counter_cases_are_what_the_theme_would_not_suggest():
    def kinds(theme):
        turns = (puzzle.situation.turn for entry, puzzle in loaded(theme) if entry.is_counter)
        return {CHOICE_FACTS["playable"](Question(turn.start, turn.roll)) for turn in turns}

    assert kinds("larger-die") == {"smaller", "both"}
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
        assert puzzle.exercise().solution == ("legal" if entry.is_counter else entry.rule)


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
    assert sum(path.stat().st_size for path in FOLDER.glob("*.txt")) < 550_000
    few = [recipe._replace(quota=3) for recipe in RECIPES if recipe.theme in ("entry", "doubles")]
    first, again, other = (build.build(few, games=10, seed=seed) for seed in (1, 1, 2))
    assert first == again != other
    assert len(first["entry"]) == 9
