"""The common questions, and finding the rule that settles a question."""

import os
import re
from pathlib import Path

import pytest

from tests.course.asking import FRESH, LANGUAGES, read, results
from tutorial.course import CourseFileError, Demonstration, Figure, course, rule_entry, rulebook
from tutorial.course.faq import RULES_DIAGRAM, load_faq
from tutorial.course.library import common_questions, phrasings, topics
from tutorial.course.search import find_answers
from tutorial.engine import Position, hitting_rolls, ways

#: Links to these are out in the world.
MYTHS = ("five-to-a-point", "hit-and-run", "must-i-hit", "touch-move", "passing", "exact-number")


def rules_for(query):
    return [each.rule for each in find_answers(query)]


def test_each_question_has_its_own_anchor_a_rule_and_something_to_try(language):
    questions = [question for topic in topics() for question in topic.questions]
    anchors = [each.id for each in (*questions, *topics())]
    assert len(questions) >= 80
    assert len(set(anchors)) == len(anchors)
    assert set(MYTHS) <= set(anchors)
    for question in questions:
        entry = rule_entry(question.rule)
        assert question.exercise in course().screens, question.id
        if question.illustration == RULES_DIAGRAM:
            assert any(isinstance(block, Figure) for block in entry.blocks), question.id
        elif question.illustration:
            assert isinstance(course().stages[question.illustration], Demonstration), question.id


def test_a_yes_is_a_yes_and_a_no_is_a_no_in_every_language():
    says = {"pt": ("Pode|Vale|Dá", "Não|Pela regra mais comum, não"), "it": ("Sì", "No|Secondo")}
    for code, (yes, no) in says.items():
        for english in common_questions("en").values():
            if verdict := re.match(r"(Yes|No)\b", english.answer):
                answer = common_questions(code)[english.id].answer
                assert re.match(rf"(?:{yes if verdict[1] == 'Yes' else no})\b", answer), answer


def test_the_odds_in_an_answer_are_the_engine_s():
    shots = [ways(hitting_rolls(Position.parse(f"20 | {20 - away}"))) for away in (1, 6, 7)]
    answer = common_questions()["chance-of-a-hit"].answer
    assert [int(each) for each in re.findall(r"\d+", answer) if each != "36"] == shots


def test_every_rule_has_phrasings_of_the_language_s_own(language):
    rules = {entry.id for section in rulebook() for entry in section.entries}
    own = phrasings(language).by_rule
    assert own.keys() == rules
    assert phrasings(language).by_question.keys() <= common_questions().keys()
    assert min(map(len, own.values())) >= 2


@pytest.mark.parametrize(
    ("query", "rule"),
    [
        ("posso passar a vez?", "must-play"),
        ("5 pedine sulla stessa punta", "open-point"),
        ("what is the Crawford rule?", "crawford"),
        ("quem começa o jogo", "opening-roll"),
        ("QUEM COMECA O JOGO", "opening-roll"),
        ("quem comessa", "opening-roll"),
        ("quem começa na tavla", "fresh-first-roll"),
        ("sou obrigado a matar a pedra", "hit"),
        ("quante frecce ci sono", "board"),
        ("quando posso portare fuori", "bear-off-ready"),
        ("how does my piece get out of jail", "enter"),
        ("can i move bakwards", "step"),
        ("crawf", "crawford"),
        ("how to set up", "setup"),
        ("how to set up plakoto", "plakoto-setup"),
    ],
)
def test_a_question_finds_its_rule_on_a_page_in_any_language(query, rule, language):
    assert rules_for(query)[0] == rule


@pytest.mark.parametrize(
    ("query", "question"),
    [
        ("max 5 checkers on one point?", "five-to-a-point"),
        ("can we both be on the same point", "sharing-a-point"),
        ("hit and run", "hit-and-run"),
        ("pode bater e correr?", "hit-and-run"),
        ("è obbligatorio mangiare", "must-i-hit"),
        ("hit", None),
    ],
)
def test_the_question_shown_is_the_one_that_was_asked_or_else_none(query, question):
    assert find_answers(query)[0].question == question


@pytest.mark.parametrize(
    "query",
    ["", "?", "can I", "zzzz qqqq", "weather in Lisbon", "receita de bolo", "\x00", "🎲" * 99],
)
def test_with_no_close_match_there_is_no_answer(query, language):
    assert rules_for(query) == []


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("source", ["fresh", "conformance"])
def test_unseen_questions_find_their_rule(code, source):
    folder = os.environ.get("TAVOLA_CONFORMANCE_DIR")
    if source == "conformance" and not folder:
        pytest.skip("TAVOLA_CONFORMANCE_DIR is not set")
    found = results(read(FRESH if source == "fresh" else Path(folder) / "questions.jsonl"), code)
    assert found.first >= 0.65
    assert found.in_three >= 0.85


def test_a_question_without_an_answer_names_its_line(tmp_path):
    path = tmp_path / "faq.md"
    path.write_text("## Topic {#t}\n\n### Why? {#why hit hitting/first-hit}\n", encoding="utf-8")
    with pytest.raises(CourseFileError, match=r"faq\.md, line 3"):
        load_faq(path)
