"""A lesson, some puzzles or a position, as questions and answers to show rather than try."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutorial.course import Demonstration, Figure, Lesson, Prose, Screen
from tutorial.course.model import Frame, Subheading
from tutorial.diagram import Scene
from tutorial.engine import NotationError, written
from tutorial.exercises import Exercise, Submission
from tutorial.practice.puzzle import Puzzle
from tutorial.practice.themes import theme_of
from tutorial.practice.turn_puzzle import turn_puzzle
from tutorial.web.common import scenes
from tutorial.web.common.board_links import BoardLink
from tutorial.web.learn import demonstrations
from tutorial.web.learn.addresses import stage_address
from tutorial.web.practice import presenters
from tutorial.wording import variant_words, words


@dataclass(frozen=True)
class Slide:
    figure: Figure
    #: Where the audience goes with the QR code.
    address: str
    heading: str = ""
    prose: Sequence[Prose] = ()
    exercise: Exercise | None = None
    #: The id of its exercise, or of the demonstration that it begins.
    name: str = ""
    frame: Frame | None = None

    def shown(self, is_revealed: bool, home_left: bool) -> tuple[Scene, str]:
        """The board and the words: an exercise's question, or once revealed its answer."""
        view, exercise = self.figure.view, self.exercise
        if self.frame:
            return demonstrations.scene_of(self.frame, home_left), ""
        if exercise is None:
            return view.scene(self.figure.position, self.figure.roll, home_left), ""
        attempt = exercise.worked_answer() if is_revealed else exercise.attempt(Submission())
        prompt = exercise.printed_prompt or exercise.prompt
        question = words.sentences(view.stakes_in_words, exercise.statement, prompt)
        text = attempt.feedback.text if attempt.feedback else question
        return scenes.attempt_scene(exercise, view, attempt, home_left), text


def of_lesson(lesson: Lesson, address: str) -> list[Slide]:
    """One slide for each paragraph, beside the board that comes with it or else the latest."""
    blocks = [*lesson.blocks, *lesson.recap]
    figure = replace(next(filter(None, map(_first_board, blocks))), caption="")
    slides: list[Slide] = []
    heading = ""
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        if isinstance(block, Screen):
            figure = replace(block.figure, caption="")
            slides.append(
                Slide(
                    figure, stage_address(block), heading, block.teaching, block.exercise, block.id
                )
            )
        elif isinstance(block, Demonstration):
            slides += _of_demonstration(block)
            figure = slides[-1].figure
        elif isinstance(block, Figure):
            figure = block
            slides.append(Slide(figure, address, heading))
        elif isinstance(block, Subheading):
            heading = block.text
        elif isinstance(block, Prose) and not (
            isinstance(following, Screen) and block in following.teaching
        ):
            slides.append(Slide(replace(figure, caption=""), address, heading, [block]))
    return slides


def _first_board(block: object) -> Figure | None:
    if isinstance(block, Demonstration):
        return _of_demonstration(block)[0].figure
    return (
        block.figure if isinstance(block, Screen) else block if isinstance(block, Figure) else None
    )


def _of_demonstration(demo: Demonstration) -> list[Slide]:
    return [
        Slide(
            Figure(frame.position, None, frame.view, frame.caption),
            stage_address(demo),
            demo.title,
            name="" if number else demo.id,
            frame=frame,
        )
        for number, frame in enumerate(demo.frames)
    ]


def of_puzzle(puzzle: Puzzle) -> Slide:
    exercise = puzzle.exercise()
    figure = Figure(exercise.position, exercise.roll, presenters.view_of(puzzle), "")
    heading = variant_words.label(puzzle.position.rules)
    return Slide(
        figure,
        presenters.puzzle_address(puzzle, theme_of(puzzle)),
        heading,
        (),
        exercise,
        exercise.id,
    )


def of_link(link: BoardLink) -> Slide:
    """With dice it asks for a legal play, and with a play whether that is legal."""
    setting = link.setting
    view = replace(link.view, home_left=link.home_left)
    figure = Figure(setting.position, setting.roll, view, "")
    attempt = link.attempt()
    shown = attempt.answer if attempt else None
    if shown is None and attempt and attempt.fault:
        shown = written(attempt.judged)
    try:
        puzzle = turn_puzzle(setting, shown)
    except NotationError:
        return Slide(figure, replace(link, steps="", play=None).address("referee"))
    return replace(of_puzzle(puzzle), figure=figure)
