"""Django settings. docs/deployment.md lists the TAVOLA_* variables that change them."""

import os

from tutorial import databases, folders
from tutorial.i18n import catalogs


def _variable(name: str, default: str = "") -> str:
    return os.environ.get(f"TAVOLA_{name}") or default


def _is_on(name: str) -> bool:
    return _variable(name).lower() in ("1", "true", "yes")


DATA_DIR = folders.data_folder()
DEBUG = _is_on("DEBUG")
SECRET_KEY = _variable("SECRET_KEY") or folders.secret_key(DATA_DIR)
ALLOWED_HOSTS = _variable("ALLOWED_HOSTS", ".localhost,127.0.0.1,[::1]").replace(",", " ").split()
#: Stands in for `localhost` in the links and QR codes that are meant for other devices.
NETWORK_ADDRESS = _variable("NETWORK_ADDRESS").strip()
#: How to reach whoever runs the site. The About page shows it.
CONTACT = _variable("CONTACT").strip()

#: Whether a proxy that ends HTTPS stands in front, and its X-Forwarded headers can be believed.
BEHIND_HTTPS_PROXY = _is_on("HTTPS")
if BEHIND_HTTPS_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
# Django's CSRF middleware needs a cookie. `same_origin_writes` does its job without one.
SILENCED_SYSTEM_CHECKS = ["security.W003"]

DATA_UPLOAD_MAX_NUMBER_FIELDS = 100
DATA_UPLOAD_MAX_NUMBER_FILES = 1
# Only the rate limits use it, so each process may count for itself.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 10_000},
    }
}

ROOT_URLCONF = "tutorial.web.urls"
INSTALLED_APPS = [
    "whitenoise.runserver_nostatic",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "django_htmx",
    "tutorial.progress",
    "tutorial.web",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "tutorial.web.common.middleware.pace",
    "tutorial.web.common.service.health_for_any_host",
    "tutorial.web.play.waiting.shortcut",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "tutorial.web.common.middleware.Compression",
    "tutorial.web.common.middleware.content_security_policy",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "tutorial.web.common.limits.size_limits",
    "tutorial.web.common.tidying.tidy_links",
    "tutorial.web.common.middleware.same_origin_writes",
    "tutorial.web.common.middleware.Refusals",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [folders.SITE / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": ["django.template.context_processors.request"],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "django_htmx.templatetags.django_htmx",
                "tutorial.web.templatetags.panel_forms",
                "tutorial.web.templatetags.remembering",
                "tutorial.web.templatetags.tavola",
            ],
        },
    }
]

DATABASES = {"default": databases.database(_variable("DATABASE_URL"), DATA_DIR / "tavola.sqlite3")}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"

if folders.IS_CHECKOUT:
    catalogs.compile_changed(folders.LOCALE)
LOCALE_PATHS = [folders.LOCALE]
LANGUAGE_CODE = "en"
LANGUAGES = catalogs.languages(folders.LOCALE)
LANGUAGES_BIDI = catalogs.right_to_left(dict(LANGUAGES))
catalogs.keep_regions_apart(dict(LANGUAGES))
LANGUAGE_COOKIE_NAME = "language"

STATIC_URL = "/static/"
STATICFILES_DIRS = [folders.SITE / "static"]
if _variable("STATIC") == "collected":
    STATIC_ROOT = DATA_DIR / "static"
    STORAGES = {"staticfiles": {"BACKEND": "tutorial.web.common.storage.HashedStorage"}}
else:
    WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"redacting": {"()": "tutorial.logs.Redacting"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "redacting"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
