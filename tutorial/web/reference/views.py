"""Pages to look things up in: the rules, questions, search, the glossary, summary and history."""

from collections import defaultdict
from itertools import zip_longest

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from tutorial.course import course, glossary, page, rule_entry, rulebook
from tutorial.course.library import topics
from tutorial.engine.formats.vocabulary import fold
from tutorial.web.common import visitor
from tutorial.web.common.alongside import Alongside
from tutorial.web.common.responses import HtmxRequest
from tutorial.web.learn.demonstrations import Showing

from .answers import Answer, search_context


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    lessons, home_left = course().lessons, visitor.home_left(request)
    shown = defaultdict(list)
    for demo in course().demonstrations:
        for rule in demo.rules:
            shown[rule].append(Showing(demo, home_left, is_embedded=True))
    alongside = Alongside(request)
    sections = [
        (
            (section, twin),
            [
                (entry, other, lessons[entry.lesson], shown[entry.id])
                for entry, other in zip_longest(section.entries, twin.entries if twin else ())
            ],
        )
        for section, twin in alongside.paired(rulebook)
    ]
    context = {"sections": sections, "alongside": alongside}
    return render(request, "reference/rules.html", context | search_context(request))


@require_safe
def summary(request: HttpRequest) -> HttpResponse:
    alongside = Alongside(request)
    blocks = [
        (own, twin, list(zip(getattr(own, "items", ()), getattr(twin, "items", ()), strict=False)))
        for own, twin in alongside.paired(lambda: page("summary").blocks)
    ]
    twin = alongside.of(lambda: page("summary"))
    context = {"page": page("summary"), "twin": twin, "blocks": blocks, "alongside": alongside}
    return render(request, "reference/summary.html", context)


@require_safe
def history(request: HttpRequest) -> HttpResponse:
    return render(request, "reference/history.html", {"page": page("history")})


@require_safe
def glossary_page(request: HttpRequest) -> HttpResponse:
    languages = sorted(settings.LANGUAGES, key=lambda language: language[0] != get_language())
    terms = [
        (
            term,
            course().lessons[term.lesson],
            [(code, name, glossary(code)[term.id]) for code, name in languages],
        )
        for term in sorted(glossary().values(), key=lambda term: fold(term.name))
    ]
    return render(request, "reference/glossary.html", {"terms": terms} | search_context(request))


@require_safe
@vary_on_headers("HX-Request")
def search_page(request: HtmxRequest) -> HttpResponse:
    context = search_context(request) | {"is_fragment": bool(request.htmx)}
    return render(request, f"reference/{'_hits' if request.htmx else 'search'}.html", context)


@require_safe
def questions(request: HttpRequest) -> HttpResponse:
    home_left = visitor.home_left(request)
    sections = [
        (topic, [Answer(rule_entry(each.rule), each, home_left) for each in topic.questions])
        for topic in topics()
    ]
    context = {"sections": sections} | search_context(request)
    return render(request, "reference/questions.html", context)


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    return render(request, "reference/about.html", {"contact": settings.CONTACT})


@require_safe
def more(request: HttpRequest) -> HttpResponse:
    """Whatever has no tab of its own."""
    return render(request, "reference/more.html")
