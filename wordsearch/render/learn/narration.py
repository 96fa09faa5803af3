"""A step in words, under any algorithm."""

from collections.abc import Iterable

from wordsearch.core.grid import Path
from wordsearch.core.sentences import gettext
from wordsearch.core.wording import listed, shortened
from wordsearch.engine.taught.board import Word
from wordsearch.engine.trace.moment import Moment
from wordsearch.engine.trace.stepping import Kind
from wordsearch.render.learn.bending_steps import bending_step, bending_try
from wordsearch.render.learn.cell_names import row_and_column
from wordsearch.render.learn.story import Story
from wordsearch.render.learn.straight_steps import straight_step, straight_try


def status(story: Story, now: Moment) -> str:
    """Name the search that is going on."""
    if now.kind is Kind.DONE:
        return gettext("done")
    word = story.name(now.word)
    if now.start is None:
        return gettext("{word} is not on the board", word=word)
    place = row_and_column(story.grid, now.start)
    if story.is_trie:
        return gettext("dfs the trie from {place}", place=place)
    if story.bends:
        return gettext("dfs {word} from {place}", word=word, place=place)
    if now.kind is Kind.STRIKE:
        return gettext("strike {word} from {place}", word=word, place=place)
    return gettext("search {word} from {place}", word=word, place=place)


def narration(story: Story, now: Moment, found: Iterable[Word], leftover: Path) -> str:
    """Say what happens in a step, and why."""
    if now.kind is Kind.MISSING:
        return _giving_up(story, now)
    if now.kind is Kind.DONE:
        return _ending(story, found, leftover)
    return bending_step(story, now) if story.bends else straight_step(story, now)


def try_in_brief(story: Story, now: Moment) -> str:
    """Give a few words on a try that goes on from a path, or none if the step is no try."""
    if now.kind is Kind.BACK:
        return gettext("no neighbour is left to try: step back")
    if now.direction is None or now.kind in (Kind.PRUNE, Kind.STRIKE):
        return ""
    if now.cell is None:
        return gettext("{direction}: off the board", direction=story.direction(now.direction))
    return bending_try(story, now, now.cell) if story.bends else straight_try(story, now)


def _giving_up(story: Story, now: Moment) -> str:
    word = story.name(now.word)
    if story.bends:
        return gettext("Every start has been tried: {word} is not on the board.", word=word)
    return gettext(
        "Every start has been tried: {word} is not on the board in a straight line.", word=word
    )


def _ending(story: Story, found: Iterable[Word], leftover: Path) -> str:
    if story.is_trie:
        if names := [story.name(word) for word in found]:
            return gettext("The search is over, having found {words}.", words=listed(names))
        return gettext("The search is over, having found nothing.")
    if text := shortened(story.grid.text(leftover), 120).upper():
        return gettext("The letters never struck read {text}.", text=text)
    return gettext("No letter is left.")
