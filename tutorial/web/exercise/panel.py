"""One request's worth of work on an exercise: judge it, record it, and say what comes next.

Every page with an exercise goes through this, so they all share one board and one panel.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django_htmx.http import replace_url

from tutorial.course import RuleEntry, Standing, View, rule_entry
from tutorial.diagram import Pace, Scene
from tutorial.engine import STANDARD, Rule, written
from tutorial.exercises import Choice, Exercise, Tone
from tutorial.progress.models import Answer
from tutorial.web.common import boards, visitor
from tutorial.web.common.board_links import Case, Fields
from tutorial.wording import words

from .requests import AttemptForm, answer_field


def respond(
    request: HttpRequest,
    page: str,
    fragment: str,
    context: dict[str, Any],
    address: str,
    status: int = 200,
) -> HttpResponse:
    """The whole page, or for HTMX the part that changes. `address` gives this state again."""
    is_fragment = bool(getattr(request, "htmx", False))
    context = {"address": address, "is_fragment": is_fragment, **context}
    response = render(request, fragment if is_fragment else page, context, status=status)
    patch_vary_headers(response, ["HX-Request", "Cookie"])
    patch_cache_control(response, private=True, no_cache=True)
    return replace_url(response, address) if is_fragment else response


class Sitting:
    template = "exercise/_exercise.html"
    records = True
    offers_help = True
    #: Whether a judged answer may be taken back and given again.
    offers_retry = True

    def __init__(
        self,
        request: HttpRequest,
        exercise: Exercise,
        view: View,
        key: str,
        identity: Mapping[str, str] | None = None,
        data: QueryDict | None = None,
    ) -> None:
        """`key` is what progress is stored under; `identity`, what every address must keep.

        `data` stands in for what the request has sent.
        """
        self.request, self.exercise, self.view, self.key = request, exercise, view, key
        self.identity = _filled({**(identity or {}), "home": request.GET.get("home", "")[:5]})
        sent = request.POST if request.method == "POST" else request.GET
        self.form = AttemptForm(sent if data is None else data, exercise)
        self.submission = self.form.submission
        if not self.offers_help:
            self.submission = replace(self.submission, help=0)
        self.attempt = exercise.attempt(self.submission)
        self.token = visitor.token(request)
        self.is_saved: bool | None = None
        if request.method == "POST" and self.attempt.is_judged and self.records:
            self._record()

    def respond(self, page: str, fragment: str, context: dict[str, Any]) -> HttpResponse:
        context = {"sitting": self, "card": self.case, **context}
        response = respond(self.request, page, fragment, context, self.address)
        if self.is_saved:
            visitor.remember(self.request, response, visitor.LEARNER_COOKIE, self.token)
        return response

    @property
    def is_fragment(self) -> bool:
        return bool(getattr(self.request, "htmx", False))

    def _record(self) -> None:
        assert self.attempt.feedback is not None
        answer = Answer(
            attempt_id=self.form.attempt_id,
            exercise=self.key,
            verdict=self.attempt.feedback.tone,
            rule=self.exercise.rule or "",
            broken=sorted(self.tripped),
            helped=self.form.was_helped,
        )
        token = visitor.record(self.request, answer)
        self.is_saved, self.token = token is not None, token or self.token

    @property
    def tripped(self) -> set[Rule]:
        """The mistakes so far. A miscounted or backward step is only a slip of the finger."""
        return self.broken - {Rule.STEP}

    @cached_property
    def broken(self) -> set[Rule]:
        """Every rule broken so far."""
        rules, feedback = self.form.rules_tripped, self.attempt.feedback
        if feedback and feedback.tone is Tone.ILLEGAL and feedback.rule:
            rules.add(feedback.rule)
        elif feedback and feedback.tone is Tone.WRONG and self.exercise.rule:
            rules.add(self.exercise.rule)
        return rules

    # What the templates show

    @cached_property
    def scene(self) -> Scene:
        home_left = visitor.home_left(self.request)
        scene = boards.attempt_scene(self.exercise, self.view, self.attempt, home_left)
        is_old_news = not self.is_fragment or self.request.GET.get("still")
        if scene.motion and scene.motion.pace is not Pace.DEMO and is_old_news:
            return replace(scene, motion=None)
        return scene

    @property
    def board(self) -> SafeString:
        return boards.attempt_board(self.exercise, self.view, self.attempt, self.scene)

    @property
    def case(self) -> Case:
        """The unsolved position, for the referee and for a link's preview."""
        return Case.of(self.exercise.position, self.exercise.roll, self.view)

    @property
    def offers_referee(self) -> bool:
        """The referee lists the legal plays, which is help."""
        return self.offers_help or self.is_over

    @property
    def task(self) -> str:
        return words.sentences(getattr(self.exercise, "case", ""), self.exercise.prompt)

    @property
    def choices(self) -> tuple[Choice, ...]:
        return getattr(self.exercise, "choices", ())

    @property
    def send_label(self) -> str:
        return gettext("Check")

    @property
    def right_heading(self) -> str:
        return gettext("Right!")

    @property
    def variant_standing(self) -> Standing | None:
        return None if self.exercise.position.rules is STANDARD else Standing.VARIANT

    @property
    def description(self) -> str:
        return boards.describe(self.scene)

    @property
    def rule_entry(self) -> RuleEntry | None:
        feedback = self.attempt.feedback
        return rule_entry(feedback.rule) if feedback and feedback.rule else None

    @property
    def answer_field(self) -> str:
        return answer_field(self.exercise)

    @property
    def is_over(self) -> bool:
        return self.attempt.is_solved

    @property
    def is_closed(self) -> bool:
        return self.is_over and not self.offers_retry

    @property
    def is_untouched(self) -> bool:
        return not self.attempt.steps and self.attempt.feedback is None

    @property
    def next_help(self) -> int:
        return min(self.submission.help + 1, self.exercise.help_stages)

    # Addresses and forms

    @property
    def address(self) -> str:
        """Gives this very state again, after a reload or in another language."""
        return self._with(self.state)

    @property
    def address_on_either_side(self) -> str:
        return self._with({name: value for name, value in self.state.items() if name != "home"})

    @property
    def state(self) -> Fields:
        attempt = self.attempt
        fields = self.identity | _filled({"help": self._help})
        if not attempt.is_judged:
            fields |= _filled({"steps": self._steps_as_tried})
        if attempt.answer is not None:
            fields[self.answer_field] = attempt.answer
        return fields

    @property
    def _steps_as_tried(self) -> str:
        """The taps that stand, and the one that was refused."""
        attempt = self.attempt
        if attempt.fault:
            return written(attempt.judged)
        is_unclear = attempt.feedback and attempt.feedback.tone is Tone.UNCLEAR
        is_about_the_taps = is_unclear and attempt.answer is None and not self.submission.undo
        return self.submission.steps if is_about_the_taps else attempt.steps

    @cached_property
    def action(self) -> str:
        return self._with(self.identity)

    @property
    def answer_fields(self) -> Fields:
        """After a verdict, what is typed next starts afresh, unless half an answer stands."""
        attempt = self.attempt
        fields = {"steps": attempt.steps, "help": self._help, "attempt": str(uuid4())}
        if attempt.is_judged:
            fields |= {"judged": self.typed} if attempt.is_half_done else {"steps": ""}
        return self.history | _filled(fields)

    @property
    def typed(self) -> str:
        """What the text field holds. It is left empty for the rest of a turn that is unfinished."""
        attempt = self.attempt
        is_unfinished = attempt.is_half_done and attempt.fault and not attempt.bounced
        return "" if is_unfinished else attempt.typed or attempt.answer or ""

    @property
    def renumbered_fields(self) -> Fields | None:
        """The form that makes the play that was meant, with the learner's own numbers."""
        attempt = self.attempt
        if not attempt.renumbered or self.is_over:
            return None
        return self.history | {"play": written(attempt.renumbered), "attempt": str(uuid4())}

    @cached_property
    def step_fields(self) -> Fields:
        return self.retry_fields | _filled({"help": self._help}) | {"steps": self.attempt.steps}

    @property
    def undo_fields(self) -> Fields:
        return self.step_fields if self._undoes_a_mistake else self.step_fields | {"undo": "1"}

    @property
    def has_something_to_undo(self) -> bool:
        return bool(self.attempt.steps) or self._undoes_a_mistake

    @property
    def _undoes_a_mistake(self) -> bool:
        """Wrong picks are shown but are no longer among the steps, and Undo only clears them."""
        return bool(self.attempt.blame) and self.attempt.turn is None

    @property
    def retry_fields(self) -> Fields:
        return self.identity | self.history

    @property
    def help_fields(self) -> Fields:
        """The last stage shows the whole play, so it starts from the beginning."""
        steps = "" if self.next_help == 3 else self.attempt.steps
        return self.retry_fields | _filled(
            {"steps": steps, "help": str(self.next_help), "still": "1"}
        )

    @property
    def _help(self) -> str:
        return str(self.submission.help or "")

    @property
    def history(self) -> Fields:
        helped = "1" if self.form.was_helped else ""
        return _filled({"helped": helped, "tripped": " ".join(sorted(self.tripped))})

    def _with(self, fields: Fields) -> str:
        query = urlencode(fields, safe="/:")
        return f"{self.request.path}?{query}" if query else self.request.path


def _filled(fields: Fields) -> Fields:
    return {name: value for name, value in fields.items() if value}
