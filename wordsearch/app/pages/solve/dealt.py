"""The paste or file that filled Solve's boxes, as a draft keeps it."""

from dataclasses import dataclass

from wordsearch.app.keeping.choices import read_stored_choices, write_choices
from wordsearch.app.keeping.store import Value
from wordsearch.core.rules import Rule
from wordsearch.reader.account import Choices, Role

_START_OF_LIST = 6_000  # characters, from which the reader chooses a layout
_HEAD_LINES = 4  # that it might take for a title or a heading


@dataclass(frozen=True)
class Dealt:
    """A paste or a file that was dealt out to the boxes, kept so that it can be read again."""

    text: str
    choices: Choices  # with which it was last read
    rule: Rule
    has_words: bool  # if not, the Words box is the user's own
    boxes: tuple[str, ...]  # as it left them


def as_written(words: str) -> Choices:
    """Give the choices under which a list from `write_words` reads back, whatever the grid."""
    start = words[:_START_OF_LIST]
    return Choices(
        lines=tuple((line, Role.WORD) for line in start.splitlines()[:_HEAD_LINES]),
        columns=(Role.WORD, Role.CLUE) if ": " in start else (),
        splits_phrases=False,
    )


def write_dealt(dealt: Dealt) -> Value:
    return {
        "text": dealt.text,
        "choices": write_choices(dealt.choices),
        "rule": dealt.rule,
        "has_words": dealt.has_words,
    }


def read_stored_dealt(value: Value, boxes: tuple[str, ...]) -> Dealt:
    return Dealt(
        text=str(value["text"]),
        choices=read_stored_choices(value["choices"]),
        rule=Rule(value["rule"]),
        has_words=bool(value["has_words"]),
        boxes=boxes,
    )
