"""The referee's verdict as JSON. docs/http.md describes it."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils import translation
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from tutorial.engine import NotationError, Problem, written
from tutorial.engine.formats.setting_fields import ParameterError, missing
from tutorial.exercises import Attempt
from tutorial.exercises.turns import renumbering
from tutorial.web.common.board_links import BoardLink
from tutorial.wording import words
from tutorial.wording.explanations import explain
from tutorial.wording.unreadable import unreadable

_A_DAY = 24 * 60 * 60


@require_safe
def judge(request: HttpRequest) -> HttpResponse:
    asked = request.GET.get("lang") or "en"
    try:
        language = translation.get_supported_language_variant(asked.lower().replace("_", "-"))
    except LookupError:
        language = ""
    with translation.override(language or "en"):
        try:
            if not language:
                raise ParameterError("lang", NotationError(Problem.UNKNOWN_TEXT, asked[:20]))
            response = _json(_ruling(request))
            patch_cache_control(response, public=True, max_age=_A_DAY)
        except ParameterError as bad:
            cause = bad.problem.name.lower().replace("_", "-")
            error = {"parameter": bad.name, "cause": cause, "message": unreadable(bad)}
            response = _json({"error": error}, status=400)
        response["Content-Language"] = language or "en"
    return response


def _ruling(request: HttpRequest) -> dict[str, Any]:
    if not request.GET.get("position", "").strip():
        raise missing("position")
    link = BoardLink.read(request.GET.dict())
    if link.setting.roll is None:
        raise missing("roll")
    turn = link.turn
    return {
        "variant": link.setting.position.variant,
        "position": str(link.setting.position),
        "roll": str(link.setting.roll),
        **_verdict(request, link.attempt()),
        "legal_plays": [
            {"play": str(play), "result": str(play.result)}
            for play in (turn.legal_plays() if turn else ())
        ],
    }


def _verdict(request: HttpRequest, attempt: Attempt | None) -> dict[str, Any]:
    if attempt is None or attempt.feedback is None:
        return dict.fromkeys(("play", "legal", "rule", "rule_url", "sentence", "result"))
    fault, rule = attempt.fault, attempt.feedback.rule
    sentence = explain(fault) if fault else attempt.feedback.text
    meant = renumbering(attempt.renumbered) if attempt.renumbered else ""
    return {
        "play": written(attempt.judged),
        "legal": fault is None,
        "rule": rule,
        "rule_url": rule and request.build_absolute_uri(reverse("rules", fragment=rule)),
        "sentence": words.sentences(sentence, meant),
        "result": None if fault else str(attempt.position),
    }


def _json(content: dict[str, Any], status: int = 200) -> HttpResponse:
    """Any site may call this: it reads no cookie and holds nothing private."""
    return JsonResponse(content, status=status, headers={"Access-Control-Allow-Origin": "*"})
