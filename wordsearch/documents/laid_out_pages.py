"""One of our own pages as lines. It is an SVG drawing, with a group for each paragraph or grid."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from wordsearch.core.languages import known_language
from wordsearch.core.picture_clues import is_picture
from wordsearch.documents.drawings import DrawnText, write_drawing
from wordsearch.documents.flow import Flow

# The classes that paper/svg.py gives to the drawing, and paper/svg_text.py to its groups.
LAID_OUT_CLASS = "laid-out"
_LETTERS, _TITLE, _ENTRY = "letters", "title", "entry"


@dataclass
class DrawnGroup:
    kind: str  # its class
    language: str = ""  # its `lang`
    texts: list[DrawnText] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.texts)


def write_laid_out_page(groups: Sequence[DrawnGroup], flow: Flow) -> None:
    for side_by_side in _on_one_baseline(_without_picture_clues(groups)):
        if not any(group.kind or _is_number(group) for group in side_by_side):  # "Name" and "Date"
            flow.write(" ".join(group.text for group in side_by_side))
            flow.end_line()
            continue
        for before, group in zip([None, *side_by_side], side_by_side, strict=False):
            if group.kind == _LETTERS:
                flow.name_language(known_language(group.language))
                write_drawing(group.texts, flow)
                continue
            if group.kind == _TITLE:
                flow.begin_heading()
            elif group.kind == _ENTRY:
                flow.mark_line(f"{before.text}. " if before and _is_number(before) else "• ")
            elif _is_number(group):
                continue
            flow.write(group.text)
            flow.end_line()


def _without_picture_clues(groups: Sequence[DrawnGroup]) -> list[DrawnGroup]:
    """Keep the groups that have text. Emoji alone are a word only where the grid has some."""
    cells = (cell.text for group in groups if group.kind == _LETTERS for cell in group.texts)
    may_be_words = any(map(is_picture, cells))
    return [one for one in groups if one.texts and (may_be_words or not is_picture(one.text))]


def _on_one_baseline(groups: Sequence[DrawnGroup]) -> list[list[DrawnGroup]]:
    return [list(run) for _, run in groupby(groups, key=lambda group: group.texts[0].y)]


def _is_number(group: DrawnGroup) -> bool:
    """Tell the number of a clue or a page from words."""
    return not group.kind and group.text.isdecimal()
