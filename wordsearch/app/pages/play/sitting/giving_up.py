"""Ending one of Play's own games before every word is found, to see the rest on its board."""

from dataclasses import replace

from wordsearch.app.effects import CloseDialog, Focus
from wordsearch.app.page import Step
from wordsearch.app.pages.play.sitting.menu_actions import MENU
from wordsearch.app.pages.play.sitting.moves import moved
from wordsearch.app.pages.play.state import Question, Sitting, on_sitting
from wordsearch.core.sentences import gettext
from wordsearch.render.places import place_of


@on_sitting
def ask(sitting: Sitting) -> Step[Sitting]:
    """Ask in the menu or, in Find them all, beside the score that would be final."""
    asking = replace(sitting, question=Question.GIVE_UP)
    if sitting.game.is_scored:
        return Step(asking, CloseDialog(MENU), Focus("play-on"))
    return Step(asking, Focus("keep-playing"))


@on_sitting
def play_on(sitting: Sitting) -> Step[Sitting]:
    return Step(replace(sitting, question=None), Focus("give-up"))


@on_sitting
def confirm(sitting: Sitting) -> Step[Sitting]:
    sitting = replace(sitting, chosen=None, feedback="")
    # Another tab may have won the game while the question was open.
    return moved(sitting, replace(sitting.game, gave_up=not sitting.game.is_won), CloseDialog(MENU))


@on_sitting
def show_word(sitting: Sitting, *, word: int) -> Sitting:
    """Draw a word's path on the board of a game that is over, or take it away again."""
    if word == sitting.chosen:
        return replace(sitting, chosen=None, feedback="")
    game = sitting.game
    remark = gettext(
        "{word} starts at {place}.",
        word=game.puzzle.words[word].upper(),
        place=place_of(game.grid, game.own_place(word)[0]),
    )
    return replace(sitting, chosen=word, feedback=remark)
