"""Quotations and lists, to fill the fields of a sentence."""

import re
from collections.abc import Iterable, Sequence

from wordsearch.core.sentences import gettext, ngettext, pgettext

# These would act on the sentence around a quotation: turn it backwards, or colour a terminal.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def shortened(text: str, most: int = 40) -> str:
    """Cut a text to at most `most` characters, and end it with "…" if anything was cut."""
    return text if len(text) <= most else text[: most - 1] + "…"


def quoted(text: str) -> str:
    """Put the user's text in quotation marks, short and on one line."""
    line = _CONTROLS.sub("", " ".join(text[:200].split()))
    return gettext("“{text}”", text=shortened(line))


def listed(items: Sequence[str], most: int = 5) -> str:
    """Return `a, b and c`, or `a, b and 7 more`."""
    comma = pgettext("between the items of a list", ", ")
    if len(items) > most:
        return ngettext(
            "{items} and {count:,} more",
            "{items} and {count:,} more",
            len(items) - most,
            items=comma.join(items[:most]),
        )
    if len(items) < 2:
        return "".join(items)
    return gettext("{items} and {last}", items=comma.join(items[:-1]), last=items[-1])


def listed_in_quotes(texts: Sequence[str], most: int = 5) -> str:
    """Return the user's texts as a list: `“a”, “b” and 7 more`."""
    return listed([*map(quoted, texts[:most]), *texts[most:]], most)


def with_semicolons(statements: Iterable[str]) -> str:
    """Set statements side by side. Each must make sense alone."""
    return pgettext("between statements", "; ").join(statements)
