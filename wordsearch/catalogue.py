"""The built-in themes, from the files in `data/themes/`, which has a folder for each language.

A catalogue is all in one language. The site fetches it as one file when a page first needs it.
"""

import json
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from wordsearch.core.package_data import data_values
from wordsearch.core.sentences import ENGLISH, current_language, pgettext

_WORDS_TO_A_SHEET = 16


class Readers(StrEnum):
    """The least practised readers who will know a theme's words."""

    FIRST = "first"
    CHILDREN = "children"
    TEENS = "teens"
    ADULTS = "adults"


@dataclass(frozen=True)
class Theme:
    """A list of words on one subject, with all that the games need to go with it."""

    id: str  # stored in links and results, so it never changes; other languages may reuse it
    name: str
    group: str
    readers: Readers
    teaser: str  # hints at the subject without naming it
    spanning: str  # sums up the subject, and crosses an every-cell board; it is not in `words`
    messages: tuple[str, ...]  # to hide, the shortest first
    words: tuple[str, ...]
    emblem: str  # an emoji
    hue: int  # of its colour, in degrees
    keywords: tuple[str, ...] = ()  # what else people call the subject; only a search reads them
    language: str = ENGLISH
    keeps_accents: bool = False  # they are its subject, so the games' grids never drop them

    @property
    def sheet_words(self) -> tuple[str, ...]:
        return list_for_sheet(self.words)

    @property
    def message(self) -> str:
        """Give the message for a printed puzzle, which has room for the longest."""
        return self.messages[-1]

    @property
    def level(self) -> str:
        """Give the level of a printed puzzle, where the user has chosen none."""
        return "easy" if self.readers is Readers.FIRST else "classic"


@dataclass(frozen=True, eq=False)
class Catalogue:
    themes: tuple[Theme, ...]  # group by group
    language: str = ENGLISH

    @cached_property
    def by_id(self) -> dict[str, Theme]:
        return {theme.id: theme for theme in self.themes}

    @cached_property
    def groups(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(theme.group for theme in self.themes))

    def in_group(self, group: str) -> list[Theme]:
        return [theme for theme in self.themes if theme.group == group]


def list_for_sheet(
    words: tuple[str, ...], *, headed_by: str = "", is_chosen_from: bool = False
) -> tuple[str, ...]:
    """Give as many of a theme's words as suit one page, or all of them if the maker is to choose.

    A spanning word that heads the list counts as one of them.
    """
    listed = (headed_by, *words) if headed_by else words
    return listed if is_chosen_from else listed[:_WORDS_TO_A_SHEET]


def for_whom(readers: Readers) -> str:
    return {
        Readers.FIRST: pgettext("for whom", "First readers"),
        Readers.CHILDREN: pgettext("for whom", "Children and up"),
        Readers.TEENS: pgettext("for whom", "Teens and up"),
        Readers.ADULTS: pgettext("for whom", "Adults"),
    }[readers]


def theme_languages() -> tuple[str, ...]:
    """List the languages that have themes, English first. Each has a rota for its dailies."""
    return tuple(data_values("rotas"))


def theme_language(wanted: str = "") -> str:
    """Give the language wanted, by default the interface's, or English if that has no themes."""
    language = wanted or current_language()
    return language if language in theme_languages() else ENGLISH


def site_folder(language: str) -> str:
    """Name the folder in which the site has a language's themes and the titles of its dailies."""
    return "data" if language == ENGLISH else f"languages/{language}"


def catalogue_text(language: str = ENGLISH) -> str:
    """Join the groups' files, in the order of their names, into the one that the site fetches."""
    files = sorted((Path(__file__).parent / "data" / "themes" / language).glob("*.json"))
    groups = [json.loads(file.read_bytes()) for file in files]
    return json.dumps(groups, ensure_ascii=False, separators=(",", ":"))


def read_catalogue(text: str, language: str = ENGLISH) -> Catalogue:
    groups = json.loads(text)
    themes = (_theme(each, group, language) for group in groups for each in group["themes"])
    return Catalogue(tuple(themes), language)


@cache
def built_in_catalogue(language: str = ENGLISH) -> Catalogue:
    """Read the themes from the package. A page calls `app.fetching.load_catalogue` instead."""
    return read_catalogue(catalogue_text(language), language)


def _theme(value: dict[str, Any], group: dict[str, Any], language: str) -> Theme:
    return Theme(
        id=value["id"],
        name=value["name"],
        group=group["name"],
        readers=Readers(value["readers"]),
        teaser=value["teaser"],
        spanning=value["spanning"],
        messages=tuple(value["messages"]),
        words=tuple(value["words"]),
        emblem=value["emblem"],
        hue=value["hue"],
        keywords=tuple(value.get("keywords", ())),
        language=language,
        keeps_accents=value.get("keeps_accents", False),
    )
