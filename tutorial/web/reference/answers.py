"""What search and the page of questions show: answers in full, and links to terms and tools."""

from dataclasses import dataclass
from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext

from tutorial.course import Demonstration, Figure, RuleEntry, course, rule_entry
from tutorial.course.faq import RULES_DIAGRAM, CommonQuestion
from tutorial.course.library import common_questions, topics
from tutorial.course.search import LONGEST_QUERY, find_answers, find_by_name
from tutorial.web.common import visitor
from tutorial.web.learn.addresses import stage_address
from tutorial.web.learn.demonstrations import Showing

from .tools import find_tools


@dataclass(frozen=True)
class Answer:
    """A common question with its answer or, with none, a rule's own entry."""

    rule: RuleEntry
    question: CommonQuestion | None
    home_left: bool

    @property
    def figure(self) -> Figure | None:
        if self.question is None or self.question.illustration != RULES_DIAGRAM:
            return None
        return next(block for block in self.rule.blocks if isinstance(block, Figure))

    @property
    def showing(self) -> Showing | None:
        stage = course().stages.get(self.question.illustration if self.question else "")
        if not isinstance(stage, Demonstration):
            return None
        return Showing(stage, self.home_left, is_embedded=True)

    @property
    def try_it(self) -> str:
        """The question's exercise, or else one on its rule, or else the rule's lesson."""
        questions = [self.question] if self.question else common_questions().values()
        key = next((each.exercise for each in questions if each.rule == self.rule.id), None)
        if key is None:
            return reverse("lesson", args=[self.rule.lesson])
        return stage_address(course().screens[key])


class Link(NamedTuple):
    #: What it leads to, in a word.
    kind: str
    title: str
    text: str
    address: str


def search_context(request: HttpRequest) -> dict[str, object]:
    """For any page with a search box. Its query is in the address, so it outlasts Back."""
    query = request.GET.get("q", "")[:LONGEST_QUERY].strip()
    context: dict[str, object] = {
        "query": query,
        "topics": topics(),
        "questions_address": reverse("questions"),
    }
    if not query:
        return context
    home_left, questions = visitor.home_left(request), common_questions()
    answers = [
        Answer(rule_entry(each.rule), questions.get(each.question or ""), home_left)
        for each in find_answers(query)
    ]
    kinds = {"term": gettext("Term"), "lesson": gettext("Lesson")}
    named = [
        Link(kinds[hit.kind], hit.title, hit.text, _address(hit.kind, hit.id))
        for hit in find_by_name(query)
    ]
    page = gettext("Page")
    tools = [Link(page, each.title, each.text, reverse(each.route)) for each in find_tools(query)]
    return context | {"answers": answers, "links": tools + named}


def _address(kind: str, name: str) -> str:
    return (
        reverse("lesson", args=[name]) if kind == "lesson" else reverse("glossary", fragment=name)
    )
