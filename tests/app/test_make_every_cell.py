from dataclasses import replace

import pytest

import wordsearch
from tests.app.monkey import check_undo_and_saving
from tests.app.picking import choose_theme
from tests.app.tab import SITE_FILES, Tab, text_of
from tests.app.test_make import PETS, as_json, choose_size, kept, places, puzzle
from tests.checker import broken_guarantees, made, offensive
from tests.helpers import EVERY_CELL
from tests.sample_themes import sample_themes
from wordsearch.app.effects import Focus, Go, OpenSave, OpenShare, Reveal
from wordsearch.app.events import Paste
from wordsearch.app.markup import html_of, walk
from wordsearch.app.pages.make.draft import MakeDraft
from wordsearch.app.pages.make.page import PAGE
from wordsearch.core.jobs import finish
from wordsearch.core.recipe import LEVELS, Recipe
from wordsearch.core.rules import Rule
from wordsearch.engine.make import maker, remedies
from wordsearch.engine.make.every_cell import remedies as every_cell_remedies
from wordsearch.formats.link import Link, read_link, write_link
from wordsearch.formats.puzzle_text import write_csv, write_text

FRUIT = "pineapple\nbanana\ncherry\nmango\nlemon\ngrape\nquince\ndamson"  # 48 letters
SHORT_OF_TWO = FRUIT.replace("damson", "plum")
SPANS, DIAGONALS = "The first word spans the board", "Diagonal steps"


@pytest.fixture(autouse=True)
def with_offensive_words(monkeypatch):
    """The checker looks for them, so the page must know them."""
    monkeypatch.setitem(SITE_FILES, "data/offensive.txt", offensive())


def choose_kind(tab, kind):
    tab.fill(f"#kind-{kind}", True)


def with_words(words):
    tab = Tab(PAGE)
    choose_kind(tab, "every-cell")
    tab.click("New")
    tab.fill("Words", words)
    return tab


def count(tab):
    return tab.text("#letter-count")


def is_sound(tab):
    return not any(broken_guarantees(puzzle(tab).recipe, puzzle(tab)))


def buttons_in(tab, name):
    return [text_of(node) for _, node in walk(tab.find(name)) if node.name == "button"]


def test_the_page_makes_what_the_maker_does():
    tab = with_words(FRUIT)
    assert count(tab) == "48 letters: 8 × 6"
    recipe = Recipe(tuple(FRUIT.split()), rule=Rule.BOGGLE, every_cell=True, language="en")
    assert puzzle(tab) == finish(maker.make(recipe, offensive()))
    tab.fill(DIAGONALS, False)
    tab.fill(SPANS, True)
    recipe = replace(recipe, rule=Rule.SNAKE, spanning=True)
    assert puzzle(tab) == finish(maker.make(recipe, offensive()))
    assert tab.text("#listed").startswith("pineapple spans the board")


@pytest.mark.parametrize("theme", sample_themes(), ids=lambda theme: theme.id)
def test_a_theme_gives_a_puzzle_at_once_that_its_own_word_spans(theme):
    tab = with_words("")
    tab.fill(SPANS, True)
    choose_theme(tab, theme)
    for diagonals in (True, False):
        tab.fill(DIAGONALS, diagonals)
        assert count(tab) == "48 letters: 8 × 6"
        assert is_sound(tab) and puzzle(tab).words[0] == theme.spanning


@pytest.mark.parametrize(
    ("control", "value"), [("Hidden message", "Well done"), ("Shape", "heart"), ("Size", "fixed")]
)
def test_a_starter_suits_the_settings(control, value):
    tab = with_words("")
    tab.fill(control, value)
    choose_theme(tab, sample_themes()[1])
    assert puzzle(tab).every_cell


def test_an_untouched_starter_follows_the_kind_and_gives_way_to_a_paste():
    tab = Tab(PAGE)
    classic = puzzle(tab)
    choose_kind(tab, "every-cell")
    assert puzzle(tab).every_cell and puzzle(tab).title == classic.title
    tab.send("Words", "paste", Paste(FRUIT))
    assert tab.last(Focus) == Focus("words", select_all=True)
    choose_kind(tab, "classic")
    assert puzzle(tab) == classic


def test_each_kind_shows_and_keeps_its_own_settings():
    tab = with_words(FRUIT)
    choose_kind(tab, "classic")
    tab.fill("Easy", True)
    tab.fill("Rule", "four")
    choose_size(tab, 12, 11)
    classic = puzzle(tab)
    assert not any(map(tab.shows, [SPANS, DIAGONALS, "#letter-count"]))

    choose_kind(tab, "every-cell")
    assert count(tab) == "48 letters: 8 × 6"
    tab.fill("Hidden message", "Yum")
    idle = ["Level", "Rule", "Directions", "Crossings", "#decoys", "#allow-filler", "Edit"]
    assert not any(map(tab.shows, idle))
    assert "Smallest" not in tab.text("Size")
    tab.fill("Hidden message", "")
    choose_size(tab, 6, 8)
    every_cell = puzzle(tab)

    tab = tab.reloaded()
    choose_kind(tab, "classic")
    assert puzzle(tab) == classic
    choose_kind(tab, "every-cell")
    assert puzzle(tab) == every_cell


def test_letters_that_fit_no_board_are_no_error_and_show_no_puzzle():
    tab = with_words(FRUIT)
    tab.effects.clear()
    tab.fill("Words", SHORT_OF_TWO)
    assert count(tab) == "46 letters: add 2 for 8 × 6, or remove 1 for 9 × 5"
    assert not any(map(tab.shows, ["#error", "#busy", "#board", "#listed"]))
    assert html_of(tab.find("#unfilled")).count('class="needed"') == 2
    assert "disabled" in tab.find("Play").attributes and PAGE.printable(tab.state) is None
    tab.fill("Hidden message", "O")
    assert count(tab).startswith("47 letters with the message: add 1 for 8 × 6")
    assert not any(isinstance(effect, Reveal) for effect in tab.effects)
    tab.type("Hidden message", "K")
    assert count(tab) == "48 letters with the message: 8 × 6"
    assert puzzle(tab).message == "OK"


def test_a_list_typed_key_by_key_never_shows_the_grid_of_other_words():
    tab = with_words("")
    tab.patience = 0.2
    for key in FRUIT:
        tab.type("Words", key)
        assert not tab.shows("#error")
        if tab.state.shown:
            assert list(tab.state.shown.words) == tab.value("Words").split()
    assert puzzle(tab).words == tuple(FRUIT.split())


def test_a_way_out_takes_its_word_from_the_box_and_leaves_the_size_automatic():
    words = "because friend people beautiful different thought through"
    tab = with_words(words)
    tab.click("Use 9 × 5 without “friend”")
    assert tab.value("Words") == words.replace("friend ", "")
    assert count(tab) == "45 letters: 9 × 5" and is_sound(tab)
    tab.fill("Words", tab.value("Words") + " who")
    assert count(tab) == "48 letters: 8 × 6" and len(puzzle(tab).words) == 7
    tab.click("Undo")
    tab.click("Undo")
    assert tab.value("Words") == words


def test_words_that_are_left_out_are_named_under_the_box_with_a_size_for_all():
    tab = with_words(FRUIT)
    choose_size(tab, 7, 6)
    [missing] = set(FRUIT.split()) - set(puzzle(tab).words)
    assert tab.text("#left-out").startswith(f"“{missing}” is left out")
    assert "fits" not in tab.find("#counter").attributes["class"]
    tab.click("Use 8 × 6 for all the words")
    assert len(puzzle(tab).words) == 8 and not tab.text("#left-out")
    assert "fits" in tab.find("#counter").attributes["class"]


def test_a_word_family_is_offered_no_diagonal_steps():
    tab = with_words("light night right sight fight might")
    tab.click("Do without diagonal steps")
    assert is_sound(tab) and not tab.value(DIAGONALS)


def test_the_count_names_the_shape():
    tab = with_words(FRUIT)
    tab.fill("Shape", "heart")
    assert count(tab) == "48 letters: 8 × 8 (Heart)"


def test_a_starter_cut_for_a_message_is_known_without_it_until_it_is_edited():
    tab = with_words("")
    tab.fill("Hidden message", "Well done")
    choose_theme(tab, sample_themes()[1])
    tab.fill("Hidden message", "")
    tab = tab.reloaded()
    choose_kind(tab, "classic")
    assert tab.value("Words") == "\n".join(sample_themes()[1].sheet_words)
    choose_kind(tab, "every-cell")
    shorter = tab.value("Words").rpartition("\n")[0]
    tab.fill("Words", shorter)
    choose_kind(tab, "classic")
    assert tab.value("Words") == shorter


@pytest.mark.parametrize("settings", [{}, {"every_cell": True, "message": "Well done"}])
def test_a_sheet_of_clues_says_so_and_leaves_the_list_alone(settings, tmp_path):
    clues = dict.fromkeys(["photosynthesis", "root", "stem", "petal", "pollen", "seed pod"], "It")
    wordsearch.make(clues | {"stem": "Holds it up"}, seed=1, **settings).save(tmp_path / "o.pdf")
    tab = with_words(FRUIT)
    before = puzzle(tab)
    tab.pick("#file", (tmp_path / "o.pdf").read_bytes(), "o.pdf")
    assert tab.text("#file-error").startswith("This sheet has only clues")
    assert (tab.value("Words"), puzzle(tab)) == (FRUIT, before)


def test_a_chosen_size_says_how_many_letters_it_lacks():
    tab = with_words(FRUIT)
    choose_size(tab, 7, 8)
    assert count(tab) == "48 letters: add 8 for 7 × 8"
    assert buttons_in(tab, "#ways-out") == ["Use 8 × 6 for all the words"]
    tab.fill("Rows", "")
    assert "60" in count(tab) and not tab.shows("#error")


def test_a_refusal_names_the_word_and_offers_a_change():
    tab = with_words("fig\n" + FRUIT.replace("damson", "nut"))
    tab.fill(SPANS, True)
    assert "“fig”" in tab.text("#error") and not tab.shows("#board")
    tab.effects.clear()
    tab.click("See why there is no puzzle")
    assert tab.effects == [Reveal("failure")]
    tab.click("Do without a spanning word")
    assert not puzzle(tab).spanning and not tab.value(SPANS)


def test_shuffle_and_undo():
    tab = with_words(FRUIT)
    first = puzzle(tab)
    tab.click("Shuffle")
    assert puzzle(tab).grid != first.grid and is_sound(tab)
    tab.click("Undo")
    assert puzzle(tab) == first


def test_painting_takes_cells_from_the_count():
    tab = with_words(FRUIT)
    tab.fill("Shape", "own")
    tab.point("down", 0, 0, "#canvas")
    tab.point("up", 0, 0, "#canvas")
    assert count(tab) == "48 letters: remove 1 for 8 × 6"
    tab.fill("Words", FRUIT.replace("damson", "peach"))
    assert puzzle(tab).grid.cells[0] == "" and is_sound(tab)
    tab.click("Empty all")
    assert count(tab) == "Paint the cells that the letters are to fill."


def test_editing_by_hand_ends_with_the_classic_kind():
    tab = Tab(PAGE)
    tab.click("Edit")
    choose_kind(tab, "every-cell")
    before = puzzle(tab)
    for key in ("Enter", "ArrowDown", "Enter", "q"):
        tab.press(key, on="Preview")
    assert puzzle(tab) == before and not tab.shows("#edit-bar")


def test_a_title_clues_spelling_and_order_leave_a_kept_grid_alone():
    tab = Tab(PAGE, write_link("make", Link(EVERY_CELL)))
    tab.type("Title", "Fruit")
    tab.fill("Words", "Orchard: trees\nPear: green\nfig: sweet\nplum: purple")
    assert puzzle(tab).grid == EVERY_CELL.grid
    assert (puzzle(tab).title, puzzle(tab).clue(1)) == ("Fruit", "green")
    assert puzzle(tab).grid.text(places(tab)["Pear"]) == "PEAR"


def test_other_letters_give_a_new_grid_and_the_kept_one_stays():
    tab = with_words(FRUIT)
    tab.click("Shuffle")
    tab.click("Play")
    played = puzzle(tab)
    tab.type("Words", "\b")
    tab.type("Words", "n")
    assert puzzle(tab) == played
    tab.fill("Words", FRUIT.replace("lemon", "melon"))
    assert is_sound(tab) and "new grid" in tab.text("#notice")
    assert [draft.puzzle for draft in kept(tab).values()].count(played) == 1


def test_the_puzzle_on_show_is_handed_over():
    tab = with_words(FRUIT)
    tab.fill(SPANS, True)
    for page in ("Play", "Print"):
        tab.click(page)
        sent = read_link(tab.last(Go).address).puzzle
        assert (sent.grid, sent.every_cell, sent.spanning) == (puzzle(tab).grid, True, True)
    tab.click("Share")
    tab.click("Save")
    assert tab.last(OpenShare).to_play == tab.last(OpenSave).puzzle == puzzle(tab)


@pytest.mark.parametrize("write", [None, write_text, write_csv, as_json])
def test_links_and_files_open_as_their_kind_with_their_grid(write):
    settings = {"rule": Rule.SNAKE, "every_cell": True, "spanning": True, "seed": 7}
    original = made(SHORT_OF_TWO, message="OK", overlap=LEVELS["hard"].overlap, **settings)
    tab = Tab(PAGE, "" if write else write_link("make", Link(original)))
    if write:
        tab.pick("#file", write(original))
    assert tab.value("#kind-every-cell") and tab.value(SPANS) and not tab.value(DIAGONALS)
    assert count(tab) == "48 letters with the message: 8 × 6"
    tab.type("Title", "Fruit")
    assert (puzzle(tab).grid, puzzle(tab).every_cell) == (original.grid, True)
    tab.click("Shuffle")
    assert puzzle(tab).grid != original.grid and puzzle(tab).spanning


def test_a_puzzle_that_only_claims_the_kind_opens_as_a_classic_one():
    tab = Tab(PAGE, write_link("make", Link(replace(EVERY_CELL, words=("orchard", "plum")))))
    assert tab.value("#kind-classic") and puzzle(tab).grid == EVERY_CELL.grid
    assert "opened as a classic puzzle" in tab.text("#notice")


def test_a_draft_without_the_kind_is_classic():
    stored = Tab(PAGE).state.draft.to_stored()
    for field in ("every_cell", "diagonal_steps", "spanning"):
        del stored[field]
    draft = MakeDraft.from_stored(stored)
    assert draft.made and not draft.every_cell


def back_to_every_cell(tab, _):
    choose_kind(tab, "every-cell")


@pytest.mark.parametrize("seed", range(8))
def test_undo_returns_to_every_earlier_draft_and_saving_changes_nothing(seed, monkeypatch):
    # Random settings can be very hard to meet, and a quick refusal tests the page as well.
    monkeypatch.setattr(maker, "FULL_BUDGET", maker.FULL_BUDGET // 100)
    monkeypatch.setattr(remedies, "_BUDGET", maker.FULL_BUDGET)
    monkeypatch.setattr(every_cell_remedies, "_BUDGET_SHARES", 60)
    texts = {"words": [FRUIT, SHORT_OF_TWO, PETS], "message": ["OK", "Well done"]}
    address = write_link("make", Link(EVERY_CELL))
    check_undo_and_saving(
        PAGE, seed, texts, [write_text(EVERY_CELL)], address, also=[back_to_every_cell]
    )
