from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

#: A view that takes no arguments from its path, or the rest of the middleware.
Handler = Callable[[HttpRequest], HttpResponse]
