"""A question about the next step in words, with the rule that settles it."""

from wordsearch.core.sentences import gettext, pgettext
from wordsearch.engine.trace.questions import NoCell, Question, Topic
from wordsearch.render.learn.story import Story


def order_of_tries(story: Story) -> str:
    comma = pgettext("between the items of a list", ", ")
    order = comma.join(map(story.direction, story.timeline.board.directions))
    if story.bends:
        return gettext(
            "Starts are tried in reading order, and neighbours in the order {order}.", order=order
        )
    return gettext(
        "Starts are tried in reading order, and directions in the order {order}.", order=order
    )


def wanted_letters(story: Story, question: Question) -> str:
    letters = [f"'{story.in_board_case([letter])}'" for letter in question.wanted]
    if len(letters) == 1:
        return letters[0]
    others = pgettext("between the items of a list", ", ").join(letters[:-1])
    return gettext("{items} or {last}", items=others, last=letters[-1])


def situation(story: Story, question: Question) -> str:
    """Say where the search stands and what it is looking for."""
    word, letters = story.name(question.word), wanted_letters(story, question)
    if question.topic is Topic.START and story.is_trie:
        return gettext("The words still wanted begin with {letters}.", letters=letters)
    if question.topic is Topic.START:
        return gettext("The search needs a start for {word}.", word=word)
    cell = story.cell(question.path[-1])
    if question.topic is Topic.DIRECTION:
        return gettext("Cell {cell} might start {word}.", cell=cell, word=word)
    if story.is_trie:
        return gettext(
            "At cell {cell}, the trie goes on with {letters}.", cell=cell, letters=letters
        )
    return gettext("At cell {cell}, {word} needs {letters}.", cell=cell, word=word, letters=letters)


def asked(question: Question) -> str:
    match question.topic:
        case Topic.START:
            return gettext("Which cell, if any, does it start from next?")
        case Topic.DIRECTION:
            return gettext("Does the word run from here? If so, tap its second cell.")
        case Topic.MOVE:
            return gettext("Which cell does the search step into next, or is it stuck?")
        case Topic.TRY:
            return gettext("Which neighbour, if any is left, is tried next, fit or not?")


def choice_label(choice: NoCell) -> str:
    match choice:
        case NoCell.NO_START:
            return gettext("No start is left")
        case NoCell.STUCK:
            return gettext("It is stuck")
        case NoCell.OFF_BOARD:
            return gettext("Off the board")
        case NoCell.NO_DIRECTION:
            return gettext("No direction fits")
