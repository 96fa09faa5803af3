"""The order of each language's dailies."""

from datetime import timedelta

import pytest

from tests.editions.materials import catalogue
from wordsearch.catalogue import Readers, theme_languages
from wordsearch.core.edition import GameKind, has_dictionary
from wordsearch.editions.dailies import FIRST_DAY, dailies_on, daily_edition
from wordsearch.editions.rota import games_in, rota_of

pytestmark = pytest.mark.parametrize("language", theme_languages())


def themes_after(days, language):
    dailies = dailies_on(FIRST_DAY + timedelta(days), language)
    return [catalogue(language).by_id[daily_edition(daily).theme] for daily in dailies]


def test_it_has_themes_of_the_catalogue_once_each_and_none_for_first_readers(language):
    themes = rota_of(language).themes
    assert len(set(themes)) == len(themes)
    assert Readers.FIRST not in {catalogue(language).by_id[theme].readers for theme in themes}


def test_find_them_all_is_offered_only_with_a_dictionary(language):
    wanted = [game for game in GameKind if has_dictionary(language) or not game.is_scored]
    assert list(games_in(language)) == wanted


def test_no_25_days_have_a_theme_twice_in_any_game(language):
    days = [themes_after(days, language) for days in range(len(rota_of(language).themes) + 25)]
    for first in range(len(days) - 25):
        themes = [theme.id for day in days[first : first + 25] for theme in day]
        assert len(set(themes)) == len(themes)


def test_a_day_s_games_and_a_game_s_neighbouring_days_are_of_different_groups(language):
    for days in range(len(rota_of(language).themes)):
        today, tomorrow = themes_after(days, language), themes_after(days + 1, language)
        assert len({theme.group for theme in today}) == len(today)
        assert all(one.group != other.group for one, other in zip(today, tomorrow, strict=True))
