"""Reads the common questions. docs/search.md describes the file."""

from dataclasses import dataclass
from pathlib import Path

from .blocks import blaming, read_pieces
from .markdown import Heading, Paragraph
from .tables import Translate, untranslated

#: In place of a demonstration: show the diagram of the question's rule.
RULES_DIAGRAM = "diagram"


@dataclass(frozen=True)
class CommonQuestion:
    #: Its anchor on the page of questions, which links rely on.
    id: str
    text: str
    answer: str
    rule: str
    #: The key of the exercise to try it in.
    exercise: str
    #: The key of a demonstration, `RULES_DIAGRAM`, or nothing.
    illustration: str = ""


@dataclass(frozen=True)
class Topic:
    id: str
    title: str
    questions: list[CommonQuestion]


def load_faq(path: Path, translate: Translate = untranslated) -> list[Topic]:
    topics: list[Topic] = []
    pieces = iter(read_pieces(path, translate))
    for line, piece in pieces:
        with blaming(f"{path.name}, line {line}"):
            is_a_question = isinstance(piece, Heading) and piece.level == 3 and topics
            match piece, next(pieces, (0, None))[1] if is_a_question else None:
                case Heading(level=2, anchor=str(anchor), text=title), None:
                    topics.append(Topic(anchor, title, []))
                case Heading(anchor=str(anchor), text=text, words=[_, _] | [_, _, _] as words), (
                    Paragraph() as answer
                ):
                    topics[-1].questions.append(CommonQuestion(anchor, text, answer.text, *words))
                case _:
                    raise ValueError(
                        "expected `## Topic {#id}`, or `### Question {#id rule lesson/exercise}` "
                        "and one paragraph"
                    )
    return topics
