"""Lines such as "Level: hard": told from words with clues, and given to their lists."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from math import inf

from wordsearch.core.jobs import Job
from wordsearch.reader.account import Choices, Role
from wordsearch.reader.book_layouts.layout import BookLayout
from wordsearch.reader.line_kinds import Case, Kind, Line, case_of
from wordsearch.reader.list_settings import Setting, Settings, setting_in
from wordsearch.reader.telltales import LEAD, TITLE_WORD

_WORD_AND_CLUE = re.compile(r"[^:]{1,60}: +(\S.*)")
_LONGEST_ENTRY = 2  # words
_LONGEST_CHOICE = 2  # words. More make a clue rather than a mistake
_A_HABIT = 3  # lists that begin alike
_LINES_A_STEP = 500


@dataclass
class SettingLines:
    """A book's lines, parted into its settings and the rest."""

    others: list[Line] = field(default_factory=list)
    by_line: dict[int, Setting] = field(default_factory=dict)
    doubts: list[Choices] = field(default_factory=list)
    # For settings that open a paragraph, the line that follows them there, which they belong with.
    leading: dict[int, int] = field(default_factory=dict)


@dataclass(frozen=True)
class _Run:
    """Neighbouring lines that look like settings, and the lines around them."""

    settings: dict[Line, Setting]
    above: Line | None
    below: Line | None
    is_at_head: bool  # whether it stands where a list begins
    is_set_off: bool  # by a gap below it, unlike the lines that follow

    @cached_property
    def cases_of_choices(self) -> Counter[Case]:
        return Counter(case_of(line.text) for line, one in self.settings.items() if one.is_a_choice)

    @cached_property
    def clues(self) -> list[Line]:
        around = (None if self.is_at_head else self.above, self.below)
        return [line for line in around if line and _has_clue(line)]


def part_settings(lines: Sequence[Line], chosen: Mapping[int, Role]) -> Job[SettingLines]:
    """Take out the settings. A gap above one passes to the line below it."""
    runs = yield from _runs(lines, chosen)
    at_heads = Counter(one.name for run in runs if run.is_at_head for one in run.settings.values())
    parted = SettingLines()
    for run in runs:
        for line, setting in run.settings.items():
            yield 0
            is_setting, is_sure = _judge(line, run, heads=at_heads[setting.name])
            if line.at in chosen:
                is_setting, is_sure = chosen[line.at] is Role.SETTING, True
            if is_setting:
                parted.by_line[line.at] = setting
            if not is_sure:
                other_role = Role.WORD if is_setting else Role.SETTING
                parted.doubts.append(Choices(lines=((line.text.strip(), other_role),)))
        if next(iter(run.settings)).gap and run.below and not run.below.gap:
            parted.leading |= {line.at: run.below.at for line in run.settings}

    gap = 0
    for line in lines:
        if line.at in parted.by_line:
            gap = max(gap, line.gap)
        else:
            parted.others.append(line._replace(gap=gap) if gap > line.gap else line)
            gap = 0
    return parted


def give_settings(parted: SettingLines, layout: BookLayout) -> None:
    """Give each setting to the list that it stands in. One above every list is for them all."""
    sections = [section for section in layout.sections if section.start is not None]
    starts = [section.start or 0 for section in sections]
    for_all: Settings = {}
    first_row = min((at for at, role in layout.roles.items() if role is Role.WORD), default=inf)
    for at, setting in parted.by_line.items():
        if at > first_row:  # amid a table, whose lists have their settings in cells
            layout.roles[at] = Role.PASSED_OVER
            continue
        before = bisect_right(starts, parted.leading.get(at, at))
        settings = sections[before - 1].settings if before else for_all
        is_said_twice = settings.setdefault(setting.name, setting.value) != setting.value
        layout.roles[at] = Role.PASSED_OVER if is_said_twice else Role.SETTING
    for section in layout.sections:
        section.settings = for_all | section.settings


def _runs(lines: Sequence[Line], chosen: Mapping[int, Role]) -> Job[list[_Run]]:
    found = {}
    for index, line in enumerate(lines):
        if not index % _LINES_A_STEP:
            yield 0
        if setting := setting_in(line.text):
            found[index] = setting
    runs = []
    for first, last in _stretches(list(found)):
        above = lines[first - 1] if first else None
        below = lines[last + 1] if last + 1 < len(lines) else None
        is_at_head = not above or _may_be_heading(above, first == 1, chosen)
        settings = {lines[index]: found[index] for index in range(first, last + 1)}
        is_set_off = [line.gap > 0 for line in lines[last + 1 : last + 3]] == [True, False]
        runs.append(_Run(settings, above, below, is_at_head, is_set_off))
    return runs


def _stretches(indices: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Yield the first and the last of each stretch of consecutive numbers."""
    for _, pairs in groupby(enumerate(indices), key=lambda pair: pair[1] - pair[0]):
        stretch = [index for _, index in pairs]
        yield stretch[0], stretch[-1]


def _may_be_heading(line: Line, is_first: bool, chosen: Mapping[int, Role]) -> bool:
    if line.kind in (Kind.TITLE, Kind.HEADING, Kind.DRAWN) or chosen.get(line.at) is Role.TITLE:
        return True
    opens_a_paragraph = is_first or line.gap > 0
    return (opens_a_paragraph and not _has_clue(line)) or bool(TITLE_WORD.match(line.text))


def _has_clue(line: Line) -> bool:
    entry = _WORD_AND_CLUE.fullmatch(line.text.strip()[:999])
    if not entry or line.kind is not Kind.TEXT or LEAD.match(line.text):
        return False
    pieces = re.split("[,;]", entry[1])  # "Pets: cat, dog" is a list
    return len(pieces) == 1 or any(len(piece.split()) > _LONGEST_ENTRY for piece in pieces)


def _judge(line: Line, run: _Run, heads: int) -> tuple[bool, bool]:
    """Tell whether a line is a setting rather than a word with its clue, and whether surely so.

    `heads` counts the lists that begin with such a line.
    """
    setting, case = run.settings[line], case_of(line.text)
    is_capitalised = case is not Case.SMALL
    if setting.name != "message" and len(setting.value.split()) > _LONGEST_CHOICE:
        return False, True
    # Whether another line of the run is written in the same way, and names a level or a shape.
    has_company = run.cases_of_choices[case] > (1 if setting.is_a_choice else 0)
    if not run.clues:
        if setting.is_a_choice or is_capitalised or has_company:
            return True, True
        return run.is_at_head, False

    stands_out = is_capitalised and all(case_of(clue.text) is not case for clue in run.clues)
    if not run.is_at_head:
        is_setting = stands_out and (setting.is_a_choice or has_company)
        return is_setting, is_setting or not (setting.is_a_choice or stands_out)
    if stands_out or (is_capitalised and (has_company or run.is_set_off)):
        return True, True
    if is_capitalised and heads >= _A_HABIT:
        return True, True
    if setting.is_a_choice:
        return True, has_company or run.is_set_off or setting.name == "level"
    return has_company or run.is_set_off, False
