"""The built-in themes, found by name, by group or by a search."""

from collections.abc import Mapping, Sequence

from wordsearch.catalogue import (
    Catalogue,
    Theme,
    built_in_catalogue,
    list_for_sheet,
    theme_language,
    theme_languages,
)
from wordsearch.core.languages import languages
from wordsearch.core.sentences import ENGLISH, gettext
from wordsearch.library import checks
from wordsearch.library.checked_options import Given, checked_language, says_how_words_run
from wordsearch.library.naming import as_typed, named
from wordsearch.library.notes import Note
from wordsearch.library.refusals import OptionError
from wordsearch.reader.opened import WordList
from wordsearch.theme_search import nearest, search

_MOST_SUGGESTED = 3


def themes(
    query: str | None = None, *, group: str | None = None, language: str | None = None
) -> dict[str, Theme]:
    """Return the built-in lists by name, group by group.

    query: only those whose name, subject, group, readers or words match it, the best first
    group: only those of this group, such as "animals"
    language: a code such as "de". Without one, or if it has no themes, they are the English ones.
    """
    catalogue = _catalogue(checked_language(language))
    found = search(catalogue.themes, "" if query is None else checks.text("query", query))
    if group is not None:
        wanted = _group_named(checks.text("group", group), catalogue)
        found = [theme for theme in found if theme.group == wanted]
    return {theme.name: theme for theme in found}


def theme_called(name: str, language: str = "") -> Theme | None:
    """Find a theme by its name or its id, in any case."""
    return _by_name(_catalogue(language)).get(name.strip().casefold())


def theme_named(name: str, language: str = "") -> Theme:
    """Find a theme as `theme_called` does, or refuse the name with the nearest few."""
    if theme := theme_called(name, language):
        return theme
    sentences = [gettext("There is no theme called {name}.", name=checks.shown(name))]
    catalogue = _catalogue(language)
    if elsewhere := other_languages_hint(name, catalogue.language):
        sentences.append(elsewhere)
    elif near := nearest(catalogue.themes, name):
        sentences.append(did_you_mean(near))
    option = "" if catalogue.language == ENGLISH else f" --language {catalogue.language}"
    sentences.append(gettext("`wordsearch themes{option}` lists them all.", option=option))
    reason = checks.about(named("theme"), " ".join(sentences))
    raise OptionError(reason, "theme", themes(language=catalogue.language))


def other_languages_hint(name: str, language: str) -> str:
    """Say which other languages have a theme of this name or id, if any has."""
    others = [code for code in theme_languages() if code != language and theme_called(name, code)]
    options = " or ".join(as_typed(language=code) for code in others)
    return gettext("There is one with {options}.", options=options) if others else ""


def with_language_of(lists: Sequence[object], given: Given) -> tuple[Given, list[Note]]:
    """Give the options the language of these lists, if they are all themes of one language."""
    codes = {one.language if isinstance(one, Theme) else "" for one in lists}
    own, asked = codes.pop() if len(codes) == 1 else "", given.get("language", "")
    # An English theme, with no language asked for, gives a puzzle that names none.
    if not own or own == (asked or ENGLISH):
        return given, []
    remark = gettext(
        "The theme is in {language}, and so is its puzzle: {option} has no effect.",
        language=languages()[own].name,
        option=as_typed(language=asked),
    )
    return given | {"language": own}, [Note(remark)] if asked else []


def did_you_mean(near: list[Theme]) -> str:
    *others, last = (repr(theme.name) for theme in near[:_MOST_SUGGESTED])
    if not others:
        return gettext("Did you mean {name}?", name=last)
    return gettext("Did you mean {names} or {name}?", names=", ".join(others), name=last)


def list_of_theme(theme: Theme, given: Given) -> WordList:
    has_board_to_fill = given.get("every_cell", False) and isinstance(given.get("size"), tuple)
    words = list_for_sheet(
        theme.words,
        headed_by=theme.spanning if given.get("spanning") else "",
        is_chosen_from="pick" in given or has_board_to_fill,
    )
    return WordList(words, title=theme.name)


def level_of_theme(theme: Theme, given: Given) -> str:
    """Give the theme's own level, or "" if the options already say how words run."""
    return "" if says_how_words_run(given) else theme.level


def _catalogue(language: str) -> Catalogue:
    return built_in_catalogue(theme_language(language or ENGLISH))


def _by_name(catalogue: Catalogue) -> Mapping[str, Theme]:
    return catalogue.by_id | {theme.name.casefold(): theme for theme in catalogue.themes}


def _group_named(name: str, catalogue: Catalogue) -> str:
    groups = catalogue.groups
    called = {group.casefold(): group for group in groups}.get(name.strip().casefold(), name)
    return str(checks.one_of(groups)("group", called))
