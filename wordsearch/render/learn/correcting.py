"""Why a guess is wrong, in words that do not give the answer away."""

from wordsearch.core.sentences import gettext
from wordsearch.core.wording import shortened
from wordsearch.engine.trace.misses import Miss, direction_to
from wordsearch.engine.trace.questions import Guess, NoCell, Question, Topic
from wordsearch.render.learn.asking import wanted_letters
from wordsearch.render.learn.story import Story


def correction(story: Story, question: Question, guess: Guess, miss: Miss) -> str:
    if isinstance(guess, NoCell):
        return _wrong_button(question, guess)
    cell, way = story.cell(guess), direction_to(question, guess)
    direction = story.direction(way)
    match miss:
        case Miss.NO_LETTER:
            return gettext("There is no letter there.")
        case Miss.STANDS_THERE:
            return gettext("The search is at cell {cell} now. Where does it go next?", cell=cell)
        case Miss.NOT_A_NEIGHBOUR:
            return _not_a_neighbour(story, question, guess)
        case Miss.ON_THE_PATH:
            return gettext(
                "Cell {cell} is already on the path. No cell is used twice, "
                "and the search steps back only one cell at a time.",
                cell=cell,
            )
        case Miss.NOT_STUCK:
            return gettext(
                "Cell {cell} is already on the path, and the search does not step back to it "
                "while a neighbour still fits.",
                cell=cell,
            )
        case Miss.WRONG_LETTER:
            return gettext(
                "Cell {cell} holds {letter}, the wrong letter: the search needs {letters}.",
                cell=cell,
                letter=story.letter(guess),
                letters=wanted_letters(story, question),
            )
        case Miss.NO_ROOM:
            return gettext(
                "Reading {direction}, there is no room for {word}.",
                direction=direction,
                word=story.name(question.word),
            )
        case Miss.MISREADS if way:
            line = question.board.line(question.path[0], way, len(question.word))
            return gettext(
                "Reading {direction} gives '{text}', not {word}.",
                direction=direction,
                text=shortened(story.grid.text(line), 24),
                word=story.name(question.word),
            )
        case Miss.ALREADY_TRIED:
            return _already_tried(question, guess, cell, direction)
        case _:
            return _tried_later(question, cell, direction)


def _wrong_button(question: Question, guess: NoCell) -> str:
    if guess is NoCell.NO_START:
        return gettext("A cell that has not been tried as a start still fits.")
    if guess is NoCell.NO_DIRECTION:
        return gettext("One of the directions does spell the word.")
    if guess is NoCell.OFF_BOARD:
        if question.first_untried == len(question.board.directions):
            return gettext("Every direction from this cell has already been tried.")
        return gettext("The next direction in the order stays on the board.")
    if question.topic is Topic.TRY:
        return gettext("The search is not stuck yet: it has a direction left to try.")
    return gettext("The search is not stuck: a neighbour that it has not tried still fits.")


def _not_a_neighbour(story: Story, question: Question, guess: int) -> str:
    cell, here = story.cell(guess), story.cell(question.path[-1])
    if question.board.rule.diagonal:
        return gettext("Cell {cell} is not a neighbour of cell {here}.", cell=cell, here=here)
    return gettext(
        "Cell {cell} is not a neighbour of cell {here}: they share no side.", cell=cell, here=here
    )


def _already_tried(question: Question, guess: int, cell: str, direction: str) -> str:
    if question.topic is Topic.START:
        return gettext("Cell {cell} has already been tried as a start.", cell=cell)
    if guess == question.way_back:
        return gettext(
            "Going {direction} to cell {cell} has already been tried, "
            "and the search does not step back while a direction is left.",
            direction=direction,
            cell=cell,
        )
    return gettext(
        "Going {direction} to cell {cell} has already been tried from here.",
        direction=direction,
        cell=cell,
    )


def _tried_later(question: Question, cell: str, direction: str) -> str:
    if question.topic is Topic.START:
        return gettext(
            "Cell {cell} fits, but so does one that comes earlier in reading order.", cell=cell
        )
    if question.topic is Topic.TRY:
        return gettext(
            "Going {direction} to cell {cell} comes later in the order. "
            "Each direction gets its turn, even one that cannot fit.",
            direction=direction,
            cell=cell,
        )
    return gettext(
        "Cell {cell} fits, but going {direction} is tried later. An earlier direction fits too.",
        cell=cell,
        direction=direction,
    )
