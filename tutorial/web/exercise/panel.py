"""Presents a graded task: its board, its verdict, and a form for each thing to do next."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

from django.http import HttpResponse
from django.utils.html import escape
from django.utils.safestring import SafeString

from tutorial.course import RuleEntry, Standing, View, rule_entry
from tutorial.diagram import Pace, Scene
from tutorial.engine import STANDARD, written
from tutorial.engine.caching import cached_property
from tutorial.exercises import Submission, Task
from tutorial.exercises.cube_reasoning import CubeReason
from tutorial.exercises.grading import Graded, Mode
from tutorial.exercises.reasoning import Reason
from tutorial.exercises.state import ExerciseState
from tutorial.web.common import boards, scenes, visitor
from tutorial.web.common.board_links import BoardLink, Fields
from tutorial.web.common.responses import HtmxRequest, respond
from tutorial.wording import evidence_words, words

from .dice_strip import Slot, slots
from .recording import Saved
from .reply import Reply

_SLOT = re.compile(r"[a-z0-9-]{1,80}")
#: Django is several times slower to find that a variable is missing than that it is empty.
_ONLY_ON_SOME_PAGES = dict.fromkeys(
    ("counted", "is_embedded", "is_framed", "judged_play", "showing", "stretch", "why"), ""
)


def read_state(request: HtmxRequest, task: Task) -> ExerciseState:
    sent = request.POST if request.method == "POST" else request.GET
    return ExerciseState.read(sent.dict(), task)


@dataclass
class Panel:
    request: HtmxRequest
    key: str
    graded: Graded
    view: View
    #: What names the task at its path, and so goes into every address.
    identity: Mapping[str, str] = field(default_factory=dict)
    saved: Saved | None = None
    #: The board for the referee and for a link's preview. By default, the one that is shown.
    given_link: BoardLink | None = None
    #: For one of several on a page: the path of its own page, and a name that no other has there.
    path: str = ""
    slot: str = ""

    def __post_init__(self) -> None:
        graded, query = self.graded, self.request.GET
        self.task, self.attempt, self.state = graded.task, graded.attempt, graded.state
        self.reply = Reply(graded)
        self._standing = Submission(self.attempt.steps, help=self.state.submission.help)
        self.path = self.path or self.request.path
        # With no script, a form of such a panel leads to the whole page that is its own.
        if self.request.htmx and _SLOT.fullmatch(query.get("slot", "")):
            self.slot = self.slot or query["slot"]
        #: Goes before every id in the markup.
        self.prefix = escape(f"{self.slot}-" if self.slot else "")
        kept = {**self.identity, "home": query.get("home", "")[:5], "slot": self.slot}
        self.identity = {name: value for name, value in kept.items() if value}

    @property
    def input_template(self) -> str:
        return f"exercise/inputs/{self.task.input}.html"

    @cached_property
    def scene(self) -> Scene:
        graded, home_left = self.graded, visitor.home_left(self.request)
        scene = scenes.attempt_scene(self.task, self.view, self.attempt, home_left)
        if isinstance(graded.reason, CubeReason):
            scene = scenes.with_cube_reason(scene, graded.reason)
        elif graded.reason and self.attempt.turn:
            turns = [self.attempt.turn, *(r.turn for r in graded.reasons if isinstance(r, Reason))]
            scene = scenes.with_reason(scene, graded.reason, turns[self.state.submission.why - 1])
        is_old_news = not self.request.htmx or self.request.GET.get("still")
        if scene.motion and scene.motion.pace is not Pace.DEMO and is_old_news:
            return replace(scene, motion=None)
        return scene

    @property
    def board(self) -> SafeString:
        """The boards of Show me why are only to be looked at."""
        if self.graded.reason:
            return boards.picture(self.scene)
        return boards.task_board(self.task, self.view, self.attempt.turn, self.scene)

    @property
    def dice_strip(self) -> list[Slot]:
        reason = self.graded.reason
        turn = reason.turn if isinstance(reason, Reason) else self.attempt.turn
        return slots(turn, self.scene.evidence, self.attempt.is_solved) if turn else []

    @property
    def evidence_in_words(self) -> str:
        scene = self.scene
        return evidence_words.in_words(scene.evidence, scene.position) if scene.evidence else ""

    @cached_property
    def question(self) -> str:
        return words.sentences(self.task.statement, self.task.prompt)

    @cached_property
    def link(self) -> BoardLink:
        return self.given_link or BoardLink.of(self.task.position, self.task.roll, self.view)

    @property
    def offers_the_referee(self) -> bool:
        """It lists the legal plays, so a test keeps it back until the question is over."""
        mode = self.graded.mode
        return mode is not Mode.REFEREE and (not mode.takes_one_answer or self.graded.is_over)

    @property
    def variant_standing(self) -> Standing | None:
        return None if self.task.position.rules is STANDARD else Standing.VARIANT

    @property
    def rule_entry(self) -> RuleEntry | None:
        feedback = self.attempt.feedback
        return rule_entry(feedback.rule) if feedback and feedback.rule else None

    @property
    def is_untouched(self) -> bool:
        return not self.attempt.steps and self.attempt.feedback is None

    @property
    def typed(self) -> str:
        """What the text field holds. It is left empty for the rest of a turn that is unfinished."""
        attempt = self.attempt
        is_unfinished = attempt.is_half_done and attempt.fault and not attempt.bounced
        if is_unfinished:
            return ""
        text = attempt.typed or attempt.answer or ""
        # An address holds a play in standard notation, whether it was typed or tapped.
        is_just_typed = self.request.POST.get(self.task.input.field, "").strip() == text
        return text if is_just_typed else words.in_own_notation(text)

    # Addresses and forms

    def address_with(self, fields: Mapping[str, str]) -> str:
        query = urlencode(fields, safe="/:")
        return f"{self.path}?{query}" if query else self.path

    @cached_property
    def address(self) -> str:
        """Gives this very state again, after a reload or in another language."""
        return self.address_with({**self.identity, **self.state.fields})

    @property
    def own_page(self) -> str:
        """For one of several on a page: the same state on a page to itself."""
        identity = {name: value for name, value in self.identity.items() if name != "slot"}
        return self.address_with({**identity, **self.state.fields})

    @property
    def state_as_text(self) -> str:
        return urlencode(self.state.fields, safe="/:")

    @cached_property
    def action(self) -> str:
        """Where its POSTs go."""
        return self.address_with({**self.identity, **visitor.cookie_check(self.request)})

    def _sending(self, submission: Submission) -> Fields:
        return {**self.identity, **self.state.fields_with(submission)}

    @cached_property
    def history(self) -> Fields:
        """The state with nothing submitted: for Start over, and for a form with its own play."""
        return self._sending(Submission())

    @cached_property
    def step_fields(self) -> Fields:
        return self._sending(self._standing) | {"steps": self.attempt.steps}

    @property
    def undo_fields(self) -> Fields:
        return self._sending(replace(self._standing, undo=not self.attempt.holds_mistake))

    @property
    def retry_fields(self) -> Fields:
        return self._sending(self._standing) if self.reply.keeps_its_steps else self.history

    @property
    def why_fields(self) -> Fields:
        """The next step of Show me why or, after the last, the first again."""
        submission = self.state.submission
        step = submission.why + 1 if self.reply.has_next_reason else 1
        return self._sending(replace(submission, why=step))

    @property
    def help_fields(self) -> Fields:
        """The third stage shows the whole play, so it starts from the beginning."""
        stage = min(self.state.submission.help + 1, self.task.help_stages)
        steps = "" if stage == 3 else self.attempt.steps
        return self._sending(Submission(steps, help=stage)) | {"still": "1"}

    @property
    def answer_fields(self) -> Fields:
        """After a verdict, what is typed next starts afresh, unless half an answer stands."""
        attempt, standing, fields = self.attempt, self._standing, {"attempt": str(uuid4())}
        if attempt.is_half_done:
            fields["judged"] = self.typed
        elif attempt.is_judged or attempt.holds_mistake:
            standing = replace(standing, steps=self.state.submission.steps)
        return self.state.fields_with(standing) | fields

    @property
    def renumbered_fields(self) -> Fields | None:
        """The form that makes the play that was meant, with the learner's own numbers."""
        if not self.attempt.renumbered or self.graded.is_over:
            return None
        meant = Submission(answer=written(self.attempt.renumbered))
        return self._sending(meant) | {"attempt": str(uuid4())}

    @property
    def note_fields(self) -> Fields | None:
        """A GET stores nothing, so the page reports a new mistake or help in a POST."""
        is_news = self.graded.has_news and self.request.htmx and self.request.method == "GET"
        if not is_news:
            return None
        # A move that ends the question is kept as its answer.
        told = self._sending(self.state.submission) if self.graded.is_closed else self.history
        return told | {"note": "1"}


def render_panel(
    panel: Panel, page: str, fragment: str, context: dict[str, Any], in_a_slot: str = ""
) -> HttpResponse:
    """One of several on a page answers with the template `in_a_slot`, or else with itself alone."""
    request = panel.request
    if "note" in request.POST:
        response = HttpResponse(status=204)
    else:
        context = {**_ONLY_ON_SOME_PAGES, "panel": panel, "card": panel.link, **context}
        fragment, address = (
            (in_a_slot or panel.input_template, None) if panel.slot else (fragment, panel.address)
        )
        response = respond(request, page, fragment, context, address)
    if panel.saved and panel.saved.token:
        visitor.remember(request, response, visitor.LEARNER_COOKIE, panel.saved.token)
    return response
