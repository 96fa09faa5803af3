"""What a finish leads to: streaks, bests, the next puzzle and a result to share."""

import math
from dataclasses import replace

import pytest

from tests.app.playing import PETS, link_to
from tests.app.regular import DAY, MONDAY, Phone, Regular, finished
from tests.play.boards import every_cell, find_all, places_of
from wordsearch.app.markup import html_of
from wordsearch.catalogue import built_in_catalogue
from wordsearch.core.edition import Edition, GameKind, GameLevel
from wordsearch.formats.saved_game import read_game, write_game

TODAY = "#/play/today/classic"
NO_CLOCK = {"settings:play": '{"version":1,"clock":false}'}


def classic(title, level="easy"):
    edition = Edition(GameKind.CLASSIC, GameLevel(level), "pets")
    return link_to(replace(PETS, title=title, edition=edition))


def streak_on(phone, day):
    phone.set_clock(day)
    lobby = Regular(device=phone)
    return lobby.text("#streak") if lobby.shows("#streak") else None


def test_a_streak_grows_by_any_game_lives_until_the_day_ends_and_breaks_at_a_gap():
    phone = Phone()
    phone.add_result(MONDAY - DAY, "find-all")
    lobby = Regular(device=phone)
    assert lobby.text("#prospect") == "Finish any one to make it 2 days in a row."
    assert finished("#/play/today/every-cell", phone).text("#streak") == "2-day streak Longest: 2"
    assert streak_on(phone, MONDAY + DAY) == "2-day streak Longest: 2"
    assert streak_on(phone, MONDAY + 2 * DAY) == "No streak Longest: 2"
    assert finished(TODAY, phone).text("#streak") == "1-day streak Longest: 2"


def test_catching_up_marks_the_calendar_but_mends_no_streak():
    phone = Phone(MONDAY + 2 * DAY)
    phone.add_result(MONDAY)
    phone.add_result(MONDAY + 2 * DAY)
    tab = Regular(device=phone)
    tab.unfold("calendar")
    tab.click("#past-classic")
    tab.find_words()
    assert not tab.shows("#streak")
    tab.visit("#/play")
    tab.unfold("calendar")
    assert tab.text("#streak") == "1-day streak Longest: 1"
    assert tab.shows("Tuesday 2\xa0March. Caught up with Classic.")
    assert tab.shows("Monday 1\xa0March. Finished Classic.")


@pytest.mark.parametrize("hours_ahead", [-11, 0, 5.75, 14])
@pytest.mark.parametrize(("days_later", "counts"), [(1, True), (2, False)])
def test_a_daily_begun_before_midnight_has_the_next_day_to_be_finished(
    hours_ahead, days_later, counts
):
    phone = Phone(time="23:59", hours_ahead=hours_ahead)
    tab = Regular(TODAY, phone)
    tab.leave()
    phone.set_clock(MONDAY + days_later * DAY, "00:01")
    finished(tab.address, phone)
    assert phone.standing().streak_days == ({MONDAY} if counts else set())


def test_tomorrow_s_daily_counts_once_tomorrow_comes():
    tab = finished(f"#/play/classic/{MONDAY + DAY}")
    phone = tab.device
    assert tab.text("#counts-tomorrow") == "This counts for your streak tomorrow."
    assert streak_on(phone, MONDAY) is None
    assert streak_on(phone, MONDAY + DAY) == "1-day streak Longest: 1"


def test_only_a_first_finish_counts_and_restarting_or_removing_a_game_loses_nothing():
    tab = finished(TODAY, seconds=30)
    title, results = tab.puzzle.title, tab.device.standing().results
    tab.visit(tab.address)
    assert tab.text("#best") == "One to beat: 0:30"
    tab.click("Restart")
    tab.find_words(seconds=5)
    assert tab.text("#best") == "Only your first finish counts."
    tab.visit("#/play")
    tab.click(f"Remove {title}")
    assert tab.device.standing().results == results
    assert Regular(device=tab.device).text("#status-classic") == "Done in 0:30"


def test_a_best_time_is_for_one_game_and_level_and_takes_no_help():
    phone = finished(classic("a"), seconds=20).device
    assert finished(classic("b"), phone, seconds=25).text("#best") == "Your best: 0:20"
    assert finished(classic("c"), phone, seconds=15).text("#best") == "New best: 0:15"
    assert finished(classic("d", "hard"), phone, seconds=40).text("#best") == "One to beat: 0:40"
    hinted = Regular(classic("e"), phone)
    hinted.click("Hint")
    hinted.find_words()
    phone.add_result(MONDAY, seconds=1, saw_answers=True)
    hinted.visit("#/play")
    hinted.unfold("bests")
    assert "Classic0:15–0:40" in hinted.text("#bests")


def test_find_them_all_is_measured_by_its_share_of_the_words():
    tab = Regular(link_to(find_all()))
    tab.find_words(1)
    tab.click("#give-up")
    tab.click("#confirm-give-up")
    assert tab.text("#best") == "One to beat: 16%"
    assert tab.shared().boast.splitlines() == [
        "wordsearch · Find them all · Easy",
        "⭐",
        "Good start · 12 points · 1 of 6 · No hints",
    ]


def test_two_tabs_count_a_game_once_and_lose_neither_of_two():
    phone = Phone()
    lobby, one, same = Regular(device=phone), Regular(TODAY, phone), Regular(TODAY, phone)
    other = Regular("#/play/today/every-cell", phone)
    for tab in one, other, same:
        tab.find_words()
    assert len(phone.standing().results) == 2
    for key in list(phone.stored):
        lobby.hear(key)
    assert lobby.text("#status-classic") == lobby.text("#status-every-cell") == "Done in 0:00"
    phone.stored.clear()
    lobby.hear("")
    assert lobby.text("#status-classic") == "Play" and lobby.shows("#no-recent")


def test_with_full_storage_a_result_lasts_as_long_as_the_tab_and_is_kept_once_there_is_room():
    tab = finished(TODAY, Phone(room=0))
    tab.visit("#/play")
    assert tab.text("#status-classic") == "Done in 0:00" and not tab.store.is_saving
    tab.device.room = 10_000
    tab.store.save_again()
    assert streak_on(tab.device, MONDAY) == "1-day streak Longest: 1"


def test_next_puzzle_goes_through_today_s_dailies_and_then_to_new_themes():
    tab, editions = Regular("#/play/today/find-all"), []
    for _ in range(6):
        editions.append(tab.puzzle.edition)
        tab.find_words()
        tab.click("#next")
    games = ["find-all", "classic", "every-cell", "every-cell", "every-cell", "every-cell"]
    assert [edition.game for edition in editions] == games
    assert [edition.day for edition in editions] == [MONDAY] * 3 + [None] * 3
    themes = [edition.theme for edition in editions]
    assert all(themes.count(theme) == 1 for theme in themes[3:])


def test_after_someone_s_own_puzzle_comes_a_way_to_today_s_and_nothing_is_counted_or_fetched():
    tab = finished(link_to(PETS))
    tab.wait(5)
    assert not tab.device.fetched and not tab.device.standing().results
    tab.click("Today’s puzzles")
    assert tab.shows("#dailies")


def test_every_cell_keeps_its_theme_a_secret_until_it_is_finished():
    tab = Regular("#/play/today/every-cell")
    theme = built_in_catalogue().by_id[tab.puzzle.edition.theme]
    tab.find_words(2)
    lobby = Regular(device=tab.device)
    card = lobby.text("#daily-every-cell")
    assert theme.teaser in card and theme.name not in card and theme.emblem not in card
    assert lobby.text("#status-every-cell") == f"Continue 2 of {len(tab.puzzle.words)}"
    tab.find_words()
    assert tab.text("#revealed-theme") == f"{theme.emblem} The theme: {theme.name}"
    assert theme.name in Regular(device=tab.device).text("#daily-every-cell")
    assert theme.name not in tab.shared().boast


def test_a_shared_result_marks_hints_in_the_order_of_the_finds_and_names_no_word():
    tab = Regular(TODAY)
    tab.find_words(1)
    tab.click("Hint")
    tab.find_words(1)
    for _ in range(3):
        tab.click("Hint")
    tab.find_words(seconds=151)
    heading, *emoji, figures = tab.shared().boast.splitlines()
    assert (heading, figures) == ("wordsearch · Classic · 1\xa0March", "2:31 · 4 hints")
    assert "".join(emoji) == "🟨💡👀".ljust(len(tab.puzzle.words), "🟨")


def test_a_hidden_clock_keeps_times_out_of_the_card_the_share_and_the_lobby():
    tab = finished(link_to(every_cell()), Phone(stored=NO_CLOCK), seconds=7)
    assert not tab.shows("#best")
    assert tab.shared().boast == "wordsearch · Every cell · Medium\n⭐🔵🔵🔵\nNo hints"
    tab = finished(TODAY, tab.device, seconds=7)
    tab.visit("#/play")
    assert tab.text("#status-classic") == "Done" and "0:07" not in tab.text("#lobby")


def restart(tab):
    tab.click("#restart")


def remove_and_reopen(tab):
    address, title = tab.address, tab.puzzle.title
    tab.visit("#/play")
    tab.click(f"Remove {title}")
    tab.visit(address)


either_fresh_start = pytest.mark.parametrize("start_afresh", [restart, remove_and_reopen])


@either_fresh_start
def test_hints_outlast_every_fresh_start(start_afresh):
    tab = Regular(TODAY)
    for _ in range(2):
        tab.click("Hint")
        start_afresh(tab)
    tab.visit(tab.address)
    tab.find_words(seconds=5)
    assert tab.text("#result").endswith("in 0:05. 2 hints. Restarted.")
    assert tab.shared().boast.endswith("0:05 · 2 hints · Restarted")
    assert tab.device.standing().results[0].hints == 2
    assert tab.store.keys("removed:") == []


@either_fresh_start
@pytest.mark.parametrize(("words", "seconds"), [(1, 0), (0, 60)])
def test_a_second_try_keeps_a_streak_but_sets_no_best(start_afresh, words, seconds):
    tab = Regular(TODAY)
    tab.find_words(words, seconds)
    start_afresh(tab)
    tab.find_words(seconds=5)
    assert tab.text("#best") == "Only a first try can be a best."
    assert tab.text("#streak") == "1-day streak Longest: 1"
    assert tab.device.standing().best(GameKind.CLASSIC, GameLevel.MEDIUM) is None
    assert Regular(device=tab.device).text("#status-classic") == "Done"


@either_fresh_start
def test_a_glance_at_the_board_is_no_try(start_afresh):
    tab = Regular(TODAY)
    tab.wait(3)
    start_afresh(tab)
    tab.find_words(seconds=20)
    assert tab.text("#best") == "One to beat: 0:20"


def test_an_undone_restart_or_removal_costs_nothing():
    tab = Regular(TODAY)
    address, title = tab.address, tab.puzzle.title
    tab.find_words(1, seconds=20)
    restart(tab)
    tab.click("Undo restart")
    tab.visit("#/play")
    tab.click(f"Remove {title}")
    tab.click(f"Undo removing {title}")
    assert tab.store.keys("removed:") == []
    assert finished(address, tab.device).text("#best") == "One to beat: 0:20"


def test_answers_that_were_seen_outlast_remove():
    tab = Regular("#/play/today/find-all")
    tab.give_up()
    remove_and_reopen(tab)
    tab.find_words()
    assert tab.text("#result").endswith("You had seen the answers.")
    assert tab.device.standing().results[0].saw_answers


def test_removing_someone_s_own_puzzle_leaves_nothing_for_the_next_pupil():
    tab = Regular(link_to(PETS))
    tab.click("Hint")
    remove_and_reopen(tab)
    tab.find_words()
    assert tab.text("#result").endswith("No hints.")


@either_fresh_start
def test_a_second_finish_is_known_even_in_the_same_time(start_afresh):
    tab = finished(TODAY, seconds=30)
    start_afresh(tab)
    tab.find_words(seconds=30)
    assert tab.text("#best") == "Only your first finish counts."


def test_extras_judged_after_the_finish_add_their_points_to_the_finish_that_counts():
    phone = Phone()
    phone.is_online = False
    tab = Regular(link_to(find_all()), phone)
    tab.drag_through(places_of(tab.puzzle, "coat"))
    tab.find_words(1)
    tab.give_up()
    phone.is_online = True
    tab.wait(5)
    assert tab.text("#result").endswith("13 points. No hints.")
    assert "13 points" in tab.shared().boast
    assert tab.text("#best") == "One to beat: 16%"


@pytest.mark.parametrize("short_by", [0, 1])
def test_finish_counts_only_from_the_first_rank_and_says_so_beforehand(short_by):
    tab = Regular("#/play/today/find-all")
    tab.find_words(math.ceil(len(tab.puzzle.words) / 10) - short_by)
    tab.click("#give-up")
    assert tab.text("#give-up-question").endswith("find 1 more word.") == bool(short_by)
    tab.click("#confirm-give-up")
    standing = tab.device.standing()
    assert (len(standing.results), standing.streak(MONDAY)) == ((0, 0) if short_by else (1, 1))
    assert (tab.text("#best") == "A game counts once you reach Good start.") == bool(short_by)


def test_a_daily_that_was_given_up_is_not_offered_again():
    phone = Phone()
    phone.add_result(MONDAY, "classic")
    phone.add_result(MONDAY, "every-cell")
    tab = Regular("#/play/today/find-all", phone)
    tab.give_up()
    assert tab.text("#next") == "Next puzzle Find them all, on a new theme"
    lobby = Regular(device=phone)
    lobby.unfold("calendar")
    assert lobby.text("#status-find-all") == "Ended"
    assert lobby.text("#past-find-all").endswith("Ended")
    assert "Begun Find them all." in html_of(lobby.find("#month"))
    assert "ended with 0 of" in lobby.text("#recent")
    assert "next" in lobby.find("#surprise").attributes["class"]


def test_a_streak_shows_while_yesterday_s_daily_can_still_save_it():
    phone = Phone()
    phone.add_result(MONDAY - DAY)
    Regular(TODAY, phone).leave()
    assert streak_on(phone, MONDAY + 2 * DAY) == "No streak Longest: 1"
    assert streak_on(phone, MONDAY + DAY) == "1-day streak Longest: 1"
    tab = Regular(device=phone)
    tab.click("Finish yesterday’s Classic to keep your streak.")
    tab.find_words()
    assert tab.text("#streak") == "2-day streak Longest: 2"
    assert Regular(device=phone).text("#prospect") == "Finish any one to make it 3 days in a row."


def test_yesterday_s_daily_saves_no_streak_if_it_is_begun_only_today():
    phone = Phone(MONDAY + DAY)
    phone.add_result(MONDAY - DAY)
    Regular(f"#/play/classic/{MONDAY}", phone).leave()
    assert streak_on(phone, MONDAY + DAY) == "No streak Longest: 1"


def test_the_time_between_restart_and_its_undo_counts():
    tab = Regular(TODAY)
    tab.wait(2)
    for _ in range(2):
        restart(tab)
        tab.wait(60)
    tab.click("Undo restart")
    tab.find_words(seconds=8)
    assert tab.text("#best") == "One to beat: 2:10"


def saved_game(tab):
    return tab.store.load(tab.state.sitting.key, read_game)


def test_a_restart_on_another_device_is_a_second_try_here():
    here, there = Regular(TODAY), Regular(TODAY)
    here.find_words(9, seconds=300)
    restart(there)
    assert saved_game(there).earlier_tries == 0
    assert saved_game(here).merged(saved_game(there)).earlier_tries == 1


def test_a_backup_from_before_an_undone_restart_is_of_the_same_try():
    tab = Regular(TODAY)
    tab.find_words(2, seconds=30)
    backed_up = saved_game(tab)
    restart(tab)
    tab.click("Undo restart")
    assert saved_game(tab).merged(backed_up) == saved_game(tab)


def test_giving_up_on_another_device_does_not_spoil_a_win():
    won, lost = finished("#/play/today/find-all", seconds=30), Regular("#/play/today/find-all")
    lost.wait(90)
    lost.give_up()
    ours, theirs = saved_game(won), saved_game(lost)
    assert ours.merged(theirs) == theirs.merged(ours) == ours


def test_answers_that_were_seen_outlast_remove_and_a_restored_backup():
    tab = Regular("#/play/today/find-all")
    tab.find_words(1)
    address, title, key = tab.address, tab.puzzle.title, tab.state.sitting.key
    backed_up = write_game(saved_game(tab))
    tab.give_up()
    tab.visit("#/play")
    tab.click(f"Remove {title}")
    tab.store.save(key, backed_up)
    assert "You had seen the answers." in finished(address, tab.device).text("#result")


def test_answers_copied_after_giving_up_keep_no_streak():
    tab = Regular(TODAY)
    tab.click("Give up")
    tab.click("Show the answers")
    assert tab.text("#best") == "A game that you give up does not count."
    restart(tab)
    tab.find_words()
    assert tab.text("#best") == "With the answers seen, this counts for no streak or best."
    assert tab.device.standing().streak(MONDAY) == 0


def test_revealed_words_neither_count_nor_are_boasted_of():
    tab = Regular("#/play/today/find-all")
    total = len(tab.puzzle.words)
    tab.find_words(1)
    while not tab.state.sitting.game.is_over:
        tab.click("#hint")
    assert tab.text("#result").startswith(f"1 of {total} words")
    assert not tab.device.standing().results


def test_after_today_s_daily_the_next_is_yesterday_s_if_a_streak_hangs_on_it():
    phone = Phone()
    for days in (1, 2):
        phone.add_result(MONDAY - days * DAY)
    Regular(TODAY, phone).leave()
    phone.set_clock(MONDAY + DAY)
    tab = finished(TODAY, phone)
    assert tab.text("#streak") == "2-day streak Longest: 2"
    assert tab.text("#next") == "Next puzzle Yesterday’s, for your streak"
    tab.click("#next")
    tab.find_words()
    assert tab.text("#streak") == "4-day streak Longest: 4"


@either_fresh_start
def test_yesterday_s_daily_is_not_offered_for_a_streak_once_its_answers_were_seen(start_afresh):
    phone = Phone()
    phone.add_result(MONDAY - DAY)
    tab = Regular("#/play/today/find-all", phone)
    tab.give_up()
    start_afresh(tab)
    tab.leave()
    assert streak_on(phone, MONDAY + DAY) == "No streak Longest: 1"
