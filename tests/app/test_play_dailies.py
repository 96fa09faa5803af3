"""The addresses of dailies, and the promise that one never changes once it is started."""

from dataclasses import replace

import pytest

from tests.app.playing import link_to
from tests.app.regular import DAY, MONDAY, Phone, Regular, finished
from wordsearch.app import effects
from wordsearch.app.markup import walk
from wordsearch.app.pages.play.opening import new_games
from wordsearch.app.pages.play.page import PAGE
from wordsearch.catalogue import built_in_catalogue
from wordsearch.core.edition import Daily, GameKind
from wordsearch.editions.dailies import FIRST_DAY, daily_edition, make_daily

TODAY, DATED = "#/play/today/classic", f"#/play/classic/{MONDAY}"


@pytest.mark.parametrize("game", GameKind)
def test_everyone_gets_the_same_daily_by_either_address_or_from_the_lobby(game):
    here = Regular(f"#/play/today/{game}")
    far_away = Phone(time="23:30", hours_ahead=-11)
    far_away.window_size = 1600, 900
    lobby = Regular()
    lobby.click(f"#daily-{game}")
    assert here.puzzle.edition == daily_edition(Daily(game, MONDAY))
    assert here.address == lobby.address == Regular(f"#/play/{game}/{MONDAY}", far_away).address


def test_the_full_link_takes_the_short_one_s_place_so_a_reload_after_midnight_keeps_the_game(
    monkeypatch,
):
    tab = Regular(device=Phone(time="23:59"))
    monkeypatch.setattr(tab, "follow", lambda: None)
    tab.visit(TODAY)
    assert [type(effect) for effect in tab.effects] == [effects.Redirect]
    game = Regular(tab.effects[0].address, tab.device)
    game.find_words(1, seconds=120)
    game.leave()
    reloaded = Regular(game.address, tab.device)
    assert reloaded.puzzle.edition.day == MONDAY and reloaded.text("#count").startswith("1 of")
    assert Regular(TODAY, tab.device).puzzle.edition.day == MONDAY + DAY


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        (f"classic/{FIRST_DAY - DAY}", "The daily puzzles began on"),
        ("classic/0001-01-01", "The daily puzzles began on"),
        (f"find-all/{MONDAY + 2 * DAY}", "3\xa0March 2027 is not out yet"),
        ("classic/9999-12-31", "not out yet"),
        ("classic/2027-02-30", "does not name a game and a real date"),
        ("classic/2027-02-011", "does not name"),
        ("every-cell", "does not name"),
        ("clasic/2027-02-01", "does not name"),
        ("Classic/2027-02-01", "does not name"),
        ("tody/classic", "does not name"),
        ("2027-02-01", "does not name"),
        ("today/chess", "does not name"),
    ],
)
def test_an_address_of_no_daily_gets_a_reason_and_the_lobby(path, reason):
    tab = Regular(f"#/play/{path}")
    assert reason in tab.text("#error") and tab.shows("#dailies") and not tab.shows("#waiting")
    assert (tab.address, tab.device.stored) == ("#/play", {})


@pytest.mark.parametrize("day", [FIRST_DAY, MONDAY + DAY])
def test_the_first_day_opens_and_so_does_tomorrow_even_at_the_end_of_a_sentence(day):
    assert Regular(f"#/play/classic/{day}).").puzzle.edition.day == day


def test_the_page_waits_calmly_until_python_is_up():
    waiting = next(node for _, node in walk(PAGE.view(PAGE.blank)) if node.id == "waiting")
    assert "hidden" not in waiting.attributes
    assert not Regular(TODAY).shows("#waiting")


def test_a_started_daily_outlasts_a_new_maker_its_removal_and_the_network(monkeypatch):
    first = Regular(TODAY)
    link, phone = first.address, first.device
    first.visit("#/play")
    theme = daily_edition(Daily(GameKind.CLASSIC, MONDAY)).theme
    first.click(f"Remove {built_in_catalogue().by_id[theme].name}")
    monkeypatch.setattr(
        new_games,
        "make_daily",
        lambda daily, *rest, **more: make_daily(daily._replace(day=daily.day + DAY), *rest, **more),
    )
    phone.is_online, phone.fetched = False, set()
    assert Regular(DATED, phone).address == link != Regular(DATED).address


def test_a_daily_s_full_link_starts_it_and_counts():
    friend = finished(Regular(TODAY).address)
    assert friend.text("#streak").startswith("1-day streak")
    assert Regular(TODAY, friend.device).text("#result") == friend.text("#result")


def test_a_full_link_that_claims_a_day_which_has_its_daily_is_an_ordinary_game():
    ours = Regular(TODAY)
    other = finished(link_to(replace(ours.puzzle, title="Another")), ours.device)
    assert not other.shows("#streak") and other.shared().to_play.edition.day is None
    assert Regular(TODAY, ours.device).address == ours.address
    assert Regular(device=ours.device).text("#status-classic") == "Play"


def test_a_full_link_cannot_claim_a_day_to_come_or_another_theme():
    puzzle = Regular(TODAY).puzzle
    claims = (
        daily_edition(Daily(GameKind.CLASSIC, MONDAY + 9 * DAY)),
        replace(puzzle.edition, theme="x"),
    )
    for edition in claims:
        tab = finished(link_to(replace(puzzle, edition=edition)))
        assert not [key for key in tab.device.stored if key.startswith("daily:")]
        assert [result.edition.day for result in tab.device.standing().results] == [None]


def test_a_damaged_daily_is_set_aside_and_made_again():
    phone = Phone(stored={f"daily:classic/{MONDAY}": '{"version":1,"link":"#/play/today/classic"}'})
    assert Regular(TODAY, phone).address == Regular(TODAY).address
    assert len([key for key in phone.stored if key.startswith("aside:daily:")]) == 1


def test_an_idle_lobby_fetches_all_that_the_three_games_need():
    tab = Regular()
    assert "data/english.txt" not in tab.device.fetched
    tab.wait(1)
    tab.device.is_online = False
    for game in GameKind:
        assert Regular(f"#/play/today/{game}", tab.device).puzzle.edition.game is game


def test_a_failed_fetch_is_told_only_when_it_matters_and_is_tried_again():
    phone = Phone()
    phone.is_online = False
    tab = Regular(device=phone)
    tab.wait(5)
    assert tab.shows("#daily-classic") and not tab.shows("#error")
    tab.click("#daily-classic")
    assert (tab.text("#error"), tab.address) == ("There is no network.", "#/play")
    tab.unfold("themes")
    assert tab.text("#no-themes") == "There is no network. Try again"
    phone.is_online = True
    tab.click("Try again")
    assert tab.shows("#theme-search")
    tab.click("#daily-classic")
    assert tab.shows("#board")
