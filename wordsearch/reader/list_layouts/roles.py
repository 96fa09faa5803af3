"""The role of each line of a list, given its layout."""

from dataclasses import dataclass, field
from itertools import islice

from wordsearch.core.wildcards import WILDCARD, is_pattern, senses_of
from wordsearch.reader.account import Role
from wordsearch.reader.line_kinds import Kind, Line, bare, case_of, is_quoted, is_sentence
from wordsearch.reader.list_layouts.habits import is_subheading
from wordsearch.reader.list_layouts.layout import ListLayout
from wordsearch.reader.list_layouts.pieces import parts_of
from wordsearch.reader.list_layouts.separators import BEFORE_CLUE
from wordsearch.reader.list_layouts.wordliness import is_wordlike
from wordsearch.reader.list_layouts.wrapping import wrapping_of
from wordsearch.reader.markers import has_marker
from wordsearch.reader.telltales import LEAD, TITLE_WORD
from wordsearch.reader.weighing import share


def _is_one_word(text: str) -> bool:
    """Tell whether a text is only letters, or letters and wildcards."""
    return text.isalpha() or (
        is_pattern(text) and senses_of(text)[0].replace(WILDCARD, "").isalpha()
    )


@dataclass
class RoleGiver:
    """Gives the lines their roles. It must be shown them in order, from the top."""

    layout: ListLayout
    last: Role | None = None
    has_begun: bool = False  # whether there has been a word
    is_in_answers: bool = False
    above: Line | None = None  # the line that has the `last` role
    doubts: list[tuple[Line, Role]] = field(default_factory=list)  # with the role each may have

    def role_of(self, line: Line) -> Role:
        role = self.layout.fixed.get(line.at) or self._guess(line)
        if line.kind is not Kind.DRAWN:
            self.last, self.above = role, line
        if line.kind in (Kind.ANSWERS, Kind.LABEL):
            self.is_in_answers = (
                line.kind is Kind.ANSWERS and role is not Role.WORD and self.has_begun
            )
        self.has_begun = self.has_begun or role is Role.WORD
        return role

    def _guess(self, line: Line) -> Role:
        if line.kind in (Kind.DRAWN, Kind.EXPORT_SETTING):
            return Role.SETTING
        if self.is_in_answers and line.kind is not Kind.LABEL:
            return Role.PASSED_OVER
        if line.kind is Kind.TEXT:
            return self._role_of_text(line)
        if self._is_an_entry_after_all(line):
            return Role.WORD
        if line.kind is Kind.TITLE:
            return Role.TITLE
        could_be_a_word = line.text.strip().isalpha() and self._has_usual_case(line)
        return Role.SETTING if line.kind is Kind.LABEL and not could_be_a_word else Role.PASSED_OVER

    def _role_of_text(self, line: Line) -> Role:
        layout, habits = self.layout, self.layout.habits
        if habits.clues_below_from is not None and self.last is Role.WORD:
            return Role.CLUE
        starts_paragraph = line.gap > 0 or not self.has_begun
        if habits.subheadings and starts_paragraph and is_subheading(line.text, habits.case):
            return Role.WORD if bare(line.text) in layout.context.found else Role.PASSED_OVER
        follows_clue = layout.has_clues and self.last in (Role.WORD, Role.CLUE) and not line.gap
        if follows_clue and layout.separator.between in line.text:
            return Role.WORD
        if self._is_astray(line):
            return Role.PASSED_OVER
        if has_marker(line.text, habits.bare_markers) or is_quoted(line.text):
            return Role.WORD
        text = bare(line.text)
        if text in layout.context.found or self._has_word_and_clue(line):
            return Role.WORD
        role = Role.PASSED_OVER if self._is_remark(line, text) else Role.WORD
        if follows_clue and self.above and len(layout.cells(line)) == 1:
            goes_on, is_sure = wrapping_of(line, self.above, self._clue_in(self.above), layout)
            if not is_sure:
                self.doubts.append((line, Role.WORD if goes_on else Role.CLUE))
            if goes_on:
                return Role.CLUE
        return role

    def _clue_in(self, above: Line) -> str:
        if self.last is Role.CLUE:
            return above.text.strip()
        return next(self.layout.entries(above.text), ("", ""))[1]

    def _is_remark(self, line: Line, text: str) -> bool:
        """Tell whether a line is a sentence, or a few words apart such as "Good luck!"."""
        if self.layout.habits.sentences or LEAD.match(text):
            return False
        if is_sentence(text):
            return True
        is_unlike = line.gap > 0 or self.layout.has_clues or self.layout.habits.markers
        return is_unlike and " " in text and "," not in text and text.endswith(("!", "."))

    def _is_astray(self, line: Line) -> bool:
        """Tell whether a worksheet's line is numbers, a note or a clue, and not in the grid."""
        layout, context = self.layout, self.layout.context
        if context.grid_at is None or line.at > context.tried_until or _is_one_word(line.text):
            return False
        entries = list(islice(layout.entries(line.text), 99))
        words = [word for word, _ in entries]
        if any(clue or word in context.found for word, clue in entries):
            return False
        parts = [part for word in words for part in parts_of(word)]
        if len(parts) > 2 and "".join(parts).isdigit():
            return context.found.isdisjoint(parts)
        if layout.habits.wordy:
            return share(part in context.found for part in parts) <= 0.5
        is_note = line.gap > 0 and len(words) == 1 and len(parts) > 3
        return is_note and context.found.isdisjoint(parts)

    def _has_word_and_clue(self, line: Line) -> bool:
        if not self.layout.has_clues:
            return False
        word, clue = next(self.layout.entries(line.text), ("", ""))
        if not clue:
            return False
        if line.kind is not Kind.TEXT:
            return is_wordlike(word) and not clue.startswith(("___", "http", "www."))
        # An instruction may have commas too, but it stands first or apart.
        is_prose = is_sentence(line.text.strip()) and not self.layout.habits.sentences
        has_typed_comma = line.text.partition(",")[2].startswith(" ")
        is_cut_at_commas = has_typed_comma and self.layout.separator.between == ","
        is_apart = line.gap or not self.has_begun
        return not (is_prose and is_apart and is_cut_at_commas)

    def _is_an_entry_after_all(self, line: Line) -> bool:
        """Tell whether a line such as "answer key" or "title: a name" is one of the entries."""
        habits, text = self.layout.habits, bare(line.text)
        if line.kind is Kind.NUMBER:
            is_like_the_rest = habits.numbers or (self._is_amid(line) and not habits.markers)
            return is_like_the_rest or text in self.layout.context.found
        if line.text.lstrip().startswith("#"):
            return False
        if habits.markers:
            return has_marker(line.text, habits.bare_markers)
        if self._has_word_and_clue(line):
            return self._is_amid(line) or text[:1].islower() or self._defines_title(line, text)
        if text.isalpha() and self._is_amid(line):
            return True
        if line.kind in (Kind.TITLE, Kind.PROSE) or not self._has_usual_case(line):
            return False
        return self._is_word_and_colon(line, text) if ":" in text else self._is_word(line, text)

    def _is_word(self, line: Line, text: str) -> bool:
        """Tell a word such as "Board" or "solution" from a label without a colon."""
        context = self.layout.context
        is_first_of_a_list = context.grid_at is None and not self.has_begun
        if is_first_of_a_list and not LEAD.match(text + ":"):  # only a list of words follows
            return True
        return self._is_amid(line) or text[:1].islower() or text in context.found

    def _is_word_and_colon(self, line: Line, text: str) -> bool:
        """Tell a word whose clue is still to come from a heading."""
        layout = self.layout
        if layout.has_clues and layout.separator.between == BEFORE_CLUE:
            return self._is_amid(line) or text[:1].islower()
        if layout.context.found:
            return text in layout.context.found and line.kind is not Kind.LABEL
        return self._is_amid(line) and text.endswith(":") and not layout.habits.headings

    def _is_amid(self, line: Line) -> bool:
        return self.last in (Role.WORD, Role.CLUE) and line.gap <= self.layout.habits.gap

    def _defines_title(self, line: Line, text: str) -> bool:
        """Tell "Title: The name of a book" from "Title: Pets"."""
        is_long = text.count(" ") > 3 and not TITLE_WORD.search(text)
        return line.kind is Kind.TITLE and is_long and self._has_usual_case(line)

    def _has_usual_case(self, line: Line) -> bool:
        return case_of(line.text) is self.layout.habits.case
