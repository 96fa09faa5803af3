"""Each language's themes, and what is said of its dailies before Python is up."""

import json
from datetime import timedelta
from pathlib import Path

from sitebuild.title_pages import title_page
from sitebuild.translations import translated_languages
from wordsearch.app.markup import html_of
from wordsearch.catalogue import (
    built_in_catalogue,
    catalogue_text,
    site_folder,
    theme_language,
    theme_languages,
)
from wordsearch.core.edition import Daily, GameKind, has_dictionary
from wordsearch.core.languages import languages
from wordsearch.core.sentences import gettext, speaking
from wordsearch.core.translations import add_compiled, translations_path
from wordsearch.editions.dailies import FIRST_DAY, daily_edition
from wordsearch.editions.rota import games_in, rota_of


def write_themes(site: Path) -> None:
    """Write the files into a site that has its translations."""
    translated = translated_languages()
    for language in translated:
        add_compiled(language, (site / translations_path(language)).read_bytes())
    for language in {*theme_languages(), *translated}:
        folder = site / site_folder(language)
        folder.mkdir(exist_ok=True)
        (folder / "dailies.json").write_bytes(dailies_text(language).encode())
        if language in theme_languages():
            (folder / "themes.json").write_bytes(catalogue_text(language).encode())


def dailies_text(language: str) -> str:
    """Give the titles of a language's own dailies, if it has any, and title pages worded in it.

    The titles are those of one round of the rota, which then repeats.
    """
    with speaking(language):
        dailies = {
            "firstDay": FIRST_DAY.isoformat(),
            "name": languages()[theme_language(language)].name,
            "rules": "withExtras" if has_dictionary(language) else "withoutExtras",
            "titles": {game: _titles(game, language) for game in games_in(language)},
            "titlePages": {
                "withExtras": _title_pages(has_extras=True),
                "withoutExtras": _title_pages(has_extras=False),
            },
        }
    return json.dumps(dailies, ensure_ascii=False, separators=(",", ":"))


def _title_pages(*, has_extras: bool) -> dict[GameKind, str]:
    games = [game for game in GameKind if has_extras or game is not GameKind.FIND_ALL]
    return {game: html_of(title_page(game, has_extras)) for game in games}


def _titles(game: GameKind, language: str) -> list[str]:
    days = [FIRST_DAY + timedelta(number) for number in range(len(rota_of(language).themes))]
    return [_title(Daily(game, day, language)) for day in days]


def _title(daily: Daily) -> str:
    """Name a day's theme as the lobby does. That of Every cell is a secret."""
    theme = built_in_catalogue(daily.language).by_id[daily_edition(daily).theme]
    if daily.game is GameKind.EVERY_CELL:
        return gettext("“{text}”", text=theme.teaser)
    return f"{theme.emblem} {theme.name}"
