from django.conf.urls.i18n import i18n_patterns
from django.contrib.sitemaps.views import sitemap
from django.urls import path

from .common import offline, preferences, service
from .common.sitemap import Pages
from .learn import article, home, placement, quick_path, table_card
from .learn import views as learn
from .play import files, lobby, waiting
from .play import views as play
from .play.review import analysing
from .play.review import views as reviewing
from .practice import daily, rounds
from .practice import views as practice
from .progress import views as progress
from .referee import api, pictures
from .referee import views as referee
from .reference import views as reference
from .suggesting import views as suggesting
from .teaching import views as teaching

urlpatterns = [
    *i18n_patterns(
        # First, because it is by far the busiest.
        path("learn/<slug:lesson>/<slug:exercise>/", learn.stage_page, name="exercise"),
        path("", home.home, name="home"),
        path("rules/", reference.rules, name="rules"),
        path("rules/summary/", reference.summary, name="summary"),
        path("questions/", reference.questions, name="questions"),
        path("offline/", offline.no_signal, name="offline"),
        path("manifest.webmanifest", offline.manifest, name="manifest"),
        path("glossary/", reference.glossary_page, name="glossary"),
        path("search/", reference.search_page, name="search"),
        path("history/", reference.history, name="history"),
        path("play-tonight/", table_card.play_tonight, name="play-tonight"),
        path("learn/", learn.course_map, name="course"),
        path("learn/<slug:lesson>/", article.lesson_page, name="lesson"),
        path(
            "learn/<slug:lesson>/<slug:demo>/<int:step>.svg",
            learn.demonstration_step,
            name="demonstration-step",
        ),
        path("quick/game/", quick_path.coached_game, name="coached-game"),
        path("quick/end/", quick_path.finish, name="quick-finish"),
        path("placement/", placement.placement_page, name="placement"),
        path("complete/<slug:lesson>/", learn.lesson_complete, name="complete"),
        path("more/", reference.more, name="more"),
        path("about/", reference.about, name="about"),
        path("suggest/", suggesting.suggest, name="suggest"),
        path("teach/", teaching.tools, name="teach"),
        path("practice/", practice.theme_list, name="practice"),
        path("practice/<slug:theme>/", practice.fresh_puzzle, name="theme"),
        path("puzzle/", practice.puzzle_page, name="puzzle"),
        path("embed/", practice.embed, name="embed"),
        path("referee/", referee.referee_page, name="referee"),
        path("projector/", teaching.projector, name="projector"),
        path("worksheet/", teaching.worksheet, name="worksheet"),
        path("play/", lobby.lobby, name="play"),
        path("play/<uuid:game_id>/", play.game_page, name="game"),
        path("play/<uuid:game_id>/turn/", waiting.current_turn, name="game-turn"),
        path("play/<uuid:game_id>/resign/", play.resign, name="resign"),
        path("play/<uuid:game_id>/remove/", lobby.remove, name="remove-game"),
        path("play/<uuid:game_id>/review/", reviewing.review_page, name="game-review"),
        path("play/<uuid:game_id>/review/try/", reviewing.try_again, name="try-turn"),
        path("play/<uuid:game_id>/analysis/", analysing.analysis, name="analysis"),
        path("play/<uuid:game_id>/match.mat", files.download, name="match-file"),
        path("import/", files.import_page, name="import"),
        path("daily/", daily.daily_page, name="daily"),
        path("run/", rounds.new_run, name="run"),
        path("streak/", rounds.new_streak, name="streak"),
        path("test/", rounds.new_test, name="new-test"),
        path("set/", rounds.new_set, name="new-set"),
        path("review/", rounds.new_review, name="review"),
        path("round/", rounds.round_page, name="round"),
        path("progress/", progress.overview, name="progress"),
        path("progress/export/", progress.export, name="export"),
        path("progress/erase/", progress.erase, name="erase"),
        path("progress/link/", progress.new_link, name="new-link"),
        path("progress/revoke/", progress.revoke, name="revoke"),
        path("progress/disconnect/", progress.disconnect, name="disconnect"),
        path("progress/join/<slug:token>/", progress.join, name="join"),
    ),
    path("", preferences.to_language),
    path("language/<slug:code>/", preferences.set_language, name="set-language"),
    path("home-board/<slug:side>/", preferences.set_home_side, name="set-home-side"),
    path("dots/<slug:choice>/", preferences.set_dots, name="set-dots"),
    path("healthz", service.health),
    path("robots.txt", service.robots),
    path("service-worker.js", offline.service_worker),
    path("favicon.ico", service.favicon),
    path("sitemap.xml", sitemap, {"sitemaps": {"pages": Pages}}, name="sitemap"),
    *(
        path(f"diagram.{kind}", pictures.picture, {"kind": kind}, name=f"diagram-{kind}")
        for kind in pictures.WIDEST
    ),
    path("api/v1/judge", api.judge),
]

handler400 = service.bad_request
