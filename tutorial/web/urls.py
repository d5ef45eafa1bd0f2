from django.conf.urls.i18n import i18n_patterns
from django.contrib.sitemaps.views import sitemap
from django.urls import path

from .sitemap import Pages
from .views import learn, pages, preferences, service

urlpatterns = [
    path("", preferences.to_language),
    path("language/<slug:code>/", preferences.set_language, name="set-language"),
    path("home-board/<slug:side>/", preferences.set_home_side, name="set-home-side"),
    path("healthz", service.health),
    path("robots.txt", service.robots),
    path("favicon.ico", service.favicon),
    path("sitemap.xml", sitemap, {"sitemaps": {"pages": Pages}}, name="sitemap"),
    *i18n_patterns(
        path("", pages.home, name="home"),
        path("rules/", pages.rules, name="rules"),
        path("play-tonight/", pages.play_tonight, name="play-tonight"),
        path("learn/", learn.course_map, name="course"),
        path("learn/<slug:lesson>/", learn.lesson_page, name="lesson"),
        path("learn/<slug:lesson>/<slug:exercise>/", learn.exercise_page, name="exercise"),
    ),
]

handler400 = service.bad_request
