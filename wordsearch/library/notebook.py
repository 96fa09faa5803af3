"""Puzzles as HTML for a notebook."""

from base64 import b64encode
from html import escape

from wordsearch.core.languages import html_lang
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext, ngettext

PUZZLES_SHOWN = 3  # of a set
_ENTRIES_SHOWN = 100


def puzzle_html(puzzle: Puzzle, svg: bytes) -> str:
    """Return the title, the grid, and each word or its clue."""
    shown = puzzle.words[:_ENTRIES_SHOWN]
    entries = [puzzle.clue(index) or word for index, word in enumerate(shown)]
    items = "".join(f'<li dir="auto">{escape(entry)}</li>' for entry in entries)
    code = html_lang(puzzle.language, puzzle.grid.cells)
    lang = f' lang="{escape(code)}"' if code else ""
    # As an image, since the fonts that two inline drawings embed would have the same name.
    image = f"data:image/svg+xml;base64,{b64encode(svg).decode()}"
    return (
        f'<div style="max-width: 24em"{lang}>{_heading("h4", puzzle.title)}'
        f'<img src="{image}" alt="{escape(gettext("Word search"))}" style="max-width: 100%">'
        f'<ul style="columns: {1 if any(puzzle.clues) else 2}">{items}</ul>'
        f"{_more(len(puzzle.words) - len(shown))}</div>"
    )


def set_html(title: str, first_few: list[str], count: int) -> str:
    """Return the first puzzles of `count` side by side."""
    row = f'<div style="display: flex; flex-wrap: wrap; gap: 2em">{"".join(first_few)}</div>'
    return f"<div>{_heading('h3', title)}{row}{_more(count - len(first_few))}</div>"


def _heading(tag: str, title: str) -> str:
    return f'<{tag} dir="auto">{escape(title)}</{tag}>' if title else ""


def _more(count: int) -> str:
    sentence = ngettext("There is {count:,} more.", "There are {count:,} more.", count)
    return f"<p>{escape(sentence)}</p>" if count else ""
