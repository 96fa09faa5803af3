"""Write the case of a seed, read it back, and say whether the reader was right."""

import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum

from tests.reader.layouts.books import random_book
from tests.reader.layouts.cases import Case, Dice, Listed, Meaning
from tests.reader.layouts.lists import random_list
from tests.reader.layouts.puzzles import random_puzzle
from tests.reader.layouts.saving import saved_text
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import finish
from wordsearch.reader.account import NO_CHOICES
from wordsearch.reader.books import read_book
from wordsearch.reader.lists import read_words
from wordsearch.reader.puzzles import read_puzzle
from wordsearch.reader.refusals import UnknownRowLength

WRITERS = {"puzzle": random_puzzle, "list": random_list, "book": random_book}


class Verdict(StrEnum):
    RIGHT = "right"
    UNSURE = "unsure"  # not right, and the reader said that it was in doubt
    WRONG = "wrong"


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    differences: tuple[tuple[str, object, object], ...] = ()  # a part, as meant and as read
    has_doubts: bool = False
    is_one_tap_away: bool = False  # the choice of one of the doubts gives the right reading


def case_of(seed):
    dice = Dice(seed)
    kind = dice.choice(["puzzle", "puzzle", "list", "list", "book"])
    lines, meaning = WRITERS[kind](dice)
    text = saved_text(dice, lines)
    return Case(kind, text, meaning, tuple(dice.layouts))


def judge(case):
    differences, account = _read_back(case, NO_CHOICES)
    doubts = account.doubts if account else ()
    lost = lines_without_role(account) if account else []
    if lost:
        return Judgement(Verdict.WRONG, (("lines without a role", [], lost), *differences))
    if not differences:
        return Judgement(Verdict.RIGHT, has_doubts=bool(doubts))
    if not doubts:
        is_unsure = _names_the_ambiguity(case, differences)
        return Judgement(Verdict.UNSURE if is_unsure else Verdict.WRONG, differences)
    is_near = any(not _read_back(case, choices)[0] for choices in doubts)
    return Judgement(Verdict.UNSURE, differences, has_doubts=True, is_one_tap_away=is_near)


def lines_without_role(account):
    """List the lines that have vanished. A table's row of empty cells counts as empty."""
    pairs = zip(account.lines, account.roles, strict=True)
    return [line for line, role in pairs if role is None and re.search(r'[^\s,;|"]', line)]


def _names_the_ambiguity(case, differences):
    """Accept one refusal. Every text here can be read, so any other blames a false cause."""
    _, _, read = differences[0]
    return isinstance(read, UnknownRowLength) and "one cell to a line" in case.layouts


def _read_back(case, choices):
    """Return how the reading differs from the meaning, and its account unless it was refused."""
    try:
        meaning, account = _read(case, choices)
    except InputError as refusal:
        return (("refusal", None, refusal),), None
    meant, read = _parts(case.meaning, case.has_order), _parts(meaning, case.has_order)
    differing = [part for part in meant if meant[part] != read[part]]
    return tuple((part, meant[part], read[part]) for part in differing), account


def _read(case, choices):
    if case.kind == "puzzle":
        opened = finish(read_puzzle(case.text, choices))
        return Meaning((_listed(opened.puzzle),), opened.puzzle.grid), opened.account
    if case.kind == "list":
        word_list = finish(read_words(case.text, choices))
        return Meaning((_listed(word_list),)), word_list.account
    book = finish(read_book(case.text, choices))
    return Meaning(tuple(map(_listed, book.lists)), book_title=book.title), book.account


def _listed(source):
    return Listed(source.words, source.clues, source.title)


def _parts(meaning, has_order):
    """Return what is compared. Only the kind of white space and of accent may differ."""
    rows = meaning.grid.to_rows() if meaning.grid else []
    words = [[_plain(word) for word in each.words] for each in meaning.lists]
    return {
        "grid": [" ".join(_plain(cell) or "_" for cell in row) for row in rows],
        "words": words if has_order else [sorted(each) for each in words],
        "clues": [list(map(_plain, each.clues)) for each in meaning.lists if any(each.clues)],
        "title": [_plain(each.title) for each in meaning.lists],
        "book title": _plain(meaning.book_title),
    }


def _plain(text):
    return " ".join(unicodedata.normalize("NFC", text).split())
