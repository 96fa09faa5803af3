"""Dailies and new games in each language, and what a player keeps on changing language."""

from dataclasses import replace

import pytest

from tests.app.interface import interface_in
from tests.app.kept import my_puzzles
from tests.app.playing import link_to
from tests.app.regular import DAY, MONDAY, Phone, Regular, finished
from tests.app.test_backup import backup_of, restored
from tests.app.test_front_door import Door
from tests.app.test_keeping_results import tidy
from wordsearch.app.markup import walk
from wordsearch.catalogue import built_in_catalogue, theme_languages
from wordsearch.core.edition import Daily, GameKind
from wordsearch.editions.dailies import daily_edition

CLASSIC, EVERY_CELL, FIND_ALL = GameKind
GERMAN = built_in_catalogue("de")


def links(tab, name):
    return [node.attributes["href"] for _, node in walk(tab.find(name)) if node.name == "a"]


def pips(tab, day):
    label = next(n for _, n in tab.shown() if n.elements and n.elements[0].id == f"day-{day}")
    return [pip.attributes["class"] for pip in label.elements[-1].elements]


def test_the_lobby_offers_the_two_dailies_of_its_language_and_fetches_nothing_english():
    with interface_in("de"):
        tab = Regular()
        tab.wait(5)
        theme = GERMAN.by_id[daily_edition(Daily(CLASSIC, MONDAY, "de")).theme]
        assert links(tab, "#dailies") == [f"#/play/{g}/{MONDAY}/de" for g in (CLASSIC, EVERY_CELL)]
        assert theme.name in tab.text("#daily-classic")
        assert tab.text("#games") == "ClassicEvery cell"
        assert tab.device.fetched == {"languages/de/themes.json", "data/offensive.txt"}


def test_find_them_all_is_offered_apart_as_english_and_plays():
    assert not Regular().shows("#english-find-all")
    with interface_in("de"):
        tab = Regular()
        tab.click("Only in English: Find them all")
        assert tab.puzzle.edition == daily_edition(Daily(FIND_ALL, MONDAY))
        assert tab.text("#occasion") == "1\xa0March · English"


def test_the_front_door_has_its_language_s_dailies_which_then_open_offline():
    phone = Phone()
    phone.add_result(MONDAY, "classic")
    phone.add_result(MONDAY, "every-cell", language="de")
    with interface_in("de"):
        door = Door(phone)
        assert [door.text(f"#door-{game}") for game in (CLASSIC, EVERY_CELL)] == ["Play", "Done"]
        assert not door.shows("#door-find-all")
        phone.is_online = False
        address = door.find("#door-to-classic").attributes["href"]
        assert Regular(address, phone).puzzle.language == "de"
    assert "data/english.txt" not in phone.fetched


def test_a_language_with_no_themes_has_the_english_dailies():
    with interface_in("it"):
        assert links(Regular(), "#dailies") == [f"#/play/{game}/{MONDAY}" for game in GameKind]


@pytest.mark.parametrize("suffix", ["", "/de"])
def test_a_short_link_opens_the_same_puzzle_in_any_interface(suffix):
    addresses = set()
    for language in "en", "de", "fr":
        with interface_in(language):
            addresses.add(Regular(f"#/play/classic/{MONDAY}{suffix}").address)
    assert len(addresses) == 1


@pytest.mark.parametrize("language", theme_languages()[1:])
@pytest.mark.parametrize("game", [CLASSIC, EVERY_CELL])
def test_each_daily_can_be_finished_with_no_dictionary(game, language):
    tab = finished(f"#/play/today/{game}/{language}")
    tab.wait(5)
    assert tab.puzzle.language == language
    assert tab.device.standing().daily(Daily(game, MONDAY, language)).keeps_streak
    assert "data/english.txt" not in tab.device.fetched


@pytest.mark.parametrize("path", ["today/find-all/de", "today/classic/it", "today/classic/xyz"])
def test_a_daily_that_a_language_lacks_is_refused(path):
    tab = Regular(f"#/play/{path}")
    assert "no daily puzzle in that language" in tab.text("#error")
    assert tab.shows("#dailies") and not tab.device.stored


def test_two_languages_dailies_of_one_date_are_kept_apart_even_in_old_results_and_backups():
    phone = Phone()
    finished("#/play/today/classic", phone, seconds=20).leave()
    german = Regular("#/play/today/classic/de", phone)
    assert {f"daily:classic/{MONDAY}", f"daily:classic/{MONDAY}/de"} <= set(phone.stored)
    german.find_words(seconds=50)
    assert german.text("#best") == "Your best: 0:20"
    german.leave()
    tidy(phone, MONDAY + 60 * DAY)
    assert not [key for key in phone.stored if key.startswith("daily:")]
    new = Phone()
    assert restored(new, backup_of(my_puzzles(phone))).text("#report") == "Added 2 results."
    standing = new.standing()
    assert [standing.daily(Daily(CLASSIC, MONDAY, one)).seconds for one in ("en", "de")] == [20, 50]


def test_a_streak_runs_on_through_changes_of_language():
    phone = Phone()
    phone.add_result(MONDAY - 2 * DAY)
    phone.add_result(MONDAY - DAY, language="fr")
    with interface_in("de"):
        assert "2-day streak" in Regular(device=phone).text("#streak")
        assert "3-day streak" in finished("#/play/today/classic/de", phone).text("#streak")


def test_yesterday_s_daily_in_another_language_can_still_save_the_streak():
    phone = Phone()
    phone.add_result(MONDAY - DAY)
    Regular("#/play/today/classic", phone).leave()
    phone.set_clock(MONDAY + DAY)
    with interface_in("de"):
        tab = Regular(device=phone)
        tab.click("Finish yesterday’s Classic (English) to keep your streak.")
        tab.find_words()
        assert "2-day streak" in tab.text("#streak")


def test_the_calendar_marks_and_names_what_was_played_in_another_language():
    phone, day = Phone(MONDAY + DAY), MONDAY
    phone.add_result(day, "classic")
    phone.add_result(day, "find-all")
    with interface_in("de"):
        tab = Regular(device=phone)
        tab.unfold("calendar")
        assert pips(tab, day) == [
            "pip game-classic done foreign",
            "pip game-every-cell",
            "pip game-find-all done foreign",
        ]
        assert "Finished Classic (English), " in tab.find(f"#day-{day}").attributes["aria-label"]
        assert tab.text("#past-classic").endswith("Play")
        assert tab.text("#past-classic-en") == "ClassicEnglishDone in 1:40"
        assert "In another language" in tab.text("#legend")


def test_the_calendar_s_arrows_follow_a_mirrored_page():
    with interface_in("ar"):
        tab = Regular(device=Phone(MONDAY + 5 * DAY))
        tab.unfold("calendar")
        tab.press("ArrowRight", on="#month")
        assert tab.state.lobby.calendar_day == MONDAY + 3 * DAY


@pytest.mark.parametrize(
    ("interface", "suffix", "ending"),
    [("en", "", ""), ("de", "", " · English"), ("de", "/de", " · Deutsch")],
)
def test_a_shared_result_names_its_language_unless_all_is_english(interface, suffix, ending):
    with interface_in(interface):
        offer = finished(f"#/play/today/classic{suffix}").shared()
    assert offer.boast.splitlines()[0] == f"wordsearch · Classic · 1\xa0March{ending}"


def test_next_puzzle_stays_in_the_language_that_was_played():
    tab = finished("#/play/today/classic/de")
    assert tab.text("#next") == "Next puzzle Today’s Every cell (Deutsch)"
    tab.click("#next")
    tab.find_words()
    assert tab.text("#revealed-theme").endswith(GERMAN.by_id[tab.puzzle.edition.theme].name)
    tab.click("#next")
    assert (tab.puzzle.edition.day, tab.puzzle.language) == (None, "de")


def test_a_new_puzzle_can_be_in_any_language_and_only_in_a_game_that_it_has():
    tab, theme = Regular(), GERMAN.themes[10]
    tab.fill("Find them all", True)
    tab.fill("Language of the themes", "de")
    tab.unfold("themes")
    tab.fill("#theme-search", theme.name)
    assert links(tab, "#dailies")[0] == f"#/play/classic/{MONDAY}"
    tab.click(f"#theme-tile-{theme.id}")
    assert (tab.puzzle.edition.game, tab.puzzle.title) == (CLASSIC, theme.name)
    tab.visit("#/play")
    tab.fill("Language of the themes", "en")
    tab.click("Surprise me")
    assert tab.puzzle.edition.game is FIND_ALL


def test_a_theme_is_done_only_in_its_own_language():
    phone = Phone()
    edition = replace(daily_edition(Daily(CLASSIC, MONDAY, "de")), theme="space")
    phone.add_result(MONDAY, edition=edition)
    assert phone.standing().themes_done(CLASSIC, "de") == {"space"}
    assert phone.standing().themes_done(CLASSIC, "en") == set()


def test_a_full_link_of_a_language_from_a_later_release_plays_and_is_no_daily():
    puzzle = Regular("#/play/today/every-cell/de").puzzle
    tab = finished(link_to(replace(puzzle, edition=replace(puzzle.edition, language="tlh"))))
    assert tab.text("#well-done") == "Well done!" and not tab.shows("#streak")
    tab.click("#next")
    assert tab.puzzle.edition.language == "en"


@pytest.mark.parametrize(("suffix", "language"), [("", "en"), ("/fr", "fr")])
def test_the_title_the_board_and_the_list_carry_the_puzzle_s_language(suffix, language):
    with interface_in("de"):
        tab = Regular(f"#/play/today/classic{suffix}")
    grid = next(node for _, node in tab.shown() if node.attributes.get("role") == "grid")
    assert tab.find("#title").attributes["lang"] == grid.attributes["lang"] == language
    assert f'lang="{language}"' in tab.find("#goal-0").children[0]
