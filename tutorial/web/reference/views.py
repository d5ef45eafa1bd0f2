"""Pages to look things up in: the rules, the glossary, search, the summary and the history."""

from collections import defaultdict

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from tutorial.course import course, glossary, page, rulebook
from tutorial.course.search import LONGEST_QUERY, Hit, search
from tutorial.engine.formats.vocabulary import fold
from tutorial.web.common import visitor
from tutorial.web.common.responses import HtmxRequest
from tutorial.web.learn.demonstrations import Showing


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    lessons, home_left = course().lessons, visitor.home_left(request)
    shown = defaultdict(list)
    for demo in course().demonstrations:
        for rule in demo.rules:
            shown[rule].append(Showing(demo, home_left, is_embedded=True))
    sections = [
        (section.title, [(each, lessons[each.lesson], shown[each.id]) for each in section.entries])
        for section in rulebook()
    ]
    return render(request, "reference/rules.html", {"sections": sections})


@require_safe
def summary(request: HttpRequest) -> HttpResponse:
    return render(request, "reference/summary.html", {"page": page("summary")})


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
    return render(request, "reference/glossary.html", {"terms": terms})


@require_safe
@vary_on_headers("HX-Request")
def search_page(request: HtmxRequest) -> HttpResponse:
    query = request.GET.get("q", "")[:LONGEST_QUERY].strip()
    context = {"query": query, "hits": [(hit, _address(hit)) for hit in search(query)]}
    return render(request, f"reference/{'_hits' if request.htmx else 'search'}.html", context)


def _address(hit: Hit) -> str:
    if hit.kind == "lesson":
        return reverse("lesson", args=[hit.id])
    return reverse("glossary" if hit.kind == "term" else "rules", fragment=hit.id)


@require_safe
def more(request: HttpRequest) -> HttpResponse:
    """Whatever has no tab of its own."""
    return render(request, "reference/more.html")
