"""A student's code and their own board, as they were typed."""

import re
from dataclasses import dataclass

from wordsearch.app.keeping.draft import Draft, Summary, corner_of_grid
from wordsearch.core.sentences import gettext, ngettext, translated
from wordsearch.core.wording import listed, shortened

_FUNCTION = re.compile(r"^[ \t]*def +([^\W_]\w*)", re.MULTILINE)
_FUNCTIONS_IN_A_NAME = 3
# A comment that begins with a word or a number, and so is not meant for a shell or an editor.
_COMMENT = re.compile(r"^[ \t]*#+ *(?!coding[:=])(\w.*)", re.MULTILINE)
_LONGEST_NAME = 60


@dataclass(frozen=True)
class CodeDraft(Draft):
    page = "code"

    code: str = ""
    grid: str = ""
    words: str = ""
    keeps_capitals: bool = False
    sample: str = ""  # the English name of the one that the code began as

    @property
    def substance(self) -> tuple[str, ...]:
        """Give the code alone: trying it on another board makes no second copy of it."""
        return (self.code,)

    @property
    def kind_name(self) -> str:
        return gettext("Your code")

    @property
    def details(self) -> list[str]:
        return [ngettext("{count:,} line", "{count:,} lines", len(self.code.splitlines()))]

    def summary(self) -> Summary:
        functions = [f"{name}()" for name in dict.fromkeys(_FUNCTION.findall(self.code))]
        name = translated(self.sample) if self.sample else self._heading()
        name = name or listed(functions, _FUNCTIONS_IN_A_NAME)
        return Summary(self.words, corner_of_grid(self.grid), name)

    def _heading(self) -> str:
        """Give the first comment, if it comes before every function."""
        comment = _COMMENT.search(_FUNCTION.split(self.code, maxsplit=1)[0])
        return shortened(comment[1].strip(), _LONGEST_NAME) if comment else ""
