"""Suggest a correction: pick a sentence, write a better one, and be thanked."""

import unicodedata
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import get_language, gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from tutorial.engine.formats.vocabulary import visible
from tutorial.i18n.entries import Entry, entries
from tutorial.progress import suggestions
from tutorial.progress.models import Suggestion
from tutorial.web.common import limits, visitor

from . import sentences

_LONGEST_SEARCH = 200


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def suggest(request: HttpRequest) -> HttpResponse:
    page = _page_in_this_language(request.GET.get("next", ""))
    context: dict[str, Any] = {"page": page, "kept": {"next": page} if page else {}}
    if entry := entries(get_language()).get(request.GET.get("entry", "")):
        return _write(request, entry, context)
    words = request.GET.get("q", "")[:_LONGEST_SEARCH].strip()
    if words or page:
        limits.spend(request, limits.Allowance.PAGES_TO_CORRECT)
    found = sentences.holding(words) if words or not page else sentences.on_page(request, page)
    # After an update, the sentence of a form that was left open may be gone.
    context |= {"words": words, "sentences": found, "lost": request.POST.get("text", "")}
    return render(request, "suggesting/pick.html", context | {"is_sent": "sent" in request.GET})


def _page_in_this_language(address: str) -> str:
    """Empty unless it is a page of this site."""
    is_ours = address.startswith("/") and url_has_allowed_host_and_scheme(address, None)
    rest = address.split("/", 2)[2:] if is_ours else []
    return f"/{get_language()}/{rest[0]}" if rest else ""


def _write(request: HttpRequest, entry: Entry, context: dict[str, Any]) -> HttpResponse:
    typed, error, status = request.POST.get("text", entry.plain), "", 200
    if request.method == "POST":
        error, status = _store(request, entry, _cleaned(typed))
        if not error:
            return redirect(reverse("suggest", query=context["kept"] | {"sent": "1"}))
    context |= {"entry": entry, "text": typed, "error": error, "longest": Suggestion.LONGEST}
    return render(request, "suggesting/write.html", context, status=status)


def _cleaned(text: str) -> str:
    """One line, with nothing in it that a terminal or an editor would act on."""
    line = " ".join(visible(text).split())
    return "".join(char for char in line if unicodedata.category(char) not in ("Cc", "Cs"))


def _store(request: HttpRequest, entry: Entry, text: str) -> tuple[str, int]:
    """Returns why it was not stored, if it was not. The page then keeps the reader's text."""
    if not text or text == entry.plain:
        return gettext("Change the sentence to what you think it should say."), 400
    if len(text) > Suggestion.LONGEST:
        too_long = gettext("That is too long. A correction can have %(count)s characters at most.")
        return too_long % {"count": Suggestion.LONGEST}, 400
    try:
        limits.spend(request, limits.Allowance.SUGGESTIONS)
    except limits.TooOftenError:
        return gettext("Too many requests have come from your network. Wait a minute."), 429
    suggestion = Suggestion(
        language=request.LANGUAGE_CODE,
        domain=entry.domain,
        context=entry.context,
        english=entry.english,
        form=entry.form,
        current=entry.text,
        proposed=text,
    )
    if not visitor.if_database_is_up(lambda: suggestions.store(suggestion), False):
        return gettext("The site cannot take corrections just now. Please try again later."), 503
    return "", 200
