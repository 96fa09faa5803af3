"""What the reader made of a text, in the words that the pages and the command share."""

import re

from wordsearch.core.articles import without_article
from wordsearch.core.notes import without_note
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import listed, quoted, with_semicolons
from wordsearch.reader.account import Account, Choices, ListsRun, Role
from wordsearch.reader.list_settings import CHOICES, setting_in, setting_named
from wordsearch.reader.opened import Book, OpenedPuzzle, WordList

Contents = WordList | OpenedPuzzle | Book

_MARKED_TITLE = re.compile(r'#|"?title"?\s*[:,;\t]', re.IGNORECASE)
_SLASH_BETWEEN_WORDS = re.compile(r"[^\W\d] ?/ ?[^\W\d]")
_WORDS_LOOKED_AT = 1_000  # for a slash


def is_plain(contents: Contents) -> bool:
    """Tell whether a text held only rows, words and settings, so that nothing need be said."""
    account = contents.account
    return not (
        isinstance(contents, Book)
        or account.doubts
        or Role.PASSED_OVER in account.roles
        or any(column.role is Role.CLUE for column in account.columns)
        or _unused_columns(account)
        or _guessed_title(contents)
        or _inferred_rule(contents)
        or _words_with_slashes(contents)
        or lacks_message(contents)
    )


def summary(contents: Contents) -> str:
    """Sum up a reading, as in "12 words with clues; column 3 not used; 2 lines passed over"."""
    account = contents.account
    clauses = [_amount(contents)]
    if isinstance(contents, Book):
        clauses += _own_settings(contents)
    if title := _guessed_title(contents):
        clauses.append(gettext("{title} taken as the title", title=quoted(title)))
    if rule := _inferred_rule(contents):
        clauses.append(gettext("words bend, so the rule is taken to be {rule}", rule=rule))
    if lacks_message(contents):
        clauses.append(gettext("message left out, as no answer key could be read for it"))
    if account.splits_phrases:
        clauses.append(gettext("phrases split into words"))
    if joined := _words_with_slashes(contents):
        clauses.append(
            ngettext(
                "{words} taken as one word, without the slash",
                "{words} each taken as one word, without the slash",
                len(joined),
                words=listed([quoted(word) for word in joined], 3),
            )
        )
    if unused := _unused_columns(account):
        clauses.append(_not_used(unused))
    if isinstance(contents, Book):
        clauses += _choices_for_unused(account)
    if count := account.roles.count(Role.PASSED_OVER):
        clauses.append(ngettext("{count:,} line passed over", "{count:,} lines passed over", count))
    return with_semicolons(clauses)


def lacks_message(contents: Contents) -> bool:
    return isinstance(contents, OpenedPuzzle) and contents.lacks_message


def passed_over(account: Account, most: int = 3) -> str:
    """Name the first few lines that were passed over, with their numbers, if there are any."""
    lines = [
        gettext("{text} (line {number})", text=quoted(text), number=number) if index < most else ""
        for index, (number, text, _) in enumerate(account.lines_with(Role.PASSED_OVER))
    ]
    return gettext("Passed over: {lines}.", lines=listed(lines, most)) if lines else ""


def other_reading(doubt: Choices) -> str:
    """Say what a text may mean instead, for one of an account's doubts."""
    if doubt.lines:
        return _other_role_of_line(*doubt.lines[0])
    if doubt.columns:
        return _other_columns(doubt.columns)
    if doubt.lists_run is ListsRun.DOWN:
        return gettext("Each column may be a list.")
    if doubt.lists_run is ListsRun.ACROSS:
        return gettext("Each row may be a list.")
    if doubt.splits_phrases:
        return gettext("Words with spaces between them may be separate words.")
    return gettext("Words with spaces between them may be one phrase.")


def _amount(contents: Contents) -> str:
    if isinstance(contents, Book):
        count = len(contents.lists)
        if any(any(words.clues) for words in contents.lists):
            return ngettext("{count:,} list with clues", "{count:,} lists with clues", count)
        return ngettext("{count:,} list", "{count:,} lists", count)
    held = contents.puzzle if isinstance(contents, OpenedPuzzle) else contents
    count = len(held.words)
    if isinstance(contents, OpenedPuzzle) and not count:
        return gettext("A grid with no words")
    if any(held.clues):
        return ngettext("{count:,} word with a clue", "{count:,} words with clues", count)
    return ngettext("{count:,} word", "{count:,} words", count)


def _own_settings(book: Book) -> list[str]:
    clauses = []
    if count := sum(bool(words.level) for words in book.lists):
        clauses.append(
            ngettext("{count:,} list has a level", "{count:,} lists have a level", count)
        )
    if count := sum(bool(words.shape) for words in book.lists):
        clauses.append(
            ngettext("{count:,} list has a shape", "{count:,} lists have a shape", count)
        )
    if count := sum(bool(words.message) for words in book.lists):
        clauses.append(
            ngettext("{count:,} list has a message", "{count:,} lists have a message", count)
        )
    return clauses


def _choices_for_unused(account: Account) -> list[str]:
    """Say what a column that is named for a level or a shape must hold, if it was not used."""
    return [
        gettext(
            "{name} takes one value for each list, out of {choices}",
            name=quoted(column.name),
            choices=listed(choices, most=len(choices)),
        )
        for column in account.columns
        if column.role is Role.PASSED_OVER and column.examples
        if (choices := CHOICES.get(setting_named(column.name)))
    ]


def _guessed_title(contents: Contents) -> str:
    """Return the title, unless its line says that it is one."""
    account = contents.account
    if Role.TITLE not in account.roles:
        return ""
    if _MARKED_TITLE.match(account.lines[account.roles.index(Role.TITLE)].strip()):
        return ""
    return contents.puzzle.title if isinstance(contents, OpenedPuzzle) else contents.title


def _inferred_rule(contents: Contents) -> str:
    if isinstance(contents, OpenedPuzzle) and contents.infers_rule:
        return contents.puzzle.rule.value
    return ""


def _words_with_slashes(contents: Contents) -> list[str]:
    """Return the entries such as "big/large", whose two sides run together in a grid."""
    if isinstance(contents, Book):
        return [word for words in contents.lists for word in _words_with_slashes(words)]
    words = contents.words[:_WORDS_LOOKED_AT] if isinstance(contents, WordList) else ()
    return [
        word
        for word in words
        if "/" in word and _SLASH_BETWEEN_WORDS.search(without_article(without_note(word)))
    ]


def _unused_columns(account: Account) -> list[str]:
    """Return the numbers of the columns that hold something and were passed over."""
    return [
        str(number)
        for number, column in enumerate(account.columns, 1)
        if column.role is Role.PASSED_OVER and column.examples
    ]


def _not_used(numbers: list[str]) -> str:
    return ngettext(
        "column {numbers} not used",
        "columns {numbers} not used",
        len(numbers),
        numbers=listed(numbers),
    )


def _other_role_of_line(text: str, role: Role) -> str:
    line = quoted(text)
    match role:
        case Role.ROW:
            return gettext("{line} may be a row of the grid.", line=line)
        case Role.WORD:
            return gettext("{line} may belong with the words.", line=line)
        case Role.CLUE:
            return gettext("{line} may be a clue.", line=line)
        case Role.TITLE:
            return gettext("{line} may be a title.", line=line)
        case Role.SETTING if setting_in(text):
            return gettext("{line} may be a setting for its puzzle.", line=line)
        case Role.SETTING | Role.PASSED_OVER:
            return gettext("{line} may be no part of the puzzle.", line=line)


def _other_columns(roles: tuple[Role, ...]) -> str:
    def numbers(wanted: Role) -> list[str]:
        return [str(number) for number, role in enumerate(roles, 1) if role is wanted]

    words, clues, titles = numbers(Role.WORD), numbers(Role.CLUE), numbers(Role.TITLE)
    if not words:
        return gettext("The columns may hold no words.")
    if titles and clues:
        return ngettext(
            "Column {words} may hold the words, column {clues} clues and column {titles} titles.",
            "Columns {words} may hold the words, column {clues} clues and column {titles} titles.",
            len(words),
            words=listed(words),
            clues=clues[0],
            titles=titles[0],
        )
    if titles:
        return ngettext(
            "Column {words} may hold the words, and column {titles} the titles.",
            "Columns {words} may hold the words, and column {titles} the titles.",
            len(words),
            words=listed(words),
            titles=titles[0],
        )
    if clues:
        return ngettext(
            "Column {words} may hold the words, and column {clues} their clues.",
            "Columns {words} may hold the words, and column {clues} their clues.",
            len(words),
            words=listed(words),
            clues=clues[0],
        )
    return ngettext(
        "Column {words} may hold the words, with no clues.",
        "Columns {words} may hold the words, with no clues.",
        len(words),
        words=listed(words),
    )
