"""Small pieces of English for messages."""

from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def shortened(text: str, most: int = 40) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def quoted(text: str) -> str:
    """The user's text, short and on one line, for a message."""
    return f"“{shortened(' '.join(text[:200].split()))}”"


def listed(items: Sequence[str], most: int = 5) -> str:
    """`a, b and c`, or `a, b and 7 more`."""
    if len(items) > most:
        items = [*items[:most], f"{len(items) - most:,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def listed_in_quotes(texts: Sequence[str], most: int = 5) -> str:
    """The user's texts as a list: `“a”, “b” and 7 more`."""
    return listed([*map(quoted, texts[:most]), *texts[most:]], most)
