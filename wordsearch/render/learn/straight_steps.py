"""The steps of a search along straight lines, and of striking words out."""

from wordsearch.core.grid import Path
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import shortened
from wordsearch.engine.trace.moment import Moment
from wordsearch.engine.trace.stepping import Kind
from wordsearch.render.learn.cell_names import row_and_column
from wordsearch.render.learn.story import Story


def straight_step(story: Story, now: Moment) -> str:
    word, direction = story.name(now.word), story.direction(now.direction)
    if now.cell is None:
        return ngettext(
            "Reading {direction} there is room for {count:,} cell, but {word} needs {length}.",
            "Reading {direction} there is room for {count:,} cells, but {word} needs {length}.",
            len(_line(story, now)),
            direction=direction,
            word=word,
            length=len(now.word),
        )
    if now.kind is Kind.STRIKE:
        return _striking(word, direction, row_and_column(story.grid, now.cell))
    if now.kind is Kind.FOUND:
        return gettext(
            "Reading {direction} spells {word}, so search returns this start and direction.",
            direction=direction,
            word=word,
        )
    cell, letter, needed = story.cell(now.cell), story.letter(now.cell), story.needed(now)
    if now.kind is Kind.ENTER:
        return gettext(
            "The start, cell {cell}, holds {letter}, the first letter. Now try each direction.",
            cell=cell,
            letter=letter,
        )
    if direction:
        return gettext(
            "Reading {direction}, cell {cell} holds {letter}, not {needed}.",
            direction=direction,
            cell=cell,
            letter=letter,
            needed=needed,
        )
    return gettext(
        "The start, cell {cell}, holds {letter}, not {needed}.",
        cell=cell,
        letter=letter,
        needed=needed,
    )


def straight_try(story: Story, now: Moment) -> str:
    """Say in brief what one direction reads."""
    direction = story.direction(now.direction)
    text = shortened(story.grid.text(_line(story, now)), 20)
    if now.kind is Kind.WRONG:
        return gettext("{direction}: reads {text}, wrong", direction=direction, text=text)
    return gettext("{direction}: reads {text}, the word", direction=direction, text=text)


def _striking(word: str, direction: str, place: str) -> str:
    if not direction:
        return gettext("{word} is at {place}. Its cells are struck.", word=word, place=place)
    return gettext(
        "{word} runs {direction} from {place}. Its cells are struck.",
        word=word,
        direction=direction,
        place=place,
    )


def _line(story: Story, now: Moment) -> Path:
    """Give the cells that a try reads."""
    assert now.start is not None and now.direction
    return story.timeline.board.line(now.start, now.direction, len(now.word))
