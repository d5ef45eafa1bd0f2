"""The referee's answers on the cube and the score."""

from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext

from tutorial.course import RuleEntry, rule_entry
from tutorial.course.search.words import prose_of
from tutorial.engine import Action, Position, Rule, Setting, Side, Stakes, Win
from tutorial.exercises.kinds.doubling import rule_in_question, ruling
from tutorial.wording import words


class Ruling(NamedTuple):
    question: str
    answer: str
    rule: RuleEntry


def rulings(setting: Setting) -> list[Ruling]:
    """For the side that is to move, which sits at the bottom."""
    return [_may_i_double(setting), _worth(setting)]


def _stakes_now(setting: Setting) -> Stakes:
    position, stakes = setting.position, setting.stakes
    if outcome := position.outcome:
        return replace(stakes, offer=None).won(outcome.winner or Side.MINE, outcome.points)
    has_not_begun = position == Position.start(position.variant) and not setting.offer
    is_first_turn = has_not_begun and setting.roll is None and stakes.cube.owner is None
    return replace(stakes, on_turn=None) if is_first_turn else stakes


def _may_i_double(setting: Setting) -> Ruling:
    stakes = _stakes_now(setting)
    if stakes.fault(Side.MINE, Action.DOUBLE):
        verdict = gettext("No.")
    elif stakes.is_dead_for(Side.MINE):
        verdict = gettext("Yes, but it is pointless.")
    else:
        verdict = gettext("Yes.")
    answer = words.sentences(verdict, ruling(stakes))
    return Ruling(gettext("May I double now?"), answer, rule_entry(rule_in_question(stakes)))


def _worth(setting: Setting) -> Ruling:
    position, stakes = setting.position, setting.stakes
    question = gettext("What is this game worth?")
    if not any(position.mine) and not any(position.theirs):
        return Ruling(question, gettext("The board is empty."), rule_entry(Rule.SCORE_SINGLE))
    if outcome := position.outcome:
        pattern = {
            Side.MINE: gettext("You have won, and you score %(points)s."),
            Side.THEIRS: gettext("Your opponent has won, and scores %(points)s."),
            None: gettext("It is a draw, so each of you scores %(points)s."),
        }[outcome.winner]
        answer = pattern % {"points": stakes.worth(outcome.points)}
        return Ruling(
            question, words.sentences(answer, _cube_note(stakes)), rule_entry(outcome.rule)
        )
    if not position.rules.has_cube:
        entry = rule_entry(position.rules.score_rule)
        return Ruling(question, prose_of(entry.blocks), entry)
    table = gettext(
        "A single game scores %(single)s, a gammon %(gammon)s and a backgammon %(backgammon)s."
    ) % {win.name.lower(): stakes.worth(win) for win in Win}
    is_safe = gettext("You have borne off a checker, so you can lose only a single game.")
    they_are = gettext("Your opponent has borne off a checker, so you can win only a single game.")
    answer = words.sentences(
        table,
        _cube_note(stakes),
        is_safe if position.my_off else "",
        they_are if position.their_off else "",
    )
    return Ruling(question, answer, rule_entry(Rule.SCORE_GAMMON))


def _cube_note(stakes: Stakes) -> str:
    if stakes.worth(Win.GAMMON) == stakes.worth(Win.SINGLE):
        return gettext("Under the Jacoby rule, every win is single until a double is taken.")
    if stakes.cube.value > 1:
        return gettext("That includes the cube, which is on %(value)s.") % {
            "value": stakes.cube.value
        }
    return ""
