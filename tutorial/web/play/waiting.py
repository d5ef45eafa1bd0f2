"""What a waiting player's page asks for, about once a second. No request is ever held open."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tutorial.progress import games
from tutorial.web.common import visitor


@require_safe
@never_cache
def current_turn(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """The number of actions so far. The page fetches the game again when it changes."""
    turn = games.turn_of(visitor.token(request), game_id)
    if turn is None:
        return HttpResponse(status=404, content_type="text/plain")
    return HttpResponse(str(turn), content_type="text/plain")
