"""The puzzles of the other games."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutorial.engine import VARIANTS, NotationError, Position, Rule
from tutorial.exercises import Submission
from tutorial.practice import serving
from tutorial.practice.addresses import from_code, from_fields
from tutorial.practice.bank import LEVELS, VARIANT_THEMES, Case, entries
from tutorial.practice.codes import pack_position, read_position
from tutorial.practice.generate.other_games import build_variants


@pytest.mark.parametrize("theme", VARIANT_THEMES)
@pytest.mark.slow
def test_a_theme_covers_each_of_its_game_s_rules_at_every_level(theme):
    assert Counter(entry.rule for entry in entries(theme)) == dict.fromkeys(
        VARIANTS[theme].own_rules, 200
    )
    assert all(entry.puzzle.situation.rule is entry.rule for entry in entries(theme))
    to_play = [entry.puzzle for entry in entries(theme) if "shown" not in entry.puzzle.fields]
    assert all(len(puzzle.right_plays) <= 2 for puzzle in to_play)
    assert sum("goal" in puzzle.fields for puzzle in to_play) >= len(to_play) / 3
    assert {entry.level for entry in entries(theme)} == set(LEVELS)


@pytest.mark.parametrize("theme", VARIANT_THEMES)
def test_each_puzzle_is_of_its_game_and_has_its_answer(theme):
    for entry in Random(1).sample(entries(theme), 150):
        puzzle = entry.puzzle
        exercise = puzzle.exercise()
        assert (puzzle.position.variant, exercise.rule) == (theme, entry.rule)
        assert from_fields(puzzle.fields) == puzzle == from_code(puzzle.code)
        assert exercise.attempt(Submission(answer=exercise.solution)).is_solved
        if "shown" in puzzle.fields:
            assert exercise.solution == ("legal" if entry.case is Case.COUNTER else entry.rule)
            turn = puzzle.situation.turn
            for leg in exercise.legs if entry.case is Case.COUNTER else ():
                turn = turn.move(*leg)  # A legal play is shown in a legal order.
            assert len({choice.text for choice in exercise.choices}) == len(exercise.choices)


def test_review_keeps_each_rule_to_its_own_game():
    picker = serving.Picker(Random(1))
    for rule, variant in ((Rule.MUST_PLAY, "standard"), (Rule.FEVGA_UNBLOCK, "fevga")):
        assert {picker.on_rule(rule).position.variant for _ in range(20)} == {variant}


def test_the_build_is_seeded(monkeypatch):
    monkeypatch.setattr("tutorial.practice.generate.other_games.VARIANT_THEMES", ["acey-deucey"])
    assert build_variants(1, a_rule=5) == build_variants(1, a_rule=5)


@pytest.mark.parametrize(
    ("variant", "text"),
    [
        ("plakoto", "24:12 20p 7:2 | 20:3 7p 1:11"),
        ("acey-deucey", "bar res:13 10 | bar:2 res:9 22:2 19:2"),
        ("tavla", " | 19"),
    ],
)
def test_a_code_holds_pins_and_reserves(variant, text):
    position = Position.parse(text, variant)
    assert read_position(pack_position(position)) == position


@given(st.sampled_from([*VARIANTS, "x"]), st.text("AZaz09_-:", max_size=24))
def test_a_mangled_code_raises_only_the_parser_s_error(variant, packed):
    try:
        assert read_position(f"{variant}:{packed}").variant == variant
    except NotationError as error:
        assert isinstance(error.fragment, str)  # noqa: PT017
