"""What a book can say about one list: its level, its shape and its message."""

import re
from typing import NamedTuple

from wordsearch.core.recipe import BOOK_LEVELS
from wordsearch.core.shapes import SHAPES
from wordsearch.formats.fields import unquoted

NO_SHAPE = "rectangle"
BOOK_SHAPES = (*SHAPES, NO_SHAPE)
CHOICES = {"level": BOOK_LEVELS, "shape": BOOK_SHAPES}  # a message may be any text

Settings = dict[str, str]  # by the name of a field of `WordList`

_NAMES = {
    "level": "level",
    "difficulty": "level",
    "shape": "shape",
    "message": "message",
    "hidden message": "message",
    "secret message": "message",
}
_OTHER_SPELLINGS = {"square": NO_SHAPE, "none": NO_SHAPE}
_LABEL = rf"({'|'.join(_NAMES)})\** ?:"
_LABELLED = re.compile(rf"(?i){_LABEL}[*\s,;]*+([^\t]+)")  # a spreadsheet has two cells for it
_SECOND_LABEL = re.compile(rf'(?i)[,;|][ "]*{_LABEL}')
_LONGEST_LINE = 1_000


class Setting(NamedTuple):
    name: str
    value: str  # it may be none of the choices

    @property
    def is_a_choice(self) -> bool:
        return self.value in CHOICES.get(self.name, ())


def setting_named(label: str) -> str:
    """Give the name of the setting that a label or a column's name stands for, or ""."""
    return _NAMES.get(label.strip(" :").lower(), "")


def setting_of(name: str, typed: str) -> Setting:
    """Take a value as it was typed. A choice is known in any case, and with a full stop."""
    typed = " ".join(typed.split())
    plain = typed.lower().strip(" .*")
    known = Setting(name, _OTHER_SPELLINGS.get(plain, plain))
    return known if known.is_a_choice else Setting(name, typed)


def setting_in(text: str) -> Setting | None:
    """Give what a line or a cell such as "Level: hard" says, if it is taken for a setting."""
    if ":" not in text or len(text) > _LONGEST_LINE:
        return None
    labelled = _LABELLED.fullmatch(unquoted(text.strip(" \t,;|")).strip("* "))
    if not labelled or _SECOND_LABEL.search(labelled[2]):
        return None
    return setting_of(setting_named(labelled[1]), unquoted(labelled[2]))
