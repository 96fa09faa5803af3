"""`wordsearch themes`."""

import json
import textwrap
from argparse import Namespace
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from itertools import groupby

from wordsearch.catalogue import Theme, for_whom, theme_language, theme_languages
from wordsearch.cli.streams import tell
from wordsearch.core.languages import languages
from wordsearch.core.sentences import ENGLISH, gettext
from wordsearch.core.wording import quoted
from wordsearch.library.checked_options import checked_language
from wordsearch.library.refusals import OptionError
from wordsearch.library.theme_lists import (
    did_you_mean,
    other_languages_hint,
    theme_called,
    themes,
)
from wordsearch.theme_search import matching_words, nearest

_WIDTH = 79


def run(arguments: Namespace) -> None:
    query = " ".join(arguments.query).strip()
    group, language = arguments.group, _language(checked_language(arguments.language))
    named = theme_called(query, language)
    is_named = named in themes(group=group, language=language).values()
    matches = themes(query, group=group, language=language).values()
    found = [named] if named and is_named else [*matches]
    if not found:
        raise OptionError(_why_none(query, group, language), "query")
    if arguments.format == "json":
        lines: Iterable[str] = (json.dumps(asdict(theme), ensure_ascii=False) for theme in found)
    elif is_named:
        lines = _in_full(found[0])
    else:
        lines = _matches(found, query) if query else _by_group(found)
    print("\n".join(lines))


def _language(asked: str) -> str:
    """Give the language whose themes to show, and say so if that is not the one asked for."""
    language = theme_language(asked or ENGLISH)
    if asked and asked != language:
        sentence = gettext(
            "There are no themes in {language}, so these are English. These have some: {codes}.",
            language=languages()[asked].name,
            codes=", ".join(theme_languages()),
        )
        tell([sentence])
    return language


def _why_none(query: str, group: str | None, language: str) -> str:
    if group is None:
        sentences = [gettext("No theme has {query}.", query=quoted(query))]
    else:
        sentences = [gettext("No theme of that group has {query}.", query=quoted(query))]
    if elsewhere := next(iter(themes(query, language=language).values()), None):
        name, its_group = repr(elsewhere.name), repr(elsewhere.group)
        sentences.append(gettext("{name} is in the group {group}.", name=name, group=its_group))
    elif hint := other_languages_hint(query, language):
        sentences.append(hint)
    elif near := nearest([*themes(group=group, language=language).values()], query):
        sentences.append(did_you_mean(near))
    return " ".join(sentences)


def _by_group(found: list[Theme]) -> Iterator[str]:
    lines = iter(_table([(theme.id, theme.name, for_whom(theme.readers)) for theme in found]))
    for number, (group, members) in enumerate(groupby(found, lambda theme: theme.group)):
        yield f"\n{group}" if number else group
        yield from (f"  {next(lines)}" for _ in members)


def _matches(found: list[Theme], query: str) -> list[str]:
    return _table(
        [(one.id, one.name, one.group, ", ".join(matching_words(one, query))) for one in found]
    )


def _table(rows: list[tuple[str, ...]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _in_full(theme: Theme) -> list[str]:
    return [
        f"{theme.name} ({theme.id})",
        gettext("Group: {group}", group=theme.group),
        gettext("For: {readers}", readers=for_whom(theme.readers)),
        gettext("Teaser: {teaser}", teaser=theme.teaser),
        gettext("Spanning word: {word}", word=theme.spanning),
        gettext("Messages: {messages}", messages=" / ".join(theme.messages)),
        "",
        *textwrap.wrap(", ".join(theme.words), _WIDTH, break_on_hyphens=False),
    ]
