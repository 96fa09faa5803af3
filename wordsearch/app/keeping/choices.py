"""The user's choices about how a text is read, as a draft stores them."""

from wordsearch.app.keeping.store import Value
from wordsearch.reader.account import Choices, ListsRun, Role


def write_choices(choices: Choices) -> Value:
    """Write only what has been chosen."""
    stored: Value = {}
    if choices.lines:
        stored["lines"] = [[text, role.value] for text, role in choices.lines]
    if choices.columns:
        stored["columns"] = [role.value for role in choices.columns]
    if choices.lists_run:
        stored["lists_run"] = choices.lists_run.value
    if choices.splits_phrases is not None:
        stored["splits_phrases"] = choices.splits_phrases
    return stored


def read_stored_choices(value: object) -> Choices:
    """Read what `write_choices` wrote. A value of the wrong shape raises one of `WRONG_SHAPE`."""
    if not isinstance(value, dict):
        raise TypeError("Choices are an object.")
    lines = tuple((text, Role(role)) for text, role in value.get("lines", []))
    if not all(isinstance(text, str) for text, _ in lines):
        raise TypeError("A line is named by its text.")
    splits_phrases = value.get("splits_phrases")
    if not isinstance(splits_phrases, bool | None):
        raise TypeError("Phrases are split or they are not.")
    return Choices(
        lines=lines,
        columns=tuple(Role(role) for role in value.get("columns", [])),
        lists_run=ListsRun(value["lists_run"]) if "lists_run" in value else None,
        splits_phrases=splits_phrases,
    )
