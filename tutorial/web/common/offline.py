"""What lets the site be installed on a phone, and its reference pages be read with no signal."""

import json
from functools import cache
from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

import tutorial
from tutorial.folders import LOCALE, SITE

#: The last stands in for every other page.
KEPT_PAGES = ("rules", "questions", "summary", "play-tonight", "glossary", "offline")
_PAPER = "#faf5ec"


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = (("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable"))
    described = {
        "id": "/",
        "name": "Tavola",
        "description": gettext("Learn backgammon by playing it"),
        "lang": translation.get_language(),
        "start_url": reverse("home"),
        "scope": "/",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [
            {
                "src": static(f"icons/{name}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in icons
        ],
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
def no_signal(request: HttpRequest) -> HttpResponse:
    return render(request, "reference/offline.html")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """A browser compares it byte for byte, so a new release is a new worker, with new caches."""
    return HttpResponse(_worker(), "text/javascript; charset=utf-8")


@cache
def _worker() -> str:
    pages = {}
    for code, _ in settings.LANGUAGES:
        with translation.override(code):
            pages[code] = [reverse(name) for name in KEPT_PAGES]
    site = {"release": _release(), "pages": pages, "standIn": static("favicon.svg")}
    source = (SITE / "static" / "js" / "service-worker.js").read_text(encoding="utf-8")
    return f"const SITE = {json.dumps(site)};\n{source}"


def _release() -> str:
    """Changes with anything that a page is made from."""
    digest = sha256()
    for folder in (Path(tutorial.__file__).parent, SITE / "templates", SITE / "static", LOCALE):
        for path in sorted(folder.rglob("*")):
            if path.is_file() and path.suffix not in (".pyc", ".mo"):
                digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
