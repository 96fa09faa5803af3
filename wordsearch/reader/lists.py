"""Any text read as a word list: a layout is chosen for its first lines, and applied to all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from wordsearch.core.jobs import Job, batches, stage
from wordsearch.core.letters import fold
from wordsearch.core.limits import check_word_count
from wordsearch.core.puzzle import Puzzle
from wordsearch.formats.word_entries import CluedWord, distinct_entries
from wordsearch.reader.account import NO_CHOICES, Account, Choices, Column, Role, column_of
from wordsearch.reader.exact.literals import is_word_literal, read_word_literal
from wordsearch.reader.line_kinds import Kind, Line, classified, title_of
from wordsearch.reader.lines import check_line_count, chosen_roles, is_empty, lines_of
from wordsearch.reader.list_layouts.choosing import (
    LONGEST_TRIED,
    choose_layout,
    found_in,
    sample_of,
)
from wordsearch.reader.list_layouts.layout import Context, ListLayout
from wordsearch.reader.list_layouts.roles import RoleGiver
from wordsearch.reader.list_layouts.score import split_phrases
from wordsearch.reader.opened import WordList
from wordsearch.reader.quoted_cells import with_cells_joined
from wordsearch.reader.word_forms import with_endings_as_notes

_LINES_A_STEP = 200
_WORDS_A_STEP = 500
_MOST_LINE_DOUBTS = 3
_LONGEST_WRAPPED_CLUE = 2_000  # characters; further lines are passed over


def read_words(
    text: str, choices: Choices = NO_CHOICES, within: Puzzle | None = None
) -> Job[WordList]:
    """Read a list. If it is `within` a puzzle, the grid helps to tell what the words are."""
    if is_word_literal(text):
        return (yield from read_word_literal(text))
    lines = yield from lines_of(text)
    return (yield from words_of_lines(lines, choices, within))


def words_of_lines(
    lines: Sequence[str],
    choices: Choices = NO_CHOICES,
    within: Puzzle | None = None,
    *,
    grid_at: int | None = None,
    has_title: bool = False,
) -> Job[WordList]:
    """Read lines as a list. `grid_at` is where a grid's rows were taken out of them."""
    check_line_count(lines)
    joined = yield from with_cells_joined(lines)
    chosen = yield from chosen_roles(lines, choices)
    noted = yield from with_endings_as_notes(joined.lines)
    sample = yield from sample_of(noted, grid_at)
    has_marked_title = bool(sample) and sample[0].kind is Kind.TITLE
    has_title = has_title or has_marked_title or Role.TITLE in chosen.values()
    context = Context(grid_at=grid_at, has_title=has_title)
    layout, column_doubt, line_doubt = yield from choose_layout(
        sample, context, choices, chosen, within
    )

    gathered = _Gathered(layout, [None] * len(lines))
    yield from stage(gathered.read(noted, sample), 0, 0.8)
    entries, roles = gathered.entries, gathered.roles
    if layout.splits_phrases:
        entries = yield from _split(entries, within)
    for at, first in joined.moved.items():
        if not is_empty(lines[at]):
            roles[at] = Role.CLUE if roles[first] is Role.WORD else roles[first]
    title = _settle_title(joined.lines, roles, chosen)
    words, clues, repeats = yield from stage(distinct_entries(entries), 0.8, 1)

    doubts = [column_doubt] if column_doubt else []
    line_doubts = [line_doubt, *gathered.doubts] if line_doubt else gathered.doubts
    for line, other_role in line_doubts[:_MOST_LINE_DOUBTS]:
        doubts.append(Choices(lines=((lines[line.at].strip(), other_role),)))
    account = Account(
        lines,
        roles,
        _described_columns(sample, layout),
        splits_phrases=layout.splits_phrases,
        doubts=tuple(doubts),
    )
    return WordList(words, clues, title, repeats, account)


@dataclass
class _Gathered:
    """The entries that a layout gives for all lines, and each line's role."""

    layout: ListLayout
    roles: list[Role | None]
    entries: list[CluedWord] = field(default_factory=list)
    doubts: list[tuple[Line, Role]] = field(default_factory=list)

    def read(self, lines: Sequence[str], sample: Sequence[Line]) -> Job[None]:
        giver = RoleGiver(self.layout, doubts=self.doubts)
        last_special = max([-1, *self.layout.fixed, *(line.at for line in sample)])
        is_one_column = len(self.layout.columns) == 1
        for start in range(0, len(lines), _LINES_A_STEP):
            done, end = start / len(lines), min(start + _LINES_A_STEP, len(lines))
            yield done
            is_ordinary = is_one_column and start > last_special and not giver.is_in_answers
            if is_ordinary and all(map(str.isalpha, lines[start:end])):  # as in a dictionary
                self.entries += [(word, "") for word in lines[start:end]]
                self.roles[start:end] = [Role.WORD] * (end - start)
                continue
            for line in classified(lines, start, end):
                role, is_used = giver.role_of(line), True
                if role is Role.WORD:
                    is_used = yield from self._add_words(line, done)
                elif role is Role.CLUE:
                    is_used = self._add_to_clue(line)
                self.roles[line.at] = role if is_used else Role.PASSED_OVER

    def _add_words(self, line: Line, done: float) -> Job[bool]:
        """Add a line's entries, and tell whether any has letters."""
        has_letters, entries = False, self.layout.entries(line.text)
        while some := list(islice(entries, _WORDS_A_STEP)):
            self.entries += some
            has_letters = has_letters or any(word.isalpha() or fold(word) for word, _ in some)
            if len(some) == _WORDS_A_STEP:
                check_word_count(len(self.entries))
                yield done
        return has_letters

    def _add_to_clue(self, line: Line) -> bool:
        if not self.entries or len(self.entries[-1][1]) > _LONGEST_WRAPPED_CLUE:
            return False
        word, clue = self.entries[-1]
        self.entries[-1] = word, f"{clue} {line.text.strip()}".lstrip()
        return True


def _split(entries: Sequence[CluedWord], within: Puzzle | None) -> Job[list[CluedWord]]:
    """Split each phrase into its words, unless the grid has it whole."""
    phrases = [word for word, _ in entries if not word.isalpha() and len(word) < LONGEST_TRIED]
    whole = (yield from found_in(within, phrases)) if within else frozenset[str]()
    split: list[CluedWord] = []
    for _, batch in batches(entries, 2_000):
        yield 0.8
        split += split_phrases(batch, whole)
    return split


def _settle_title(
    lines: Sequence[str], roles: list[Role | None], chosen: Mapping[int, Role]
) -> str:
    """Return the title that the user chose, or else the first. Any other is passed over."""
    if Role.TITLE not in roles:
        return ""
    titles = [at for at, role in enumerate(roles) if role is Role.TITLE]
    titles.sort(key=lambda at: at not in chosen)
    for at in titles[1:]:
        roles[at] = Role.PASSED_OVER
    return title_of(lines[titles[0]])


def _described_columns(sample: Sequence[Line], layout: ListLayout) -> tuple[Column, ...]:
    if len(layout.columns) == 1:
        return ()
    return tuple(map(column_of, layout.columns, layout.cells_by_column(sample), layout.names))
