"""The Hint button, and the choice of the word that it helps with."""

from dataclasses import replace

from wordsearch.app.effects import RevealCell
from wordsearch.app.page import Step
from wordsearch.app.pages.play.sitting.moves import moved
from wordsearch.app.pages.play.state import BOARD, Sitting, on_sitting
from wordsearch.core.sentences import gettext
from wordsearch.play.gestures import Gesture, Motion
from wordsearch.render.game import hint_text


@on_sitting
def choose(sitting: Sitting, *, word: int) -> Sitting:
    if word == sitting.chosen:
        return replace(sitting, chosen=None, feedback="")
    return replace(sitting, chosen=word, feedback=gettext("Hint will help with this one."))


@on_sitting
def hint(sitting: Sitting) -> Step[Sitting] | None:
    if sitting.game.is_over or not sitting.game.puzzle.hints:
        return None
    # The bubble of a trace would cover what the hint says.
    sitting = replace(sitting, marking=sitting.marking.after(Gesture(Motion.ESCAPE)))
    if (terms := sitting.game.terms) and terms.patience:
        # Only Every cell has these, and other games start sooner without them.
        from wordsearch.app.pages.play.hidden_list.earned_hints import earned_hint

        return earned_hint(sitting, terms)
    move = sitting.game.next_hint(sitting.chosen)
    game = sitting.game.after(move)
    sitting = replace(sitting, chosen=move.word, feedback=hint_text(game, move.word))
    return moved(sitting, game, RevealCell(BOARD, game.own_place(move.word)[0]))
