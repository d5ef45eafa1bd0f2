"""Everything stored about one learner. docs/privacy.md describes the format."""

from typing import Any

from .games import of_learner
from .models import Analysis, Learner, Link, Summary

FORMAT = 1


def everything(learner: Learner | None) -> dict[str, Any]:
    if learner is None:
        lists: dict[str, Any] = {"devices": [], "answers": [], "games": []}
        lists |= {"sittings": [], "encounters": [], "seats": [], "analyses": []}
        return {"format": FORMAT, "learner": None, "link": None, "summary": None, **lists}
    answers = learner.answers.order_by("created", "attempt_id").values(
        "attempt_id", "exercise", "verdict", "rule", "broken", "helped", "difficulty", "created"
    )
    games = (
        of_learner(learner.pk)
        .order_by("created")
        .values("id", "turn", "state", "finished", "sharing", "rematch", "created", "updated")
    )
    seats = learner.seats.order_by("created").values(
        "game", "side", "name", "notebook", "claim_hash", "created"
    )
    analyses = Analysis.objects.filter(game__in=of_learner(learner.pk)).order_by("game", "number")
    sittings = learner.sittings.order_by("updated").values(
        "key", "kind", "state", "pending", "answered", "score", "finished", "updated"
    )
    encounters = learner.encounters.order_by("exercise").values(
        "exercise", "solved", "is_spoiled", "is_known", "missed"
    )
    return {
        "format": FORMAT,
        "learner": {"created": learner.created},
        "devices": list(learner.devices.order_by("created").values("token_hash", "created")),
        "link": Link.objects.filter(learner=learner).values("token_hash", "created").first(),
        "answers": list(answers),
        "games": list(games),
        "seats": list(seats),
        "analyses": list(analyses.values("game", "number", "opinions", "claimed_until")),
        "sittings": list(sittings),
        "encounters": list(encounters),
        "summary": Summary.objects.filter(learner=learner).values("tally").first(),
    }
