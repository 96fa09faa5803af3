"""What went wrong on a failing board. Each sentence claims only what the check has shown."""

from wordsearch.core.sentences import gettext
from wordsearch.core.wording import listed_in_quotes, quoted
from wordsearch.render.student import troubles
from wordsearch.render.student.python_text import place, route
from wordsearch.student.case import Problem
from wordsearch.student.trouble import Trouble
from wordsearch.student.verdict import Failure, Mistake


def what_went_wrong(failure: Failure) -> str:
    if isinstance(failure.outcome, Trouble) and failure.mistake is Mistake.NO_ANSWER:
        return troubles.at_its_line(failure.outcome)
    case, word, other = failure.recording.case, quoted(failure.word), quoted(failure.other_word)
    path = route(case, failure.path)
    match failure.mistake:
        case Mistake.WRONG_TYPE | Mistake.NO_ANSWER:
            return wrong_type(failure.recording.entry.problem)
        case Mistake.CELL_USED_TWICE:
            return gettext(
                "It finds {word}, which can be spelt only by using a cell twice.", word=word
            )
        case Mistake.WRAPS_ROUND:
            return gettext(
                "It finds {word}, which needs a step off one edge and in at the opposite one.",
                word=word,
            )
        case Mistake.DIAGONAL_STEP:
            return gettext("It finds {word}, which needs a diagonal step.", word=word)
        case Mistake.NOT_ON_BOARD:
            return gettext("It finds {word}, which is not on the board.", word=word)
        case Mistake.NOT_IN_LIST:
            return gettext("It reports {word}, which is not one of the words.", word=word)
        case Mistake.REPORTED_TWICE:
            return gettext("It reports {word} more than once.", word=word)
        case Mistake.MARK_LEFT:
            return gettext(
                "It misses {word}, and leaves {cell}, which that word needs, marked as used.",
                word=word,
                cell=place(case, failure.marked_cell or 0),
            )
        case Mistake.PREFIX_MISSED:
            return gettext(
                "It finds {word} alone, but misses it beside the longer word {other}.",
                word=word,
                other=other,
            )
        case Mistake.EXTENSION_MISSED:
            return gettext(
                "It finds {word} alone, but misses it beside its own beginning, {other}.",
                word=word,
                other=other,
            )
        case Mistake.LOST_TO_ANOTHER:
            return gettext(
                "It finds {word} alone, but misses it when {other} is sought too.",
                word=word,
                other=other,
            )
        case Mistake.DIRECTION_MISSED:
            return gettext("It misses {word}, which needs the step {path}.", word=word, path=path)
        case Mistake.MISSED:
            return gettext("It misses {word}, which is at {path}.", word=word, path=path)
        case Mistake.STATE_KEPT:
            return gettext(
                "It is right here on a first call, but not after it has looked for {words} "
                "on a board with the rows {rows}.",
                rows=listed_in_quotes([one for call in failure.earlier for one in call.rows]),
                words=listed_in_quotes([one for call in failure.earlier for one in call.words]),
            )
        case Mistake.NOT_REPEATED:
            return gettext("It was wrong here once, and answered otherwise when it was run again.")


def wrong_type(problem: Problem) -> str:
    if problem is Problem.ONE_WORD:
        return gettext("The answer must be True or False.")
    return gettext("The answer must be a list of words.")


def what_to_look_for(failure: Failure) -> str:
    """Give the usual reason for a mistake, if it has one. It may not be the reason here."""
    if isinstance(failure.outcome, Trouble) and failure.mistake is Mistake.NO_ANSWER:
        return troubles.usual_reason(failure.outcome)
    match failure.mistake:
        case Mistake.WRONG_TYPE:
            return gettext("Usually a return is missing.")
        case Mistake.CELL_USED_TWICE:
            return gettext("Is each cell marked for as long as it is on the path?")
        case Mistake.WRAPS_ROUND:
            return gettext(
                "Are all four edges checked? An index of -1 or a flat index can wrap round."
            )
        case Mistake.REPORTED_TWICE:
            return gettext("What happens when a second path spells the same word?")
        case Mistake.MARK_LEFT:
            return gettext("Is the mark taken off again on every way back?")
        case Mistake.PREFIX_MISSED:
            return gettext("Can a word end where a longer one goes on?")
        case Mistake.EXTENSION_MISSED:
            return gettext("Does the search go on after it has found a word?")
        case Mistake.LOST_TO_ANOTHER:
            return gettext("What does the search for one word leave behind, or take away?")
        case Mistake.STATE_KEPT:
            return gettext(
                "A judge calls it many times. Does a global, a class attribute or a default "
                "argument outlive the call?"
            )
        case Mistake.NOT_REPEATED:
            return gettext("Does it depend on chance, or on the order of a set?")
    return ""


def why_this_step(failure: Failure) -> str:
    """Say why the player opens where it does."""
    step = failure.step
    if not failure.is_pinpointed:
        if step <= 1:
            return gettext("No one step is to blame, so the player opens at the first.")
        return gettext("No one step is to blame, so the player opens at the last. Step back.")
    match failure.mistake:
        case Mistake.NO_ANSWER:
            return gettext("Step {step:,} is where it stops.", step=step)
        case Mistake.CELL_USED_TWICE:
            return gettext("Step {step:,} is where it uses a cell again.", step=step)
        case Mistake.WRAPS_ROUND:
            return gettext("Step {step:,} is where it crosses the edge.", step=step)
        case Mistake.DIAGONAL_STEP:
            return gettext("Step {step:,} is where it goes diagonally.", step=step)
        case Mistake.REPORTED_TWICE:
            return gettext("Step {step:,} is where it spells the word again.", step=step)
        case Mistake.MARK_LEFT:
            return gettext("Step {step:,} is where it leaves the mark behind.", step=step)
    return gettext("Step {step:,} is where it turns back from the word’s path.", step=step)
