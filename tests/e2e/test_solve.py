import random
import string
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.e2e.steps import PHONE, button, cell, enter, fetched, link_to, scrolls_sideways
from tests.helpers import ROCKS, SEASIDE, SEASIDE_WORDS, WALLED, puzzle_of


def word(page, text):
    return page.locator("#answers li").filter(has=page.get_by_text(text, exact=True))


def load(page, example):
    page.get_by_label("Load an example").select_option(label=example)


def test_pumice_and_oath(visit):
    page = visit("#/solve")
    expect(page.locator("#message")).to_have_text("PUMICE")
    expect(page.locator(".leftover")).to_have_text(list("PUMICE"))
    expect(page.locator("g.words .mark")).to_have_count(10)
    expect(word(page, "marble")).to_contain_text("oncerow 2, column 6, left")

    word(page, "marble").hover()
    expect(page.locator("g.lit .mark")).to_have_count(1)
    cell(page, 6, 2).hover()
    expect(page.locator("#answers .lit bdi")).to_have_text(["felsite"])
    page.mouse.move(0, 0)
    page.get_by_role("grid").press("ArrowRight")
    expect(page.locator("#answers .lit bdi")).to_have_text(["flint"])

    load(page, "Snakes (oath)")
    expect(page.locator("#answers .found bdi")).to_have_text(["oath", "eat"])
    expect(page.locator("g.words .band").first).to_have_attribute(
        "points", "0.5,0.5 1.5,0.5 1.5,1.5 1.5,2.5"
    )
    expect(page.locator("g.words .mark")).to_have_count(2)
    enter(page, "ab/bx", "ab")
    page.get_by_label("Rule", exact=True).select_option("snake")
    expect(page.locator("#leftovers")).to_contain_text("there is no message")


def test_help_for_missing_words_and_a_doubtful_message(visit):
    page = visit("#/solve", **PHONE)
    load(page, "A typo in the grid")
    expect(word(page, "arkose")).to_contain_text("or the word: row 3, column 5 is Q")
    assert not scrolls_sideways(page)
    page.get_by_role("button", name="Change the cell to O").click()
    expect(page.get_by_role("textbox", name="Grid")).to_have_value(ROCKS.grid)
    expect(page.locator("#message")).to_have_text("PUMICE")

    enter(page, "cxx/xax/xxt", "cat")
    page.get_by_label("Rule", exact=True).select_option("four")
    page.get_by_role("button", name="Use that rule").click()
    expect(page.locator("#tally")).to_have_text("Found 1 of 1 word")

    load(page, "A message in doubt")
    expect(page.locator("#leftovers")).to_contain_text("The message is in doubt")
    page.get_by_label("Strike sun at row 2").uncheck()
    expect(page.locator("#message")).to_have_text("SUNDAY")


@pytest.mark.exhaustive
def test_a_mistyped_word_and_several_suspects(visit):
    page = visit("#/solve")
    enter(page, ROCKS.grid, ROCKS.words.replace("scoria", "skoria"))
    button(page, "Change the word to scoria").click()
    expect(page.get_by_role("textbox", name="Words")).to_have_value(ROCKS.words)
    expect(page.locator("#message")).to_have_text("PUMICE")

    enter(page, SEASIDE.replace("TOWEL", "TWOEL"), ", ".join(SEASIDE_WORDS))
    button(page, "Change the cells to OW").click()
    expect(page.locator("#tally")).to_have_text("Found 16 of 16 words")

    enter(page, SEASIDE.replace("MAES", "MRES"), ", ".join(SEASIDE_WORDS))
    expect(word(page, "Sea")).to_contain_text("no typo stands out")
    expect(page.locator("g.words .badge")).to_have_count(5)
    page.locator(".suspects li").nth(2).hover()
    expect(page.locator("g.lit .badge")).to_have_text(["3"])
    page.locator(".suspects li").first.get_by_role("button").click()
    expect(page.locator("#message")).to_have_text("HAVEALOVELYSUMMERHOLIDAYFOLKS")
    expect(page.locator(".badge")).to_have_count(0)


def test_search_read_and_hints(visit):
    page = visit("#/solve")
    page.get_by_text("Search for one word").click()
    page.get_by_role("searchbox").fill("marble")
    expect(page.locator("#search-result pre")).to_have_text(
        ">>> puzzle.search('marble') (1, 5, 'RL')"
    )
    page.get_by_text("Read from the board").click()
    cell(page, 5, 3).click()
    page.get_by_label("Direction").select_option("BU")
    page.get_by_label("Length", exact=True).fill("6")
    expect(page.locator("#read-result pre")).to_have_text(">>> puzzle.read(5, 3, 'BU', 6) 'NCEKRL'")
    expect(page.locator("g.probe .mark")).to_have_count(1)
    page.get_by_label("Length", exact=True).fill("7")
    expect(page.locator("#read-result")).to_contain_text("runs off the edge")

    page.get_by_label("Hint mode").check()
    expect(page.locator("g.words .mark, #message, .leftover")).to_have_count(0)
    for revealed in range(1, 11):
        page.get_by_role("button", name="Reveal the next word").click()
        expect(page.locator("g.words .mark")).to_have_count(revealed)
    expect(page.locator("#message")).to_have_text("PUMICE")


def test_dictionaries(visit):
    page = visit("#/solve")
    assert "english" not in fetched(page)
    enter(page, "QuI/ET", "")
    page.get_by_label("Rule").select_option("boggle")
    page.get_by_role("button", name="Look in the dictionary").click()
    page.get_by_label("Minimum length").fill("5")
    expect(page.locator("#tally")).to_have_text("Found 2 words, worth 4 points")
    page.get_by_label("Dictionary", exact=True).select_option("own")
    own = {"name": "mine.txt", "mimeType": "text/plain", "buffer": b"tie\r\ntequi\r\n"}
    page.get_by_label("Dictionary file").set_input_files(own)
    expect(page.locator("#finds bdi")).to_have_text(["tequi"])


def test_bad_input_is_named_and_text_stays_text(visit):
    page = visit("#/solve")
    enter(page, "ABC/DE/FGH", "<img src=x>")
    expect(page.locator("#error")).to_contain_text("Row 2 has 2 letters")
    expect(page.locator("#message")).to_have_count(0)
    enter(page, "ABC/DEX/FGH", '"<img src=x>"')
    expect(page.locator("#answers bdi")).to_have_text("<img src=x>")


def test_a_large_board_is_drawn_only_where_it_is_in_view(visit):
    rng = random.Random(4)
    rows = ["".join(rng.choices(string.ascii_uppercase, k=140)) for _ in range(140)]
    words = [rows[139 - 2 * n][130:138] for n in range(50)]
    page = visit("#/solve")
    enter(page, "/".join(rows), "\n".join(words))
    expect(page.locator("#tally")).to_have_text("Found 50 of 50 words")
    expect(page.locator("g.words .mark")).to_have_count(50)
    assert page.get_by_role("gridcell").count() < 1500
    word(page, words[0]).get_by_role("button").first.click()
    expect(page.locator("[aria-rowindex='140']")).to_contain_text(words[0])
    page.mouse.move(0, 0)
    page.locator(".scroller").evaluate("box => box.scrollTo(0, 0)")
    expect(page.locator("[aria-rowindex='1']")).to_contain_text(rows[0][:10])
    expect(page.locator("g.lit .mark")).to_have_count(1)


@pytest.mark.exhaustive
def test_a_word_with_too_many_paths_is_undecided(visit):
    page = visit("#/solve")
    page.get_by_label("Rule").select_option("snake")
    enter(page, WALLED, "a" * 43 + "\naca\ncab")
    expect(page.locator("#tally")).to_have_text("Found 1 of 3 words; 1 undecided")
    expect(page.locator("#answers small")).to_have_text(["not found", "undecided", ""])
    page.get_by_text("Search for one word").click()
    page.get_by_role("searchbox").fill("a" * 43)
    expect(page.locator("#search-result")).to_contain_text("Undecided")
    button(page, "Play it").click()
    expect(page.locator("#feedback")).to_have_text(
        "Not in the grid, so left out: “cab”. Too hard to trace, so left out: “" + "a" * 39 + "…”."
    )


def test_long_work_can_be_cancelled(visit):
    page = visit("#/solve")
    page.get_by_label("Rule").select_option("boggle")
    enter(page, "/".join(["aaaaaxaaaaa"] * 5), "\n".join("a" * n for n in range(26, 32)))
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#prompt")).to_contain_text("Stopped.")
    expect(page.locator("#busy")).to_be_hidden()


@pytest.mark.exhaustive
def test_a_link_with_a_very_long_list_opens_with_the_list_folded(visit):
    words = ["".join(letters) for letters in product("abcdefghij", repeat=5)]
    page = visit(link_to("solve", puzzle_of("BADGE/XXXXX", words)))
    expect(page.locator("#tally")).to_have_text("Found 2 of 100,000 words")
    expect(page.locator("#words")).to_be_hidden()
    button(page, "Show all 100,000 lines").click()
    assert page.get_by_role("textbox", name="Words").input_value().split() == words


@pytest.mark.exhaustive
def test_a_box_runs_in_the_direction_of_its_script(visit):
    page = visit(link_to("solve", puzzle_of("שלום/אבגד", "שלום")))
    expect(page.locator("#grid")).to_have_css("direction", "rtl")
    enter(page, "CAT/DOG", "שלום")
    expect(page.locator("#grid")).to_have_css("direction", "ltr")
    expect(page.locator("#words")).to_have_css("direction", "rtl")


@pytest.mark.exhaustive
def test_a_pasted_worksheet_is_read_another_way_in_one_tap(visit):
    page = visit("#/solve", **PHONE)
    words = page.get_by_role("textbox", name="Words")
    page.get_by_role("textbox", name="Grid").fill(
        "Pets\n\nC A T H\nD O G I\n\ncat: feline\ndog: canine\n\nPage 1 of 1"
    )
    button(page, "2 words with clues; “Pets” taken as the title; 1 line passed over").click()
    not_used = page.locator("#dealt_choices-column-2").get_by_role("button", name="Not used")
    not_used.click()
    expect(words).to_have_value("cat\ndog")
    expect(not_used).to_be_focused()
    expect(not_used).to_have_attribute("aria-pressed", "true")
    assert not scrolls_sideways(page)
    button(page, "Undo").click()
    expect(words).to_have_value("cat: feline\ndog: canine")
    button(page, "Redo").click()
    expect(words).to_have_value("cat\ndog")

    page.reload()
    page.get_by_role("button", name="column 2 not used").click()
    button(page, "Forget my choices").click()
    expect(words).to_have_value("cat: feline\ndog: canine")
    expect(page.locator("#message")).to_have_text("HI")
