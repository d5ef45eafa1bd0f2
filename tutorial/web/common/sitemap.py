"""Every lasting page, in every language."""

from django.contrib.sitemaps import Sitemap
from django.urls import reverse

from tutorial.course import course
from tutorial.engine import effort

#: In the engine's steps. Each page is listed in every language, with the other languages beside it.
_EFFORT_OF_AN_ADDRESS = 3

Page = tuple[str, tuple[str, ...]]


class Pages(Sitemap):  # type: ignore[type-arg]
    i18n = True
    alternates = True

    def items(self) -> list[Page]:
        names = (
            "home",
            "course",
            "practice",
            "play",
            "referee",
            "rules",
            "summary",
            "questions",
            "glossary",
            "history",
            "play-tonight",
            "teach",
            "about",
        )
        pages: list[Page] = [(name, ()) for name in names]
        for lesson in course().lessons.values():
            pages.append(("lesson", (lesson.slug,)))
            pages += [("exercise", (lesson.slug, each.id)) for each in lesson.stages]
        return pages

    def location(self, item: Page) -> str:
        effort.spend(_EFFORT_OF_AN_ADDRESS)
        return reverse(item[0], args=item[1])
