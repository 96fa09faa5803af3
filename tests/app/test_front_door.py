import json

import pytest

from sitebuild.daily_themes import dailies_text
from sitebuild.templates import front_door
from tests.app.interface import interface_in
from tests.app.regular import DAY, MONDAY, Phone, Regular, SiteHost, finished
from tests.app.tab import Tab
from wordsearch.app.markup import html_of
from wordsearch.app.pages.home.page import PAGE
from wordsearch.app.parts.game_emblems import game_emblem
from wordsearch.catalogue import built_in_catalogue, theme_languages
from wordsearch.core.edition import Daily, GameKind
from wordsearch.editions.dailies import FIRST_DAY, daily_edition
from wordsearch.editions.rota import games_in


class Door(Tab):
    host = SiteHost

    def __init__(self, phone):
        super().__init__(PAGE, "", phone)

    def cards(self):
        return [self.text(f"#door-{game}") for game in GameKind]


def test_a_newcomer_sees_nothing_change_when_python_is_up():
    door = Door(Phone())
    assert door.state == PAGE.blank and door.cards() == ["Play"] * 3
    assert door.text("#door-streak") == ""


def test_it_shows_what_is_done_and_begun_and_the_streak():
    phone = Phone()
    phone.add_result(MONDAY - DAY)
    finished("#/play/today/classic", phone).leave()
    begun = Regular("#/play/today/every-cell", phone)
    begun.find_words(1)
    begun.leave()
    door = Door(phone)
    assert door.cards() == ["Done", "Continue", "Play"]
    assert door.text("#door-streak") == "2-day streak"


def test_it_follows_other_tabs_and_the_date():
    phone = Phone(time="23:59")
    door = Door(phone)
    phone.add_result(MONDAY, "find-all")
    door.hear("")
    assert door.cards() == ["Play", "Play", "Done"]
    door.wait(120)
    assert (door.cards(), door.text("#door-streak")) == (["Play"] * 3, "1-day streak")


def test_it_sees_a_new_day_that_its_timers_did_not():
    phone = Phone()
    phone.add_result(MONDAY)
    door = Door(phone)
    phone.utc_offset += 24 * 3600  # to a timer, this is just like a night with the lid shut
    door.wait(30)
    assert door.cards() == ["Play"] * 3


def test_after_a_visit_every_daily_opens_offline():
    phone = Phone()
    Door(phone).wait(1)
    phone.is_online = False
    for game in GameKind:
        assert Regular(f"#/play/today/{game}", phone).puzzle.edition.game is game


@pytest.mark.parametrize("language", theme_languages())
def test_its_file_of_themes_agrees_with_two_years_of_dailies(language):
    catalogue = built_in_catalogue(language)
    rota = json.loads(dailies_text(language))
    assert rota["firstDay"] == FIRST_DAY.isoformat()
    for game in games_in(language):
        titles = rota["titles"][game]
        for days in range(731):
            theme = catalogue.by_id[
                daily_edition(Daily(game, FIRST_DAY + days * DAY, language)).theme
            ]
            if game is GameKind.EVERY_CELL:
                assert titles[days % len(titles)][1:-1].strip() == theme.teaser
            else:
                assert titles[days % len(titles)].endswith(f" {theme.name}")


def test_its_markup_links_to_each_daily():
    assert all(f'href="#/play/today/{game}"' in front_door() for game in GameKind)


def test_it_does_not_offer_to_continue_a_daily_that_was_given_up():
    tab = Regular("#/play/today/find-all")
    tab.find_words(1)
    tab.click("#give-up")
    tab.click("#confirm-give-up")
    tab.leave()
    assert Door(tab.device).cards() == ["Play", "Play", "Ended"]


def test_it_leads_to_yesterday_s_daily_while_a_streak_hangs_on_it():
    phone = Phone(time="23:59")
    phone.add_result(MONDAY - DAY)
    Regular("#/play/today/classic", phone).leave()
    door = Door(phone)
    door.wait(120)
    assert door.text("#door-streak") == "Finish yesterday’s Classic to keep your streak."


@pytest.mark.parametrize(("language", "top_left"), [("it", "W"), ("ru", "И"), ("ar", "ن")])
def test_a_game_s_picture_has_the_letters_of_the_language_if_there_are_any(language, top_left):
    with interface_in(language):
        assert f'<text x="12" y="17">{top_left}</text>' in html_of(game_emblem(GameKind.CLASSIC))
