"""The core journeys, each in WebKit (Safari's engine) and in Firefox: `make test-browsers`."""

import pytest
from selenium.webdriver import ActionChains, Keys

from tests import photos
from tests.documents import office_files
from tests.e2e.steps import link_to
from tests.helpers import ROCKS, puzzle_of
from wordsearch import find_paths

PETS = link_to("play", puzzle_of("CATH/DOGI", "cat dog", message="Hi!"))


def finish_pets(tab):
    tab.drag((0, 0), (0, 2))
    tab.drag((1, 0), (1, 2))
    tab.shows("#message", "Hi!")


def read_a_photo(tab, folder):
    photos.worksheet(photos.Look(tilt=5, shade=0.4))[1].save(folder / "photo.jpg")
    tab.find("#picture").send_keys(str(folder / "photo.jpg"))
    tab.shows("#tally", "Found 9 of")


def test_the_front_door_shows_before_python_and_leads_on(tab, host):
    host.sends_python.clear()
    tab.driver.get(host.address)
    tab.shows("h2", "Today’s puzzles")
    tab.until("document.querySelector('.door-theme').textContent")
    host.sends_python.set()
    tab.wait_for_python()
    tab.find(".ways-in [href='#/solve']").click()
    tab.shows("#message", "PUMICE")
    tab.find(".brand").click()
    tab.shows("h2", "Today’s puzzles")


def test_solve_a_typed_puzzle_and_keep_it(tab, host):
    tab.open(host.address + "#/solve")
    tab.type("#grid", "CAT\nYES")
    tab.type("#words", "cat")
    tab.shows("#message", "YES")
    tab.until("Object.values(localStorage).some(text => text.includes('YES'))")
    tab.reload()
    tab.shows("#message", "YES")


def test_change_how_a_list_is_read(tab, host):
    tab.open(host.address + "#/solve")
    tab.type("#grid", "CAT\nYES")
    tab.type("#words", "cat: feline\ndog: canine")
    tab.shows("#choices-summary", "2 words with clues")
    tab.find("#choices-summary").click()
    tab.find("#choices-column-2-word").click()
    tab.shows("#tally", "Found 1 of 4 words")


def test_share_a_puzzle_and_play_it(tab, host):
    tab.open(host.address + "#/solve")
    tab.shows("#message", "PUMICE")
    tab.find("#share-puzzle").click()
    tab.open(tab.find("#share-link").get_property("value"))
    tab.shows("#count", "0 of 10")
    for word in ROCKS.words.split():
        [path] = find_paths(ROCKS.grid.split(), word)
        tab.drag(path[0], path[-1])
    tab.shows("#message", "PUMICE")


def test_a_found_word_is_struck_in_its_colour_and_survives_a_reload(tab, host):
    tab.open(host.address + PETS)
    tab.drag((0, 0), (0, 2))
    tab.shows("#count", "1 of 2")
    tab.reload()
    style = tab.find("#goals s").value_of_css_property
    assert style("text-decoration-line") == "line-through"
    assert style("text-decoration-color") != style("color")


def test_a_word_marked_while_python_loads_counts(tab, host):
    host.sends_python.clear()
    tab.driver.get(host.address + PETS)
    tab.shows("#goals", "cat")
    tab.drag((0, 0), (0, 2))
    host.sends_python.set()
    tab.wait_for_python()
    tab.shows("#count", "1 of 2")


def test_make_a_puzzle_and_preview_its_pages(tab, host):
    tab.open(host.address + "#/make")
    tab.type("#words", "otter\nbadger\nheron")
    tab.shows(".listed", "heron")
    tab.find("#answers").click()
    word = tab.find(".listed li[class] bdi")
    assert word.value_of_css_property("text-decoration-line") == "underline"
    tab.find("[data-to=print]:enabled").click()
    tab.shows("#summary", "2 pages")
    tab.shows(".page", "heron")


def test_learn(tab, host):
    tab.open(host.address + "#/learn")
    tab.shows("#step-count", "Step 1 of 4")
    tab.find("#next").click()
    tab.shows("#visited", "{0, 1}")


def test_a_photo_and_a_game_offline_after_one_visit(tab, host, tmp_path):
    host.content_encodings = {".gz": "gzip", ".z": "x-compress"}  # as Apache's AddEncoding does
    tab.open(host.address + "#/solve")
    tab.until("navigator.serviceWorker.controller !== null")
    read_a_photo(tab, tmp_path)
    host.stop()

    tab.open(host.address + "?offline" + PETS)
    finish_pets(tab)
    tab.find(".game-bar > a").click()
    tab.find(".today")
    tab.find("nav [href='#/solve']").click()
    tab.type("#grid", "CAT\nYES")
    tab.shows("#understood", "2 × 3")
    read_a_photo(tab, tmp_path)
    tab.find("footer a").click()
    tab.shows("pre", "© 2001 Python Software Foundation")


def test_open_documents(tab, host):
    tab.open(host.address + "#/solve")
    for name in ("worksheets.docx", "workbook.xlsx", "worksheets.pdf"):
        tab.find("#file").send_keys(str(office_files.FOLDER / name))
        tab.shows("#page-note", name)
        tab.shows("#message", "HIS")


def test_a_game_fills_the_window_and_its_menu_switches_sound_on(tab, host):
    tab.open(host.address + PETS)
    tab.until("document.documentElement.scrollHeight === innerHeight")
    tab.until("document.querySelector('#hint').getBoundingClientRect().bottom < innerHeight")
    tab.find("#open-menu").click()
    tab.find("#game-menu[open] [role=switch]").click()
    tab.find("#close-menu").click()
    finish_pets(tab)
    assert not tab.find("#trouble").is_displayed()


def test_play_in_a_frame_on_another_site(tab, host):
    tab.driver.get(host.embedding(PETS))
    tab.driver.switch_to.frame(tab.find("iframe"))
    tab.wait_for_python()
    assert not tab.find("nav").is_displayed()
    finish_pets(tab)


@pytest.mark.parametrize("blocks_site_data", [True])
def test_play_with_site_data_blocked(tab, host):
    tab.open(host.address + PETS)
    tab.shows("#unsaved", "not being saved")
    finish_pets(tab)


def test_drag_a_word_undo_it_and_find_the_puzzle_again(tab, host):
    lone_cat = puzzle_of("CATXQ/ZWXQZ/QXZWX/WZQXW", "cat", title="Mine")
    tab.open(host.address + link_to("make", lone_cat))
    tab.find("#edit:enabled").click()
    tab.drag((0, 1), (2, 2))
    tab.find("#undo[aria-disabled=false]")
    ActionChains(tab.driver).key_down(Keys.CONTROL).send_keys("z").key_up(Keys.CONTROL).perform()
    tab.shows("[role=row]:nth-child(1)", "CATXQ")
    tab.find("#redo").click()
    tab.find("nav [href='#/puzzles']").click()
    tab.shows("main h2", "Mine")
    tab.reload()
    tab.find("main h2 a").click()
    tab.shows("[role=row]:nth-child(3)", "CAT")


def test_a_first_tick_leaves_the_finds_in_place_on_a_narrow_screen(tab, host):
    top = "document.querySelector('#find-0').getBoundingClientRect().top"
    tab.driver.set_window_size(500, 800)
    tab.open(host.address + "#/solve")
    tab.type("#grid", "GALAXYQZ" + "\nQZXJQZXJ" * 7)
    tab.shows("#understood", "8 × 8")  # a half-typed grid gets the offer too, which then moves
    tab.find("#busy[hidden]")
    tab.find("#offer .primary").click()
    tab.shows("#find-0", "galaxy")
    tab.driver.execute_script("document.querySelector('#board').scrollIntoView()")
    before = tab.until(f"innerWidth < 720 && {top}")
    tab.find("#find-0 input").click()
    tab.shows("#message", "QZ")
    assert tab.until(top) == pytest.approx(before, abs=1)


def test_choose_arabic_and_play_its_daily(tab, host):
    tab.open(host.address + "#/solve")
    tab.find("#languages [lang=ar]").send_keys(Keys.ENTER)  # a click could miss as the page grows
    tab.find("html[lang=ar][dir=rtl][data-ready]")
    tab.find(".brand").click()
    tab.find(".door-games a").click()
    tab.find("#board[dir=rtl] [role=gridcell]")
    tab.find("#hint").click()
    tab.shows("#feedback", "الصف")
    assert tab.until("document.documentElement.scrollWidth <= innerWidth")


def test_a_tall_board_leaves_hint_on_a_short_screen(tab, host):
    tab.driver.set_window_size(450, 700)
    tab.open(host.address + link_to("play", puzzle_of("/".join(["CATXYZ"] * 12), "cat")))
    assert tab.driver.execute_script("return hint.getBoundingClientRect().bottom <= innerHeight")
