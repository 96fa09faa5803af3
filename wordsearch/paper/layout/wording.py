"""The words around the puzzles: numbers, stars, the copyright notice and how to play."""

import string
from collections import Counter
from collections.abc import Iterator, Sequence

from wordsearch.core.letters import composed, letters_of, upper
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import LEVELS, Recipe, level_of
from wordsearch.core.respelling import possible_two_for_one
from wordsearch.core.sentences import ENGLISH, current_language, gettext, pgettext, speaking
from wordsearch.core.wording import listed_in_quotes
from wordsearch.paper.drawing import Languages
from wordsearch.paper.layout.entries import in_capitals
from wordsearch.paper.layout.pens import starts_on_the_right
from wordsearch.paper.page_setup import FrontMatter, PageSetup
from wordsearch.render.isolation import left_to_right

_EXAMPLE_ROWS, _EXAMPLE_COLUMNS = 4, 7


def language_of_most(puzzles: Sequence[Puzzle | Recipe]) -> str:
    counts = Counter(puzzle.language for puzzle in puzzles if puzzle.language)
    return counts.most_common(1)[0][0] if counts else ""


def languages_of(language: str, setup: PageSetup) -> Languages:
    """Say what the pages of a puzzle or a book in this language are written in."""
    labels = setup.for_language(language).worded_in or current_language()
    return Languages(language, labels if language or labels != ENGLISH else "")


def numbered(number: int, setup: PageSetup) -> str:
    return f"{setup.label('number')} {number}"


def full_name(number: str, title: str) -> str:
    """Join what there is of both, so that a title which starts with a digit stays apart."""
    return " · ".join(filter(None, [number, _following(number, title)]))


def key_heading(puzzle: Puzzle, number: str, title: str, setup: PageSetup) -> str:
    label = setup.label("guessed_answers" if puzzle.guess else "answers")
    name = full_name(number, title) if number else _following(label, title)
    if not name:
        return label
    with speaking(setup.worded_in):
        # Translators: A key's heading, such as "Answers: Pets".
        return pgettext("paper", "{label}: {name}", label=label, name=name)


def _following(label: str, title: str) -> str:
    """Keep a Latin title in one piece after an Arabic label, which would draw away its "!"."""
    if title and starts_on_the_right(label) and not starts_on_the_right(title):
        return left_to_right(title)
    return title


def named_words(words: Sequence[str], setup: PageSetup) -> str:
    with speaking(setup.worded_in):
        return listed_in_quotes(words, len(words))


def stars_of(puzzles: Sequence[Puzzle]) -> list[int]:
    """Give each puzzle one star for the easiest level among them, and so on; or none if alike.

    Stars, unlike "Easy", do not tell a pupil what the teacher thinks of them.
    """
    levels = [level_of(puzzle.recipe) if puzzle.recipe else "" for puzzle in puzzles]
    used = [level for level in LEVELS if level in levels]
    return [used.index(level) + 1 if level and len(used) > 1 else 0 for level in levels]


def copyright_lines(front: FrontMatter, setup: PageSetup) -> list[str]:
    if front.copyright.strip():
        return front.copyright.strip().splitlines()
    holder = " ".join(filter(None, [str(front.year or ""), front.author.strip()]))
    with speaking(setup.worded_in):
        notice = gettext("Copyright © {holder}", holder=holder) if holder else ""
        return [*filter(None, [front.title.strip(), notice]), gettext("All rights reserved.")]


def how_to_play(front: FrontMatter, puzzles: Sequence[Puzzle], setup: PageSetup) -> list[str]:
    """Return paragraphs that explain what these puzzles have, and nothing else."""
    if front.instructions.strip():
        return [line for line in front.instructions.splitlines() if line.strip()]
    is_relevant = {
        "start": not all(puzzle.every_cell for puzzle in puzzles),
        "start_every_cell": all(puzzle.every_cell for puzzle in puzzles),
        "straight": any(not puzzle.rule.bends for puzzle in puzzles),
        "bending": any(puzzle.rule.bends for puzzle in puzzles),
        "spanning": any(puzzle.spanning for puzzle in puzzles),
        "clues": any(any(puzzle.clues) for puzzle in puzzles),
        "message": any(puzzle.message for puzzle in puzzles),
        "stars": any(stars_of(puzzles)),
        "keys": bool(setup.keys) and any(puzzle.solvable for puzzle in puzzles),
    }
    with speaking(setup.worded_in):
        return [text for name, text in _paragraphs().items() if is_relevant[name]]


def example_rows(setup: PageSetup) -> list[list[str]]:
    """Return the small grid under How to play, or no rows if its translation is of another size."""
    with speaking(setup.worded_in):
        # Translators: A tiny word search under "How to play": 4 rows of 7 capitals, with a space
        # between rows. Two words of 4 letters are ringed: letters 3 to 6 of the first row (FIND),
        # and the diagonal from the very first letter (WORD). Hide two words of your own there.
        text = pgettext("example grid", "WKFINDT SOUBLHA EGRACYP MTVDJEN")
    rows = [letters_of(row) for row in text.split()]
    return rows if list(map(len, rows)) == [_EXAMPLE_COLUMNS] * _EXAMPLE_ROWS else []


def _paragraphs() -> dict[str, str]:
    return {
        "start": gettext(
            "Each word of the list is hidden in the grid. When you find one, draw a ring round it "
            "and tick it off. Words may share letters, and spaces and punctuation are left out."
        ),
        "start_every_cell": gettext(
            "Each word of the list is hidden in the grid. When you find one, draw a line through "
            "it and tick it off. Words never share a letter, and no letter is there just to fill "
            "the grid. Spaces and punctuation are left out."
        ),
        "straight": gettext(
            "A word runs in a straight line. The arrows above each grid show which ways it may go."
        ),
        "bending": gettext(
            "Where a page says that words bend, a word may turn at any letter, in the directions "
            "of the arrows. It never uses a square twice."
        ),
        "spanning": gettext(
            "Where a page says so, one word reaches from the top of the grid to the bottom, "
            "or from the left to the right."
        ),
        "clues": gettext(
            "Where there is a clue, work out the word first. "
            "The number in brackets is how many letters it has."
        ),
        "message": gettext(
            "Blanks below a list are for a hidden message. When you have found every word, "
            "copy the unused letters into them, row by row from the top. Where a page tells you "
            "to count to a number, copy only the letter that you reach, and start again at 1."
        ),
        "stars": gettext("The more stars a puzzle has, the harder it is."),
        "keys": gettext("The answers are at the back of the book."),
    }


def all_text(
    puzzles: Sequence[Puzzle | Recipe], setup: PageSetup, front: FrontMatter | None = None
) -> str:
    """Return each character that pages of these puzzles may show, to choose their fonts by."""
    characters: set[str] = set()
    for text in _texts(puzzles, setup, front):
        characters.update(composed(text))
    return "".join(sorted(char for char in characters if char.isprintable()))


def _texts(
    puzzles: Sequence[Puzzle | Recipe], setup: PageSetup, front: FrontMatter | None
) -> Iterator[str]:
    yield string.digits + " .,:()…·"
    setup = setup.for_language((front.language if front else "") or language_of_most(puzzles))
    for own in (setup, *map(setup.for_language, {puzzle.language for puzzle in puzzles})):
        yield from map(own.label, own.usual_labels)
        yield named_words(["1", "2", "3"], own)
    if front:
        yield from (front.title, front.subtitle, front.author, *copyright_lines(front, setup))
        with speaking(setup.worded_in):
            usual = "".join(_paragraphs().values())
        yield front.instructions if front.instructions.strip() else usual
        yield from map("".join, example_rows(setup))
    for puzzle in puzzles:
        words = "".join(puzzle.words)
        yield from (puzzle.title, puzzle.message, words, *puzzle.clues)
        yield possible_two_for_one(words)
        if isinstance(puzzle, Puzzle):
            yield "".join(puzzle.grid.cells)
        if setup.capitals or isinstance(puzzle, Recipe):
            yield upper(words) + in_capitals(words, False) + in_capitals(words, True)
