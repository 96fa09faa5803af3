"""The list of words or clues. It is one stop for Tab, and the arrow keys move within it."""

from collections.abc import Callable
from functools import cache, partial

from wordsearch.app.effects import Focus
from wordsearch.app.events import Key
from wordsearch.app.markup import Node, el, remembered
from wordsearch.app.page import Step
from wordsearch.app.pages.play.sitting import hinting
from wordsearch.app.pages.play.state import Sitting, on_sitting
from wordsearch.app.parts.arrow_keys import unmirrored
from wordsearch.app.parts.controls import button
from wordsearch.core.picture_clues import picture_clue
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext
from wordsearch.play.game import Game, language_of
from wordsearch.play.goals import Goals
from wordsearch.render.game import found_label, missed_label, word_styles
from wordsearch.render.html import Html, join, tag
from wordsearch.render.large_pictures import large_picture


@remembered
def word_list(game: Game | None, chosen: int | None) -> Node:
    items = []
    if game:
        draw, missed = _item_drawer(game.goals), game.missed
        items = [
            _missed_item(game, word)
            if word in missed
            else draw(word, word in game.found, word == chosen)
            for word in game.goals.words
        ]
    return el(
        "ul",
        items,
        id="goals",
        class_="goals",
        aria_label=gettext("To find"),
        tabindex=0,
        on_key=_move_focus,
    )


@remembered
def _item_drawer(goals: Goals) -> Callable[[int, bool, bool], Node | None]:
    """Draw each item only once, so that a move leaves the rest of a long list alone."""
    return cache(partial(_item, goals.solution.puzzle, word_styles(goals)))


def _item(
    puzzle: Puzzle, styles: list[str], word: int, is_found: bool, is_chosen: bool
) -> Node | None:
    text, clue = _word(puzzle, word), puzzle.clue(word)
    pictured = picture_clue(clue)
    if is_found:
        spoken = tag("span", " ", found_label(), class_="unseen")
        if pictured:
            picture = large_picture(pictured.picture)
            return el("li", picture, text, spoken, class_=f"pictured found {styles[word]}")
        return el("li", tag("s", text), spoken, class_=f"found {styles[word]}")
    if not puzzle.show_list:
        return None
    label = join(tag("b", f"{word + 1}. "), tag("bdi", clue)) if clue else text
    style = "clue" if clue else None
    if pictured:
        caption = text if pictured.caption == puzzle.words[word] else tag("bdi", pictured.caption)
        label, style = join(large_picture(pictured.picture), caption), "pictured"
    if not puzzle.hints:
        return el("li", label, class_=style)
    choice = button(
        label,
        partial(hinting.choose, word=word),
        id=f"goal-{word}",
        aria_pressed="true" if is_chosen else "false",
        tabindex=-1,
        on_key=partial(_move_focus, word=word),
    )
    return el("li", choice, class_=style)


def _word(puzzle: Puzzle, word: int) -> Html:
    return tag("bdi", puzzle.words[word], lang=language_of(puzzle))


def _missed_item(game: Game, word: int) -> Node:
    spoken = tag("span", " ", missed_label(), class_="unseen")
    if pictured := picture_clue(game.puzzle.clue(word)):
        picture = large_picture(pictured.picture)
        return el("li", picture, _word(game.puzzle, word), spoken, class_="pictured missed")
    return el("li", _word(game.puzzle, word), spoken, class_="missed")


@on_sitting
def _move_focus(sitting: Sitting, key: Key, *, word: int | None = None) -> Step[Sitting] | None:
    """Go from a word, or from the list itself, to another word that is still to find."""
    game = sitting.game
    if game.is_over or not (key.is_plain and game.puzzle.show_list and game.puzzle.hints):
        return None
    left = [each for each in game.goals.words if each not in game.found]
    after = [each for each in left if word is None or each > word]
    before = [each for each in reversed(left) if word is None or each < word]
    ahead = {
        "ArrowRight": after or left,
        "ArrowDown": after or left,
        "ArrowLeft": before or left[::-1],
        "ArrowUp": before or left[::-1],
        "Home": left,
        "End": left[::-1],
    }.get(unmirrored(key))
    return Step(sitting, Focus(f"goal-{ahead[0]}")) if ahead else None
