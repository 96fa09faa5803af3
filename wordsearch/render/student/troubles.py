"""Why a student's code gave no answer, in plain words, with the usual reason for it."""

from wordsearch.core.sentences import gettext
from wordsearch.student.limits import MAX_MEMORY_BYTES
from wordsearch.student.trouble import Cause, Trouble


def at_its_line(trouble: Trouble) -> str:
    """Say what happened, and where if a line is to blame."""
    if not trouble.line:
        return what_happened(trouble)
    if trouble.cause in (Cause.TOO_SLOW, Cause.SANDBOX_FAILED):
        return gettext(
            "{message} It was last seen at line {line}.",
            message=what_happened(trouble),
            line=trouble.line,
        )
    return gettext("Line {line}: {message}", line=trouble.line, message=what_happened(trouble))


def what_happened(trouble: Trouble) -> str:
    detail, limit = trouble.detail, trouble.limit
    match trouble.cause:
        case Cause.SYNTAX:
            return gettext("Python cannot read this: {error}", error=_ended(detail))
        case Cause.NO_FUNCTION:
            return gettext("No function here takes a board and a word, or a board and words.")
        case Cause.SEVERAL_FUNCTIONS:
            return gettext("More than one function could be the solution: {names}.", names=detail)
        case Cause.UNKNOWN_PROBLEM:
            return gettext(
                "{name} returned neither True or False nor a list of words.", name=detail
            )
        case Cause.MISSING_MODULE:
            return gettext("The module {name} is not available here.", name=detail)
        case Cause.ASKS_FOR_INPUT:
            return gettext("The code waits for input, and there is none to give it.")
        case Cause.EXCEPTION:
            return gettext("The code raised {error}", error=_ended(detail))
        case Cause.TOO_MANY_STEPS:
            return gettext("The code was stopped at the limit of {limit:,} steps.", limit=limit)
        case Cause.TOO_DEEP:
            return gettext(
                "The code was stopped at the limit of {limit:,} calls within calls.", limit=limit
            )
        case Cause.TOO_MUCH_MEMORY:
            return gettext(
                "The code was stopped at the limit of {limit:,} MB of memory.",
                limit=MAX_MEMORY_BYTES // 2**20,
            )
        case Cause.TOO_SLOW:
            return gettext("The code was stopped at the limit of {limit:,} seconds.", limit=limit)
        case Cause.SANDBOX_FAILED:
            return gettext("The Python that runs your code stopped without an answer.")


def usual_reason(trouble: Trouble) -> str:
    match trouble.cause:
        case Cause.SYNTAX if any(quote in trouble.detail for quote in "‘’“”"):
            return gettext("Python needs straight quotation marks, not curly ones.")
        case Cause.SYNTAX if trouble.detail.endswith("?"):  # Python has suggested a fix itself
            return gettext("Only Python 3 can be run.")
        case Cause.SYNTAX:
            return gettext(
                "Look there and on the line before for a missing colon, bracket or indent. "
                "Only Python 3 can be run."
            )
        case Cause.NO_FUNCTION:
            return gettext(
                "Write exist(board, word) for problem 79 or findWords(board, words) for problem "
                "212, alone or in a class Solution."
            )
        case Cause.SEVERAL_FUNCTIONS:
            return gettext("Keep one of them, and call it exist or findWords.")
        case Cause.UNKNOWN_PROBLEM:
            return gettext(
                "A return may be missing. Name it exist or findWords to say which it should be."
            )
        case Cause.MISSING_MODULE:
            return gettext(
                "The usual ones are, such as collections, functools, itertools and typing, "
                "and they need no import."
            )
        case Cause.ASKS_FOR_INPUT:
            return gettext("The board and the words come as arguments, so leave input() out.")
        case Cause.EXCEPTION:
            return _reason_for_exception(trouble.detail.partition(":")[0])
        case Cause.TOO_MANY_STEPS:
            return gettext(
                "A step is one line run. Usually a loop never ends, or cells are visited again "
                "and again; on a large board the search may just be slow."
            )
        case Cause.TOO_DEEP:
            return gettext(
                "Usually the base case is missing, or the search steps back and forth between "
                "cells that it has not marked."
            )
        case Cause.TOO_MUCH_MEMORY:
            return gettext("Usually a list or a string keeps growing, or is made far too large.")
        case Cause.TOO_SLOW:
            return gettext(
                "Usually one line does a huge amount of work, such as listing every permutation."
            )
        case Cause.SANDBOX_FAILED:
            return gettext("It may have run out of memory. Your code is kept, so try again.")


def _reason_for_exception(name: str) -> str:
    match name:
        case "IndexError":
            return gettext(
                "Usually an index is used before it is checked, or rows and columns are swapped."
            )
        case "KeyError":
            return gettext("Usually a key is looked up, or removed, without a check that it is in.")
        case "NameError":
            return gettext("Usually a name is misspelt, or a method is called without self.")
        case "UnboundLocalError":
            return gettext("To assign to a variable of the outer function, declare it nonlocal.")
        case "AttributeError":
            return gettext(
                "Usually a value is None, or a method is misspelt or is not in Python 3."
            )
        case "TypeError":
            return gettext("Usually a value is None, or a call has the wrong arguments.")
    return gettext("Step back from the error to see how the variables came to be as they are.")


def _ended(message: str) -> str:
    """End one of Python's own messages, which are in English, as a sentence."""
    return message if message.endswith((".", "?", "!")) else f"{message}."
