"""Everything stored about one learner. docs/running.md describes the format."""

from typing import Any

from .models import Learner, Link

FORMAT = 1


def everything(learner: Learner | None) -> dict[str, Any]:
    if learner is None:
        return {"format": FORMAT, "learner": None, "devices": [], "link": None, "answers": []}
    answers = learner.answers.order_by("created", "attempt_id").values(
        "attempt_id", "exercise", "verdict", "rule", "broken", "helped", "created"
    )
    return {
        "format": FORMAT,
        "learner": {"created": learner.created},
        "devices": list(learner.devices.order_by("created").values("token_hash", "created")),
        "link": Link.objects.filter(learner=learner).values("token_hash", "created").first(),
        "answers": list(answers),
    }
