"""Builds an exercise from its table, and has the engine check what the author wrote."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from tutorial.engine import BAR, Action, Position, Roll, Rule, Stakes, Turn, hitting_rolls
from tutorial.exercises import (
    Choice,
    ChoiceExercise,
    CubeExercise,
    Exercise,
    Goal,
    Mistake,
    NumberExercise,
    PlayExercise,
    PointsExercise,
    RefereeExercise,
    SetupExercise,
)
from tutorial.exercises.kinds.doubling import rule_in_question

from .facts.board_facts import CHOICE_FACTS, NUMBER_FACTS, POINT_FACTS
from .facts.question import Question
from .stakes import read_chouette
from .tables import TomlTable

T = TypeVar("T")
Common = dict[str, Any]


def read_exercise(
    table: TomlTable,
    position: Position,
    roll: Roll | None,
    stakes: Stakes | None,
    has_hint: bool = True,
) -> Exercise:
    slug, kind = table.slug("id"), table.get("kind", "play")
    if kind not in KINDS:
        raise ValueError(f"unknown kind `{kind}`")
    table.note = f"{kind} exercise {slug} ({position}{f', roll {roll}' if roll else ''})"
    common: Common = {"id": slug, "position": position, "roll": roll}
    common["prompt"] = table.prose("prompt")
    common |= {"hint": table.prose("hint") if has_hint else "", "why": table.prose("why")}
    chouette = read_chouette(table.table("chouette")) if "chouette" in table else None
    question = Question(position, roll, table.get("origin", BAR), stakes or Stakes(), chouette)
    exercise = KINDS[kind](table, common, question)
    return replace(exercise, rule=Rule(table.need("rule", str))) if "rule" in table else exercise


def _play(table: TomlTable, common: Common, question: Question) -> Exercise:
    turn = question.turn
    goal = _goal(table.table("goal"), turn)
    solution = table.need("solution", str)
    verdict = turn.judge(solution)
    if not verdict.legal:
        raise ValueError(f"the solution `{solution}` breaks the rule `{verdict.rule}`")
    if not goal.is_met(turn.start, verdict.play.result):
        raise ValueError(f"the solution `{solution}` does not meet the goal")
    mistakes, traps = [], []
    for entry in table.tables("mistakes"):
        play = entry.need("play", str)
        verdict = turn.judge(play)
        if (claimed := entry.get("rule", "legal")) != (found := verdict.rule or "legal"):
            raise ValueError(f"the mistake `{play}` is listed as `{claimed}` but is `{found}`")
        if verdict.rule:
            traps.append(verdict.rule)
        elif goal.is_met(turn.start, verdict.play.result):
            raise ValueError(f"the mistake `{play}` is a right answer")
        else:
            mistakes.append(Mistake(play, entry.prose("why")))
        entry.finish()
    return PlayExercise(
        **common,
        rule=next(iter(traps), None),
        goal=goal,
        model=solution,
        mistakes=tuple(mistakes),
        otherwise=table.prose("otherwise") if "otherwise" in table else "",
    )


def _goal(table: TomlTable, turn: Turn) -> Goal:
    verdicts = {play: turn.judge(play) for play in table.words("plays")}
    if illegal := [play for play, verdict in verdicts.items() if not verdict.legal]:
        raise ValueError(f"the goal's play `{illegal[0]}` is illegal")
    goal = Goal(
        hits=table.get("hits", 0),
        off=table.get("off", 0),
        makes=table.numbers("makes"),
        lands=table.numbers("lands"),
        clears=table.numbers("clears"),
        safe=table.get("safe", False),
        prime=table.get("prime", 0),
        results=frozenset(verdict.play.result for verdict in verdicts.values()),
        pins=table.numbers("pins"),
        wins=table.get("wins", False),
    )
    table.finish()
    return goal


def _points(table: TomlTable, common: Common, question: Question) -> Exercise:
    points = (
        _fact(table, question, POINT_FACTS) if "fact" in table else set(table.numbers("answer"))
    )
    if not points:
        raise ValueError("the answer holds no point")
    mistakes = _wrong_numbers(table, "point", points)
    return PointsExercise(**common, points=frozenset(points), mistakes=mistakes)


def _number(table: TomlTable, common: Common, question: Question) -> Exercise:
    number = _fact(table, question, NUMBER_FACTS) if "fact" in table else table.need("answer", int)
    mistakes = _wrong_numbers(table, "number", {number})
    rolls = hitting_rolls(question.position) if table.get("shots", False) else None
    return NumberExercise(**common, number=number, mistakes=mistakes, rolls=rolls)


def _wrong_numbers(table: TomlTable, key: str, right: set[int]) -> dict[int, str]:
    mistakes = {}
    for entry in table.tables("mistakes"):
        if (wrong := entry.need(key, int)) in right:
            raise ValueError(f"the mistake `{wrong}` is a right answer")
        mistakes[wrong] = entry.prose("why")
        entry.finish()
    return mistakes


def _choice(table: TomlTable, common: Common, question: Question) -> Exercise:
    right = _fact(table, question, CHOICE_FACTS) if "fact" in table else table.need("answer", str)
    choices = []
    for entry in table.tables("choices"):
        slug, text = entry.need("id", str), entry.prose("text")
        if (slug == right) == ("why" in entry):
            raise ValueError(f"choice `{slug}`: every choice but the answer `{right}` has a `why`")
        choices.append(Choice(slug, text, "" if slug == right else entry.prose("why")))
        entry.finish()
    slugs = [choice.id for choice in choices]
    if right not in slugs or len(set(slugs)) != len(slugs):
        raise ValueError(f"the choices need different ids, and `{right}` among them")
    return ChoiceExercise(**common, choices=tuple(choices), right=right)


def _referee(table: TomlTable, common: Common, question: Question) -> Exercise:
    common["roll"], claimed = question.turn.roll, table.need("verdict", str)
    rule = None if claimed == "legal" else Rule(claimed)
    exercise = RefereeExercise(**common, rule=rule, play=table.need("play", str))
    if exercise.solution != claimed:
        raise ValueError(f"the play is listed as `{claimed}` but is `{exercise.solution}`")
    if len(exercise.broken) > 1:
        raise ValueError(f"the play breaks several rules: {', '.join(sorted(exercise.broken))}")
    return exercise


def _cube(table: TomlTable, common: Common, question: Question) -> Exercise:
    stakes, action = question.stakes, Action(table.get("action", "double"))
    rule = rule_in_question(stakes, action)
    exercise = CubeExercise(**common, rule=rule, stakes=stakes, action=action)
    found = {"yes": "legal", "pointless": "pointless", "no": rule}[exercise.solution]
    if (claimed := table.need("verdict", str)) != found:
        raise ValueError(f"the action is listed as `{claimed}` but is `{found}`")
    return exercise


def _setup(table: TomlTable, common: Common, question: Question) -> Exercise:
    exercise = SetupExercise(**common)
    if not exercise.solution or len(exercise.solution.split()) != exercise.position.my_off:
        raise ValueError("the position must be the set-up with some of the mover's checkers gone")
    return exercise


def _fact(table: TomlTable, question: Question, facts: Mapping[str, Callable[[Question], T]]) -> T:
    name = table.need("fact", str)
    if name not in facts:
        raise ValueError(f"unknown fact `{name}`; this kind knows {', '.join(facts)}")
    return facts[name](question)


#: A kind of exercise is registered here, under its name in lesson files.
KINDS: dict[str, Callable[[TomlTable, Common, Question], Exercise]] = {
    "play": _play,
    "points": _points,
    "setup": _setup,
    "choice": _choice,
    "number": _number,
    "referee": _referee,
    "cube": _cube,
}
