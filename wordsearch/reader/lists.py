"""Any text read as a word list: propose layouts for a sample, score them, apply the best."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from wordsearch.core.jobs import Job, batches, stage
from wordsearch.core.limits import check_word_count
from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.search import search
from wordsearch.formats.word_entries import CluedWord, distinct_entries
from wordsearch.reader.account import NO_CHOICES, Account, Choices, Column, Role
from wordsearch.reader.kinds import Kind, Line, bare, classified, opens_a_key, title_of
from wordsearch.reader.lines import is_empty, lines_of
from wordsearch.reader.list_head import head_of
from wordsearch.reader.list_layout import ListLayout, RoleGiver
from wordsearch.reader.list_proposals import columns_of, cuttings, habits_of, with_column_roles
from wordsearch.reader.list_score import Scored, parts_of, scored, split_phrases
from wordsearch.reader.literals import is_word_literal, read_word_literal
from wordsearch.reader.opened import WordList
from wordsearch.reader.pieces import one_word, words_in
from wordsearch.reader.separators import with_cells_joined

_SAMPLE_LINES = 40
_SAMPLE_WIDTH = 1_500  # characters of one line
_SAMPLE_SIZE = 6_000  # characters of all
_CLOSE = 0.1  # a rival that is behind by less for each line is a doubt
_EXAMPLES = 3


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
    check_word_count(len(lines) - lines.count("") - 1_000)  # some may be headings or borders
    joined, moved = yield from with_cells_joined(lines)
    chosen = yield from chosen_roles(lines, choices)
    sample = yield from _sample(joined)
    habits = replace(habits_of(sample), are_in_puzzle=grid_at is not None)
    layouts = [replace(layout, fixed=chosen) for layout in cuttings(sample, habits)]
    if within and (habits.are_in_puzzle or not _is_plain(sample, layouts)):
        found = yield from _found(within, _texts_to_try(sample, layouts))
        layouts = [replace(one, habits=replace(habits, found=found)) for one in layouts]

    ranked: list[Scored] = []
    head_doubts = {}
    for layout in layouts:
        head = head_of(sample, layout, grid_at or 0, has_title or Role.TITLE in chosen.values())
        head_doubts[layout.separator] = head.doubt
        layout = replace(layout, fixed=head.roles | chosen, names=head.names or layout.names)
        for proposal in _proposals(sample, layout, choices):
            yield 0
            ranked.append(scored(sample, proposal))
    ranked.sort(key=lambda each: -each.score)
    layout, doubts = _best(ranked, choices)
    if doubt := head_doubts[layout.separator]:
        doubts.append(Choices(lines=((lines[doubt[0].at].strip(), doubt[1]),)))

    entries, roles = yield from stage(_applied(joined, layout, sample), 0, 0.8)
    if layout.splits_phrases:
        entries = yield from _split(entries, within)
    for at, first in moved.items():
        if not is_empty(lines[at]):
            roles[at] = Role.CLUE if roles[first] is Role.WORD else roles[first]
    title = _one_title(joined, roles, chosen)
    words, clues, repeats = yield from stage(distinct_entries(entries), 0.8, 1)
    columns = _columns(sample, layout)
    account = Account(lines, roles, columns, None, layout.splits_phrases, tuple(doubts))
    return WordList(words, clues, title, repeats, account)


def chosen_roles(lines: Sequence[str], choices: Choices) -> Job[dict[int, Role]]:
    """Return the roles that the user gave to lines, by index."""
    role_of, chosen = dict(choices.lines), dict[int, Role]()
    for _, indices in batches(range(len(lines) if role_of else 0), 20_000):
        yield 0
        chosen |= {at: role for at in indices if (role := role_of.get(lines[at].strip()))}
    return chosen


def _sample(lines: Sequence[str]) -> Job[list[Line]]:
    sample: list[Line] = []
    room = _SAMPLE_SIZE
    for start in range(0, len(lines), _SAMPLE_LINES):
        if start % 2_000 == 0:
            yield 0
        for line in classified(lines, start, start + _SAMPLE_LINES):
            if opens_a_key(line) and len(sample) > 2:
                return sample
            sample.append(line._replace(text=line.text[:_SAMPLE_WIDTH]))
            room -= max(len(sample[-1].text), _SAMPLE_SIZE // _SAMPLE_LINES)
            if room <= 0:
                return sample
    return sample


def _is_plain(sample: Sequence[Line], layouts: Sequence[ListLayout]) -> bool:
    """Tell whether these are lone words, one under another, so that the grid need not be asked."""
    return len(layouts) == 1 and all(
        line.kind is Kind.TEXT and line.text.isalpha() and not line.gap for line in sample
    )


def _texts_to_try(sample: Sequence[Line], layouts: Sequence[ListLayout]) -> list[str]:
    """List all that any of the layouts might take for a word."""
    texts = {bare(line.text) for line in sample}
    for layout in layouts:
        cells = [cell for line in sample for row in layout.rows(line.text) for cell in row]
        texts.update(map(one_word, cells), *map(words_in, cells))
        texts.update(word for line in sample for word, _ in layout.entries(line.text))
    texts.update(*map(parts_of, list(texts)))
    return [text for text in texts if 1 < len(text) < 80]


def _found(within: Puzzle, texts: Sequence[str]) -> Job[frozenset[str]]:
    """Return the texts that lie in the grid, or may do."""
    findings = yield from stage(search(within.grid, texts, within.rule), 0, 0)
    return frozenset([*findings.found, *findings.undecided])


def _proposals(
    sample: Sequence[Line], layout: ListLayout, choices: Choices
) -> Iterator[ListLayout]:
    has_phrases = any(len(parts_of(line.text)) > 1 for line in sample)
    for proposal in with_column_roles(sample, layout):
        yield proposal
        if has_phrases and not proposal.has_clues and choices.splits_phrases is None:
            yield replace(proposal, splits_phrases=True)


def _best(ranked: list[Scored], choices: Choices) -> tuple[ListLayout, list[Choices]]:
    """Return the best layout as the user's choices amend it, and a doubt if a rival is close."""
    tables = [each for each in ranked if len(each.layout.columns) > 1]
    best = (tables if choices.columns and tables else ranked)[0]
    layout = best.layout
    if choices.splits_phrases is not None:
        layout = replace(layout, splits_phrases=choices.splits_phrases)
    if choices.columns and tables:
        unused = (Role.PASSED_OVER,) * len(layout.columns)
        return replace(layout, columns=(choices.columns + unused)[: len(unused)]), []
    for rival in ranked[1:]:
        lead, other = best.lead_over(rival), rival.layout
        only_drops_clues = [
            Role.PASSED_OVER if role is Role.CLUE else role for role in layout.columns
        ] == [*other.columns]
        if lead is None or lead >= _CLOSE or (layout.has_clues and only_drops_clues):
            continue
        if other.splits_phrases != layout.splits_phrases and not layout.has_clues:
            return layout, [Choices(splits_phrases=other.splits_phrases)]
        if tables and other.separator == tables[0].layout.separator:
            return layout, [Choices(columns=other.columns)]
    return layout, []


def _applied(
    lines: Sequence[str], layout: ListLayout, sample: Sequence[Line]
) -> Job[tuple[list[CluedWord], list[Role | None]]]:
    """Read every line, and return the entries and each line's role."""
    entries: list[CluedWord] = []
    roles: list[Role | None] = [None] * len(lines)
    giver = RoleGiver(layout)
    last_special = max([-1, *layout.fixed, *(line.at for line in sample)])
    for start in range(0, len(lines), 200):
        yield start / len(lines)
        batch = lines[start : start + 200]
        is_plain = len(layout.columns) == 1 and start > last_special and not giver.is_in_answers
        if is_plain and all(map(str.isalpha, batch)):  # a dictionary's lines need no closer look
            entries += [(word, "") for word in batch]
            roles[start : start + 200] = [Role.WORD] * len(batch)
            continue
        for line, role in giver.roles(classified(lines, start, start + 200)):
            count = len(entries)
            if role is Role.CLUE and entries:
                word, clue = entries[-1]
                entries[-1] = word, f"{clue} {line.text.strip()}".lstrip()[:2_000]
            elif role is Role.WORD:
                more = layout.entries(line.text)
                while some := list(islice(more, 500)):
                    entries += some
                    if len(some) == 500:
                        check_word_count(len(entries))
                        yield start / len(lines)
                role = Role.WORD if len(entries) > count else Role.PASSED_OVER
            roles[line.at] = role
    return entries, roles


def _split(entries: Sequence[CluedWord], within: Puzzle | None) -> Job[list[CluedWord]]:
    phrases = [word for word, _ in entries if not word.isalpha() and len(word) < 80]
    whole = (yield from _found(within, phrases)) if within else frozenset[str]()
    split: list[CluedWord] = []
    for _, batch in batches(entries, 2_000):
        yield 0.8
        split += split_phrases(batch, whole)
    return split


def _one_title(lines: Sequence[str], roles: list[Role | None], chosen: Mapping[int, Role]) -> str:
    """Return the title: the user's, else a marked one, else the first. Pass over the others."""
    titles = [at for at, role in enumerate(roles) if role is Role.TITLE]
    titles.sort(key=lambda at: at not in chosen)
    for at in titles[1:]:
        roles[at] = Role.PASSED_OVER
    return title_of(lines[titles[0]]) if titles else ""


def _columns(sample: Sequence[Line], layout: ListLayout) -> tuple[Column, ...]:
    if len(layout.columns) == 1:
        return ()
    return tuple(
        Column(role, "".join(layout.names[at : at + 1]), tuple(cells[:_EXAMPLES]))
        for at, (role, cells) in enumerate(
            zip(layout.columns, columns_of(sample, layout), strict=True)
        )
    )
