"""Play without a link: new games, files, and the list of recent ones."""

import json
from dataclasses import replace

import pytest

from tests.app.playing import PETS, PlayTab, link_to, stored_recording
from tests.app.regular import DAY, MONDAY, Phone, Regular
from tests.app.tab import Device
from tests.helpers import ROCKS
from tests.play.hands import drag
from wordsearch.app.effects import Focus, ReturnToBookmark
from wordsearch.app.events import File
from wordsearch.app.markup import html_of
from wordsearch.catalogue import built_in_catalogue
from wordsearch.core.edition import Daily, Edition, GameKind, GameLevel
from wordsearch.editions.dailies import FIRST_DAY, daily_edition
from wordsearch.editions.level_themes import themes_for
from wordsearch.formats.saved_game import game_key

KEY, LINK = game_key(PETS), link_to(PETS)
THEME = built_in_catalogue().by_id["space"]


def test_the_date_and_the_puzzles_change_at_the_user_s_own_midnight():
    phone = Phone(MONDAY - DAY, "23:59:50", hours_ahead=-5)
    for game in GameKind:
        phone.add_result(MONDAY - DAY, game, found=3, total=4)
    tab = Regular(device=phone)
    assert (tab.text("#today"), tab.text("#status-find-all")) == (
        "Sunday 28\xa0February",
        "Found 75%",
    )
    assert tab.text("#prospect").startswith("That is all for today.")
    tab.wait(11)
    assert (tab.text("#today"), tab.text("#status-find-all")) == ("Monday 1\xa0March", "Play")
    tab.click("#daily-classic")
    assert tab.puzzle.edition.day == MONDAY


def test_one_action_stands_out_the_daily_under_way_or_else_the_first_or_else_a_new_puzzle():
    def standing_out(phone):
        tab = Regular(device=phone)
        names = [f"#daily-{game}" for game in GameKind] + ["#surprise"]
        return [name for name in names if "go next" in html_of(tab.find(name))]

    phone = Phone()
    assert standing_out(phone) == ["#daily-classic"]
    Regular("#/play/today/every-cell", phone).find_words(1)
    assert standing_out(phone) == ["#daily-every-cell"]
    for game in GameKind:
        phone.add_result(MONDAY, game)
    assert standing_out(phone) == ["#surprise"]


def test_a_theme_gives_another_puzzle_each_time_at_the_remembered_game_and_level():
    tab, grids = Regular(), set()
    tab.fill("Every cell", True)
    tab.fill("Easy", True)
    for is_done in False, True:
        tab = Regular(device=tab.device)
        tab.unfold("themes")
        tab.fill("#theme-search", THEME.name)
        assert tab.shows("Done") == is_done
        tab.click(f"#theme-tile-{THEME.id}")
        assert tab.puzzle.edition == Edition(GameKind.EVERY_CELL, GameLevel.EASY, THEME.id)
        tab.find_words()
        grids.add(tab.puzzle.grid)
    assert len(grids) == 2


def test_a_surprise_is_the_theme_that_has_gone_longest_unplayed():
    phone = Phone()
    todays = {daily_edition(Daily(game, MONDAY)).theme for game in GameKind}
    suited = themes_for(GameLevel.MEDIUM, built_in_catalogue())
    themes = [theme.id for theme in suited if theme.id not in todays]
    for age, theme in enumerate(themes):
        phone.add_result(
            MONDAY - age * DAY, edition=Edition(GameKind.CLASSIC, GameLevel.EASY, theme)
        )
    tab = Regular(device=phone)
    tab.click("Surprise me")
    assert tab.puzzle.edition == Edition(GameKind.CLASSIC, GameLevel.MEDIUM, themes[-1])


def test_the_calendar_runs_from_the_first_day_to_today_and_keeps_its_place():
    tab = Regular(device=Phone(FIRST_DAY + 40 * DAY))
    today = FIRST_DAY + 40 * DAY
    tab.unfold("calendar")
    assert tab.value(f"#day-{today - DAY}") and not tab.shows(f"#day-{today + DAY}")
    tab.click("Later month")
    tab.press("ArrowDown", on="#month")
    assert tab.last(Focus).id == f"day-{today}"
    for _ in range(3):
        tab.click("Earlier month")
    tab.fill(f"#day-{FIRST_DAY + DAY}", True)
    tab.press("ArrowUp", on="#month")
    tab.click("#past-every-cell")
    assert tab.puzzle.edition.day == FIRST_DAY
    tab.visit("#/play")
    assert tab.value(f"#day-{FIRST_DAY}")


def test_on_the_first_of_a_month_the_calendar_shows_today():
    tab = Regular()
    tab.unfold("calendar")
    assert (MONDAY.day, tab.text("#month-name")) == (1, "March 2027")
    assert tab.value(f"#day-{MONDAY}")


def test_the_calendar_tells_what_is_finished_begun_and_only_opened():
    phone = Phone(MONDAY + DAY)
    phone.add_result(MONDAY)
    Regular(f"#/play/every-cell/{MONDAY}", phone).find_words(1)
    tab = Regular(f"#/play/find-all/{MONDAY}", phone)
    tab.visit("#/play")
    tab.unfold("calendar")
    assert tab.shows("Monday 1\xa0March. Finished Classic. Begun Every cell.")
    assert html_of(tab.find("#month")).count("begun") == 1
    assert tab.text("#past-every-cell").endswith("Continue")
    assert tab.text("#past-find-all").endswith("Play")


def test_the_themes_the_calendar_and_the_bests_are_folded_only_on_a_phone():
    desktop = Phone()
    desktop.window_size = 1280, 800
    for name in "#theme-search", "#month", "#bests":
        assert Regular(device=desktop).shows(name) and not Regular().shows(name)


def test_after_a_game_the_lobby_is_as_it_was_left():
    tab = Regular()
    tab.unfold("themes")
    tab.fill("#theme-search", THEME.name)
    tab.click(f"#theme-tile-{THEME.id}")
    tab.visit("#/play")
    assert tab.value("#theme-search") == THEME.name and THEME.name in tab.text("#recent")
    assert tab.effects == [ReturnToBookmark()]
    tab.visit("#/play/today/chess")
    assert tab.shows("#error") and ReturnToBookmark() not in tab.effects


def test_a_player_with_something_to_lose_is_shown_the_way_to_a_backup():
    phone = Phone()
    assert not Regular(device=phone).shows("Back them up")
    phone.add_result(MONDAY)
    assert Regular(device=phone).find("Back them up").attributes["href"] == "#/puzzles"


def test_a_few_recent_games_show_and_then_more():
    tab = Regular("#/play/today/classic")
    for title in "abcde":
        tab.wait(1)
        tab.visit(link_to(replace(PETS, title=title)))
    tab.wait(1)
    tab.visit("#/play")
    assert len(tab.find("#recent").elements) == 4
    tab.click("Show more")
    assert tab.text("#" + tab.last(Focus).id).startswith("a0 of 2")
    assert "1\xa0MarchClassic · 0 of" in tab.text("#recent") and not tab.shows("Show more")


def test_a_file_s_leftover_letters_become_its_message():
    tab = PlayTab("#/play")
    tab.pick("#file", f"{ROCKS.grid}\n\n{ROCKS.words}")
    tab.follow()
    for _ in range(30):
        tab.click("Hint")
    assert tab.text("#message") == "PUMICE"


def test_a_file_that_is_not_unicode_can_be_read_again_from_its_game():
    tab = PlayTab("#/play")
    tab.pick("#file", "КОТЫ\nПЕСИ\nСОВА\n\nкот\nсова".encode("cp1251"))
    tab.follow()
    tab.fill("Encoding", "Windows-1251")
    tab.follow()
    assert (tab.text("#goals"), tab.value("Encoding")) == ("котсова", "Windows-1251")
    tab.visit(LINK)
    assert not tab.shows("Encoding")


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (File("a.txt", False, b"XQZT\nKWVB\nPJXQ"), "no words"),
        (File("a.png", True, b""), "picture"),
    ],
)
def test_a_file_that_is_no_game_is_refused_and_the_lobby_stays(file, reason):
    tab = PlayTab("#/play")
    tab.send_along((), "drop", file)
    assert reason in tab.text("#error")
    assert tab.shows("#lobby") and not tab.shows("#busy")


def test_each_removal_is_undone_where_it_was():
    tab = PlayTab(LINK)
    tab.click("Hint")
    tab.wait(5)
    tab.visit(link_to(replace(PETS, title="Zoo")))
    tab.wait(1)
    tab.visit("#/play")
    stored, listed = dict(tab.device.stored), tab.text("#recent")
    tab.click("Remove Pets")
    tab.click("Remove Zoo")
    assert (tab.device.stored, tab.text("#recent")) == ({}, "ZooRemoved.UndoPetsRemoved.Undo")
    tab.click("Undo removing Pets")
    tab.press("z", command=True)
    assert (tab.device.stored, tab.text("#recent")) == (stored, listed)


def test_the_lobby_follows_other_tabs():
    lobby = PlayTab("#/play")
    game = PlayTab(LINK, lobby.device)
    lobby.hear(KEY)
    lobby.click("Remove Pets")
    game.drag((0, 0), (0, 2))
    lobby.hear(KEY)
    assert lobby.text("#recent") == "Pets1 of 2 found · 0:00Remove"
    PlayTab("#/play", lobby.device).click("Remove Pets")
    lobby.hear(KEY)
    assert lobby.shows("#no-recent")


def test_a_game_marked_only_before_python_was_up_is_listed():
    marks = stored_recording(LINK, drag((0, 0), (0, 2)))
    others = [marks | {"link": LINK[:-4]}, marks | {"gestures": 3}, marks | {"version": 2}, None]
    junk = {f"recording:junk{n}": json.dumps(value) for n, value in enumerate(others)}
    tab = PlayTab("#/play", Device({"recording:1": json.dumps(marks)} | junk))
    assert tab.text("#recent") == "Petsopen it to check your marks · 0:07Remove"
    tab.click("Remove Pets")
    assert tab.device.stored == junk
    tab.click("Undo removing Pets")
    tab.visit(LINK)
    tab.visit("#/play")
    assert tab.text("#recent") == "Pets1 of 2 found · 0:07Remove"
