"""Starter lists, examples, lessons and samples of code, read from the files in `data/`.

Names and explanations come in the user's language. So do the words of the starter lists and the
plain examples, if `data/first_visit.json` has that language. Other grids and words are English.
"""

from dataclasses import dataclass, field, replace
from functools import cache

from wordsearch.core.package_data import data_text, data_values
from wordsearch.core.rules import Algorithm, Rule
from wordsearch.core.sentences import ENGLISH, current_language, gettext, translated


@dataclass(frozen=True)
class Starter:
    """A list to begin a puzzle from."""

    name: str
    spanning: str  # heads the list of an every-cell puzzle
    words: tuple[str, ...]
    spare_words: tuple[str, ...] = ()  # on the same subject, for a larger puzzle
    messages: tuple[str, ...] = ()  # to hide, the shortest first
    language: str = field(default=ENGLISH, compare=False)  # a draft keeps its own

    @property
    def all_words(self) -> tuple[str, ...]:
        return (*self.words, *self.spare_words)


@dataclass(frozen=True)
class Example:
    """A puzzle to try on the Solve page, as it would be typed."""

    name: str
    grid: str
    words: str  # if there are none, every word of the dictionary is looked for
    rule: Rule
    every_cell: bool  # its words use every cell once, and are to be guessed
    language: str = ENGLISH


@dataclass(frozen=True)
class Lesson:
    """A board to learn from, as it would be typed, and what to notice on it."""

    group: str
    name: str
    grid: str
    words: str
    text: str
    algorithm: Algorithm
    every_try: bool  # the lesson opens with failed tries on show
    compares: bool  # its text holds with or without a trie


@dataclass(frozen=True)
class CodeSample:
    """A solution to start from, with a board to watch it on, as they would be typed."""

    group: str
    english_name: str  # a draft stores this, so that it outlasts a change of language
    code: str
    grid: str
    words: str
    text: str
    hint: str  # at the bug, if it has one

    @property
    def name(self) -> str:
        return translated(self.english_name)

    @property
    def is_exercise(self) -> bool:
        return bool(self.hint)


def starters(language: str | None = None) -> tuple[Starter, ...]:
    """Return the lists of a first visit, which needs no themes: Make's, and the rest of Print's."""
    language = current_language() if language is None else language
    if own := _of_first_visit(language, "starters"):
        return tuple(
            Starter(one["name"], one["spanning"], tuple(one["words"].split()), language=language)
            for one in own
        )
    return tuple(
        Starter(translated(starter["name"]), starter["spanning"], tuple(starter["words"]))
        for starter in data_values("starters")
    )


def examples(language: str | None = None) -> tuple[Example, ...]:
    """Return the examples. The Solve page opens with the first. English ones say that they are."""
    language, english = language or current_language(), _english_examples()
    if language == ENGLISH:
        return english
    counterparts = _of_first_visit(language, "examples")  # of the first few English ones
    own = [
        replace(
            example,
            name=counterpart.get("name", example.name),
            grid=_in_lines(counterpart["grid"]),
            words=_in_lines(counterpart["words"]),
            language=language,
        )
        for example, counterpart in zip(english, counterparts, strict=False)
    ]
    others = (
        # Translators: {name} names an example puzzle whose words are English.
        replace(example, name=gettext("{name} (in English)", name=example.name))
        for example in english[len(own) :]
    )
    return (*own, *others)


@cache
def example_texts() -> frozenset[str]:
    """Give every example's grid and words in every language, as its boxes hold them."""
    others = (one for visit in data_values("first_visit").values() for one in visit["examples"])
    return frozenset(
        [text for example in _english_examples() for text in (example.grid, example.words)]
        + [_in_lines(one[box]) for one in others for box in ("grid", "words")]
    )


def _in_lines(spaced: str) -> str:
    return "\n".join(spaced.split())


def _of_first_visit(language: str, part: str) -> list[dict[str, str]]:
    if language in ("", ENGLISH):
        return []
    return list(data_values("first_visit").get(language, {}).get(part, ()))


def _english_examples() -> tuple[Example, ...]:
    return tuple(
        Example(
            name=translated(example["name"]),
            grid="\n".join(example["grid"]),
            words="\n".join(example["words"]),
            rule=Rule(example["rule"]),
            every_cell=example.get("every_cell", False),
        )
        for example in data_values("examples")
    )


def lessons() -> tuple[Lesson, ...]:
    """Return the lessons, group by group. The Learn page opens with the first."""
    return tuple(
        Lesson(
            group=translated(group["name"]),
            name=translated(lesson["name"]),
            grid="\n".join(lesson["grid"]),
            words="\n".join(lesson["words"]),
            text=translated(lesson["text"]),
            algorithm=Algorithm(lesson["algorithm"]),
            every_try=lesson.get("every_try", False),
            compares=lesson.get("compares", False),
        )
        for group in data_values("lessons")["groups"]
        for lesson in group["lessons"]
    )


def code_samples() -> tuple[CodeSample, ...]:
    """Return the solutions, then the exercises. The page for code opens with the first."""
    return tuple(
        CodeSample(
            group=translated(group["name"]),
            english_name=sample["name"],
            code=data_text("code", sample["file"]),
            grid="\n".join(sample["grid"]),
            words="\n".join(sample["words"]),
            text=translated(sample["text"]),
            hint=translated(sample["hint"]) if "hint" in sample else "",
        )
        for group in data_values("code_samples")["groups"]
        for sample in group["samples"]
    )


def about_algorithm(algorithm: Algorithm) -> str:
    """Say how an algorithm works, for a board that belongs to no lesson."""
    return translated(data_values("lessons")["algorithms"][algorithm])
