"""What went wrong on a failing board. Each sentence claims only what the check has shown."""

from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import listed_in_quotes, quoted
from wordsearch.render.student import troubles
from wordsearch.render.student.python_text import place, route
from wordsearch.student.case import Case, Problem
from wordsearch.student.trouble import Trouble
from wordsearch.student.verdict import Failure, Mistake, Moment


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
        case Mistake.MARK_LEFT if failure.marked_cell is None:
            return gettext(
                "It misses {word}, and finds it when the marks that it leaves are taken off.",
                word=word,
            )
        case Mistake.MARK_LEFT:
            return gettext(
                "It misses {word}, and leaves {cell}, which that word needs, marked as used.",
                word=word,
                cell=place(case, failure.marked_cell or 0),
            )
        case Mistake.ROWS_SHARED:
            return gettext(
                "It misses {word}, because the rows of a matrix are one and the same list. "
                "With separate rows it finds the word.",
                word=word,
            )
        case Mistake.RESULT_CACHED:
            return gettext(
                "It misses {word}, and finds it when cache and lru_cache remember nothing.",
                word=word,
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
            return gettext(
                "It misses {word}, at {path}, and every other pair of letters that was tried "
                "in that direction.",
                word=word,
                path=path,
            )
        case Mistake.MISSED:
            return gettext("It misses {word}, which is at {path}.", word=word, path=path)
        case Mistake.STATE_KEPT:
            return _state_kept(failure.earlier)
        case Mistake.NOT_REPEATED:
            return gettext("It was wrong here once, and answered otherwise when it was run again.")


def _state_kept(earlier: tuple[Case, ...]) -> str:
    if len(earlier) != 1:
        return ngettext(
            "It is right here on a first call, but not after {count:,} other call.",
            "It is right here on a first call, but not after {count:,} other calls.",
            len(earlier),
        )
    return ngettext(
        "It is right here on a first call, but not after it has looked for {words} "
        "on a board whose one row is {rows}.",
        "It is right here on a first call, but not after it has looked for {words} "
        "on a board with the rows {rows}.",
        earlier[0].height,
        rows=listed_in_quotes(earlier[0].rows),
        words=listed_in_quotes(earlier[0].words),
    )


def wrong_type(problem: Problem) -> str:
    if problem is Problem.ONE_WORD:
        return gettext("The answer must be True or False.")
    return gettext("The answer must be a list of words.")


def what_to_look_for(failure: Failure) -> str:
    """Give the usual reasons for a mistake. None of them need be the reason here."""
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
        case Mistake.DIAGONAL_STEP:
            return gettext("Does each step change the row or the column, and never both?")
        case Mistake.NOT_ON_BOARD:
            return gettext(
                "Is every letter compared exactly, capitals and the last one too? "
                "Can a marked cell pass for a letter?"
            )
        case Mistake.NOT_IN_LIST:
            return gettext(
                "Is what it reports a whole word, or only the letters so far? "
                "Do all the nodes of a trie share one dictionary, made on their class?"
            )
        case Mistake.REPORTED_TWICE:
            return gettext("What happens when a second path spells the same word?")
        case Mistake.MARK_LEFT:
            return gettext(
                "Is the mark taken off again on every way back? "
                "Do different paths share one set of marks?"
            )
        case Mistake.ROWS_SHARED:
            return gettext(
                "[[False] * n] * m repeats one row, so a mark shows in every row. "
                "[[False] * n for _ in range(m)] makes a new row each time."
            )
        case Mistake.RESULT_CACHED:
            return gettext(
                "Does a result depend on more than the arguments, such as the cells in use? "
                "A call that the cache answers runs no line, so the player does not show it."
            )
        case Mistake.PREFIX_MISSED:
            return gettext(
                "Can a word end where a longer one goes on? "
                "Is a branch of the trie pruned while a word still ends in it?"
            )
        case Mistake.EXTENSION_MISSED:
            return gettext(
                "Does the search stop once it has found a word, "
                "or prune a branch of the trie that still holds a longer one?"
            )
        case Mistake.LOST_TO_ANOTHER:
            return gettext(
                "What does the search for one word leave behind, such as marks or remembered "
                "results, or take away, such as a branch of the trie?"
            )
        case Mistake.DIRECTION_MISSED:
            return gettext(
                "Is that direction left out, or is the step refused by a check of the edges, "
                "the marks or remembered results?"
            )
        case Mistake.MISSED:
            return gettext(
                "Is every start tried, every edge cell reached and every success passed back? "
                "Does a shortcut, a mark or a remembered result rule out too much?"
            )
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
    match failure.moment:
        case Moment.RAISES:
            return gettext("Step {step:,} is where it stops.", step=step)
        case Moment.ANSWERS:
            return gettext("Step {step:,} is where it gives that answer.", step=step)
        case Moment.REUSES_CELL:
            return gettext("Step {step:,} is where it uses a cell again.", step=step)
        case Moment.CROSSES_EDGE:
            return gettext("Step {step:,} is where it crosses the edge.", step=step)
        case Moment.GOES_DIAGONALLY:
            return gettext("Step {step:,} is where it goes diagonally.", step=step)
        case Moment.FINDS_AGAIN:
            return gettext("Step {step:,} is where it spells the word again.", step=step)
        case Moment.LEAVES_MARK:
            return gettext("Step {step:,} is where it leaves the mark behind.", step=step)
        case Moment.MARKS_CELL:
            return gettext("Step {step:,} is where it marks that cell.", step=step)
        case Moment.SHARES_ROWS:
            return gettext("Step {step:,} is where it makes those rows.", step=step)
        case Moment.COMPLETES_WORD:
            return gettext("Step {step:,} is where it takes the word to be complete.", step=step)
        case Moment.LISTS_WORD:
            return gettext("Step {step:,} is where it adds the word to a list or a set.", step=step)
        case Moment.RETURNS_TRUE:
            return gettext("Step {step:,} is where it starts to pass True back.", step=step)
        case Moment.SPELLS_MISSED_WORD:
            return gettext(
                "Step {step:,} is where it spells the whole word, which it never reports.",
                step=step,
            )
        case Moment.LEAVES_PATH:
            return gettext("Step {step:,} is where it gives up on the word’s path.", step=step)
        case Moment.LAST_GIVES_UP:
            return gettext(
                "The check could not tell which step is to blame. "
                "Step {step:,} is where its last attempt ends.",
                step=step,
            )
        case Moment.START:
            return gettext(
                "The check could not tell which step is to blame, so the player opens at the first."
            )
        case Moment.END:
            return gettext(
                "The check could not tell which step is to blame, "
                "so the player opens at the last. Step back."
            )
