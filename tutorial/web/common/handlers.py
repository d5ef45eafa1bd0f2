from collections.abc import Callable

from django.http import HttpResponse

#: A view, or the rest of the middleware.
Handler = Callable[..., HttpResponse]
