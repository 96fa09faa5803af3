"""Question marks on the Solve page."""

import json

import pytest

import wordsearch
from tests.app.small_dictionary import AnimalsTab
from tests.app.tab import Tab
from wordsearch.app.effects import Go
from wordsearch.app.pages.play.page import PAGE as PLAY
from wordsearch.app.pages.solve.draft import SolveDraft
from wordsearch.app.pages.solve.page import PAGE
from wordsearch.app.pages.solve.question_marks import probe_word
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.rules import Rule


def solving(grid, words="", rule="four"):
    tab = AnimalsTab(PAGE)
    tab.click("Clear")
    tab.fill("Grid", grid.replace("/", "\n"))
    tab.fill("Words", words.replace(" ", "\n"))
    tab.fill("Rule", rule)
    return tab


def searched(tab, word):
    tab.send("#search-tool", "toggle", True)
    tab.fill("Word to search for", word)
    return tab.text("#search-result")


def test_a_pattern_shows_what_it_reads_at_each_place():
    tab = solving("CATX/QZQZ/COTX", "c?t")
    assert "CAT, row 1, column 1, right" in tab.text("#answers")
    assert "COT, row 3, column 1, right" in tab.text("#answers")
    assert tab.shows("Strike COT at row 3, column 1, right")
    assert not tab.shows("Show how this was found")


def test_a_cell_shows_its_letter_apart_from_those_typed():
    tab = solving("H?RSE/QZQZ?", "horse")
    cells = tab.cells()
    assert "".join(cells.grid.cells) == "HORSEQZQZ?"
    assert (cells.styles[1], cells.labels) == ("filled-in", {1: "O, filled in for a question mark"})
    assert tab.text("#unknown-cells") == "The ? at row 1, column 2 is O in horse."
    assert tab.value("Grid") == "H?RSE\nQZQZ?"
    tab.fill("Words", "")
    assert (tab.cells().grid.cells[1], tab.shows("#unknown-cells")) == ("?", False)


def test_a_cell_about_which_words_disagree_stays_a_question_mark():
    tab = solving("XDX/C?T/XGX", "cat dog")
    assert (tab.cells().grid.cells[4], tab.cells().styles[4]) == ("?", "disputed")
    assert "disagree about the ? at row 2, column 2: A in cat; O in dog" in tab.text(
        "#unknown-cells"
    )


def test_hint_mode_keeps_a_letter_back_until_its_word_is_revealed():
    tab = solving("H?RSE/SHE?P", "horse sheep")
    tab.fill("Hint mode", True)
    assert "".join(tab.cells().grid.cells) == "H?RSESHE?P"
    assert not tab.shows("#unknown-cells")
    tab.click("Reveal the next word")
    assert "".join(tab.cells().grid.cells) == "HORSESHE?P"


def test_the_search_tool_takes_wildcards_and_shows_a_call_that_has_them():
    tab = solving("CATX/QZQZ/CART")
    result = searched(tab, "?A?T")
    assert "Found once: CART, row 3, column 1, right." in result
    assert "solve(board, ['?A?T'], rule='four').paths" in result
    assert "It can read CAT, CAR." in searched(tab, "CA?")
    assert "taken as punctuation" in searched(tab, "CART?")
    assert "Found 17 times" in searched(tab, "??")
    assert "puzzle.search('CAT')" in searched(tab, "CAT")


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize("word", ["CA?", "?A?", "c?t", "DOG", "WHOM?", "Z?Z", "wh? m?", "ca？"])
def test_the_call_that_a_search_shows_gives_its_result(word, rule):
    board = ["CATS", "YD?G", "WHOM", "COTX"]
    probe = finish(probe_word(Grid.from_rows(board), word, rule))
    names = {"solve": wordsearch.solve, "find_paths": wordsearch.find_paths, "board": board}
    assert eval(probe.call, names) == probe.returned


def test_a_search_with_a_star_is_told_of_the_question_mark():
    assert "“*” was left out. Type “?”" in searched(solving("CAT/XYZ"), "C*T")


def test_a_search_that_no_call_can_make_shows_none():
    result = searched(solving("CAT/XYZ"), "???")
    assert "Found" in result
    assert ">>>" not in result


@pytest.mark.parametrize(
    "words", ["ELEPHAN?\nhi", "hi, ELEPHAN?", "hi ELEPHAN?", "ELEPHAN?: big\nhi: a greeting"]
)
def test_one_tap_makes_a_closing_mark_a_letter(words):
    tab = solving("ELEPHANT/HIXXXXXX")
    tab.fill("Words", words)
    tab.click("Take “?” as a letter")
    assert tab.value("Words") == words.replace("?", "?.")
    assert tab.state.display.solution.leftover_text == "XXXXXX"
    tab.click("Undo")
    assert tab.value("Words") == words


def test_no_letter_is_offered_where_none_would_be_found():
    tab = solving("ELEPHANT/HIXXXXXX", "ELEPHANT?")
    assert "taken as punctuation" in tab.text("#answers")
    assert not tab.shows("Take “?” as a letter")


@pytest.mark.parametrize("read", [SolveDraft.from_stored, SolveDraft.from_form])
@pytest.mark.parametrize("words", ["What??, dog", "Wh?at, dog", "?What?, dog", "What?., dog"])
def test_a_released_draft_keeps_its_message(read, words):
    draft = read({"grid": "WHATHI\nDOGYOU", "words": words, "rule": "eight", "source": "list"})
    tab = solving("AB/CD", "ab").reloaded()
    tab.leave()
    stored = tab.device.stored
    (key,) = (key for key, text in stored.items() if tab.puzzle_id in key and '"draft"' in text)
    stored[key] = json.dumps(json.loads(stored[key]) | {"draft": draft.to_stored()})
    tab = AnimalsTab(PAGE, tab.address, tab.device, tab.puzzle_id)
    assert tab.state.display.solution.leftover_text == "HIYOU"
    assert SolveDraft.from_stored(draft.to_stored()) == draft


def test_a_draft_with_wildcards_reopens_with_them():
    draft = SolveDraft(grid="CATS", words="?AT")
    assert SolveDraft.from_stored(draft.to_stored()) == draft


def test_a_repeat_is_named():
    assert "Typed twice, and used once: “cat”." in solving("CATS/DOGX", "cat? cat").text("#repeats")


def test_a_guess_at_every_cell_fills_in_its_letters():
    tab = solving("HO?SE/LEMAC/SHEEP", rule="boggle")
    tab.fill("The words use every cell once", True)
    assert (tab.cells().grid.cells[2], tab.cells().styles[2]) == ("R", "filled-in")


def test_a_puzzle_with_question_marks_can_be_played_to_its_end():
    tab = solving("H?RSE/QZQZQ/SHEEP", "horse sh??p")
    tab.click("Play it")
    game = Tab(PLAY, tab.last(Go).address)
    for row in (0, 2):
        for col in (0, 4):
            game.point("down", row, col)
            game.point("up", row, col)
    assert game.state.sitting.game.is_won
