"""Results over the years, and in backups."""

import json

import pytest

from tests.app.kept import my_puzzles
from tests.app.playing import PETS, link_to
from tests.app.regular import DAY, MONDAY, Phone, Regular, finished
from tests.app.test_backup import backup_of, restored
from wordsearch.app.keeping.results import file_old_results
from wordsearch.core.edition import Daily, GameKind
from wordsearch.core.jobs import finish

TODAY = "#/play/today/classic"


def kinds_stored(phone):
    return sorted(key.partition(":")[0] for key in phone.stored)


def tidy(phone, day):
    phone.set_clock(day)
    finish(file_old_results(day, phone.store()))


def test_a_later_finish_drops_long_finished_games_but_no_unfinished_one_and_nobody_s_own():
    phone = finished(TODAY, seconds=9).device
    finished(link_to(PETS), phone)
    unfinished = Regular("#/play/today/every-cell", phone)
    unfinished.find_words(1)
    unfinished.leave()
    phone.set_clock(MONDAY + 31 * DAY)
    finished(TODAY, phone).wait(1)
    assert kinds_stored(phone) == ["daily"] * 2 + ["game"] * 3 + ["result", "results"]
    assert phone.standing().daily(Daily(GameKind.CLASSIC, MONDAY)).seconds == 9
    assert Regular(f"#/play/every-cell/{MONDAY}", phone).text("#count").startswith("1 of")
    again = finished(f"#/play/classic/{MONDAY}", phone)
    assert again.text("#best") == "Only your first finish counts."


def test_a_finished_game_stays_while_it_is_looked_at_or_played_again():
    tab = finished(TODAY)
    tab.device.set_clock(MONDAY + 20 * DAY)
    tab.visit(tab.address)
    tidy(tab.device, MONDAY + 40 * DAY)
    assert kinds_stored(tab.device) == ["daily", "game", "result"]
    tab.click("Restart")
    tidy(tab.device, MONDAY + 400 * DAY)
    assert kinds_stored(tab.device) == ["daily", "game", "results"]


def test_a_result_keeps_its_own_key_until_the_browser_has_taken_its_month():
    phone = Phone()
    phone.add_result(MONDAY)
    before, phone.room = dict(phone.stored), 0
    tidy(phone, MONDAY + 60 * DAY)
    assert phone.stored == before


def test_a_year_of_results_takes_little_room_and_keeps_its_streak():
    phone, days = Phone(), [MONDAY + number * DAY for number in range(365)]
    for day in days:
        phone.add_result(day)
        if day.day == 1:
            tidy(phone, day)
    assert len(phone.stored) < 75 and sum(map(len, phone.stored.values())) < 40_000
    assert phone.standing().streak(days[-1]) == 365


@pytest.mark.parametrize(
    "row",
    [
        None,
        ["a", "chess easy pets", "2027-03-01", 1, 0, 0, 0, 0, 1, 0],
        ["a", "classic easy pets 0001-01-01", "2027-03-01", 1, 0, 0, 0, 0, 1, 0],
        ["a", "find-all easy pets", "2027-03-01", 1, 0, 10**400, 1, 0, 1, 0],
        ["a", "classic easy pets", "2027-03-01", -1, 0, 0, 0, 0, 1, 0],
    ],
)
def test_a_damaged_month_is_passed_over_and_set_aside_before_its_key_is_used(row):
    damaged = json.dumps({"version": 1, "results": [row]})
    phone = Phone(stored={"results:2027-03": damaged})
    phone.add_result(MONDAY)
    assert Regular(device=phone).text("#streak") == "1-day streak Longest: 1"
    tidy(phone, MONDAY + 60 * DAY)
    assert damaged in phone.stored.values() and len(phone.standing().results) == 1


def test_a_backup_brings_dailies_results_and_the_chosen_level_to_a_new_device():
    tab = finished(TODAY, seconds=12)
    tab.visit("#/play")
    tab.fill("Hard", True)
    backup, new = backup_of(my_puzzles(tab.device)), Phone()
    report = restored(new, backup).text("#report")
    assert report == "Added 1 game to Play. Added 1 result. Added your settings."
    assert new.stored == tab.device.stored
    assert restored(new, backup).text("#report") == "This backup holds nothing new."


def test_restoring_joins_two_devices_streaks_and_the_earlier_finish_counts():
    home, work, later = Phone(), Phone(), MONDAY + 90 * DAY
    home.add_result(MONDAY)
    home.add_result(MONDAY + DAY, seconds=5, finished=MONDAY + 4 * DAY, is_on_time=False)
    work.add_result(MONDAY + DAY, seconds=50)
    work.add_result(MONDAY + 2 * DAY)
    tidy(home, later)
    tidy(work, later)
    before = dict(home.stored)
    tab = restored(home, backup_of(my_puzzles(work)))
    assert tab.text("#report") == "Added 1 result."
    assert home.standing().longest_streak(later) == 3
    assert home.standing().daily(Daily(GameKind.CLASSIC, MONDAY + DAY)).seconds == 50
    tab.click("Undo")
    assert home.stored == before


@pytest.mark.parametrize("unreadable", ['{"version": 2}', "{broken"])
def test_restoring_loses_no_results_that_it_cannot_read_on_either_side(unreadable):
    for is_here in True, False:
        sound, odd = Phone(), Phone(stored={"results:2027-03": unreadable})
        sound.add_result(MONDAY)
        tidy(sound, MONDAY + 60 * DAY)
        texts = {unreadable, *sound.stored.values()}
        here, there = (odd, sound) if is_here else (sound, odd)
        restored(here, backup_of(my_puzzles(there)))
        assert set(here.stored.values()) == texts


def test_a_game_that_was_dropped_and_played_again_is_a_second_finish():
    tab = finished(TODAY)
    tab.leave()
    tidy(tab.device, MONDAY + 60 * DAY)
    assert finished(tab.address, tab.device).text("#best") == "Only your first finish counts."
