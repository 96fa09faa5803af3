"""The steps of a depth-first search, for one word or along a trie."""

from wordsearch.core.sentences import gettext
from wordsearch.engine.trace.moment import Moment
from wordsearch.engine.trace.stepping import Kind
from wordsearch.render.learn.cell_names import cell_names
from wordsearch.render.learn.story import Story

_CELLS_TOLD = 9  # of a word that is found


def bending_step(story: Story, now: Moment) -> str:
    if now.cell is None:
        return gettext(
            "Going {direction} from cell {cell} leaves the board, so this call returns at once.",
            direction=story.direction(now.direction),
            cell=story.cell(now.path[-1]),
        )
    if now.kind is Kind.BACK:
        return _stepping_back(story, now, story.cell(now.cell))
    if now.kind is Kind.PRUNE:
        return gettext(
            "Every word under this {letter} is found, so its branch is cut from the trie.",
            letter=story.letter(now.cell),
        )
    tell = _going_on if now.direction else _starting
    sentences = [tell(story, now, now.cell)]
    if now.kind is Kind.ENTER:
        sentences.append(gettext("The search marks it visited."))
        if len(now.path) < len(now.word):
            sentences.append(gettext("It now needs {needed}.", needed=story.needed(now)))
    return " ".join(sentences)


def bending_try(story: Story, now: Moment, tried: int) -> str:
    """Say in brief what comes of trying one neighbour."""
    cell, letter = story.cell(tried), story.letter(tried)
    direction = story.direction(now.direction)
    if now.kind is Kind.USED:
        return gettext(
            "{direction}: cell {cell} is {letter}, already used",
            direction=direction,
            cell=cell,
            letter=letter,
        )
    if now.kind is Kind.WRONG:
        return gettext(
            "{direction}: cell {cell} is {letter}, wrong letter",
            direction=direction,
            cell=cell,
            letter=letter,
        )
    return gettext(
        "{direction}: cell {cell} is {letter}, fits",
        direction=direction,
        cell=cell,
        letter=letter,
    )


def _starting(story: Story, now: Moment, tried: int) -> str:
    cell, letter = story.cell(tried), story.letter(tried)
    if now.kind is Kind.WRONG and story.is_trie:
        return gettext(
            "The start, cell {cell}, holds {letter}, and no word still wanted begins {prefix}.",
            cell=cell,
            letter=letter,
            prefix=_prefix(story, now, tried),
        )
    if now.kind is Kind.WRONG:
        return gettext(
            "The start, cell {cell}, holds {letter}, not {needed}: the wrong letter.",
            cell=cell,
            letter=letter,
            needed=story.needed(now),
        )
    if now.kind is Kind.FOUND:
        return gettext(
            "The start, cell {cell}, holds {letter}, which completes {word}.",
            cell=cell,
            letter=letter,
            word=story.name(now.word),
        )
    if story.is_trie:
        return gettext(
            "The start, cell {cell}, holds {letter}, a branch of the trie.",
            cell=cell,
            letter=letter,
        )
    return gettext(
        "The start, cell {cell}, holds {letter}, letter 1 of the word.",
        cell=cell,
        letter=letter,
    )


def _going_on(story: Story, now: Moment, tried: int) -> str:
    cell, letter = story.cell(tried), story.letter(tried)
    direction = story.direction(now.direction)
    if now.kind is Kind.USED:
        return gettext(
            "Going {direction}, cell {cell} is already on the path, and no cell may be used twice.",
            direction=direction,
            cell=cell,
        )
    if now.kind is Kind.WRONG and story.is_trie:
        return gettext(
            "Going {direction}, cell {cell} holds {letter}, "
            "and no word still wanted begins {prefix}.",
            direction=direction,
            cell=cell,
            letter=letter,
            prefix=_prefix(story, now, tried),
        )
    if now.kind is Kind.WRONG:
        return gettext(
            "Going {direction}, cell {cell} holds {letter}, not {needed}: the wrong letter.",
            direction=direction,
            cell=cell,
            letter=letter,
            needed=story.needed(now),
        )
    if now.kind is Kind.FOUND:
        return gettext(
            "Going {direction}, cell {cell} holds {letter}, which completes {word}: cells {path}.",
            direction=direction,
            cell=cell,
            letter=letter,
            word=story.name(now.word),
            path=cell_names(story.grid, now.path, _CELLS_TOLD),
        )
    if story.is_trie:
        return gettext(
            "Going {direction}, cell {cell} holds {letter}, a branch of the trie.",
            direction=direction,
            cell=cell,
            letter=letter,
        )
    return gettext(
        "Going {direction}, cell {cell} holds {letter}, letter {matched} of the word.",
        direction=direction,
        cell=cell,
        letter=letter,
        matched=len(now.path),
    )


def _stepping_back(story: Story, now: Moment, cell: str) -> str:
    if story.is_trie:
        reason = gettext("No neighbour of cell {cell} is left that fits the trie.", cell=cell)
    else:
        reason = gettext("A dead end: nothing leads on from cell {cell}.", cell=cell)
    if now.path:
        action = gettext(
            "The search unmarks it and steps back to cell {cell}.", cell=story.cell(now.path[-1])
        )
    else:
        action = gettext("The search unmarks it and leaves this start.")
    return f"{reason} {action}"


def _prefix(story: Story, now: Moment, tried: int) -> str:
    """Quote the letters so far, with that of the cell that is tried."""
    return f"'{story.in_board_case(now.word)}{story.grid.cells[tried]}'"
