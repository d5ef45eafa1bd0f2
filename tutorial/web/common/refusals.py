"""Says no, in the visitor's language and in the form that they asked in."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import get_language_from_path


def refusal(request: HttpRequest, status: int, cause: str, message: str) -> HttpResponse:
    response: HttpResponse
    if request.path.startswith("/api/"):
        response = JsonResponse({"error": {"parameter": None, "cause": cause, "message": message}})
        response["Access-Control-Allow-Origin"] = "*"
    elif "HX-Request" in request.headers or not get_language_from_path(request.path):
        response = HttpResponse(f"{message}\n", "text/plain; charset=utf-8")
    else:
        # Without the query, which may be the very thing that is too long.
        response = render(
            request, "common/refused.html", {"message": message, "address": request.path}
        )
    response.status_code = status
    return response
