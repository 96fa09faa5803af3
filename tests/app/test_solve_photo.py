"""What a photo does to the boxes. tests/vision checks the reading, so here its result is given."""

from dataclasses import replace

import pytest

from tests.app.tab import Host, Tab
from tests.helpers import SEASIDE, grid_of, puzzle_of
from wordsearch.app.effects import Focus, Reveal
from wordsearch.app.events import File
from wordsearch.app.pages.solve.page import PAGE
from wordsearch.app.pages.solve.photo import reading
from wordsearch.core.grid import Grid
from wordsearch.formats.link import Link, write_link
from wordsearch.vision.adapters import WHOLE, Preview
from wordsearch.vision.alphabets import model_for
from wordsearch.vision.grid_letters import PhotoGrid
from wordsearch.vision.lattice import Frame, Lattice
from wordsearch.vision.reader import PhotoPage
from wordsearch.vision.refusals import NoGridInPhoto, NotAPhoto

RIGHT = grid_of(SEASIDE)
MISREAD = RIGHT.with_cell(17, "?").with_cell(44, "N")
OTHER = grid_of("OWLXY/HENZQ/PIGKJ/COWMV")


def page_of(grid, words=(), doubts=()):
    centres = (complex(*grid.position(cell)[::-1]) * 10 for cell in range(len(grid.cells)))
    lattice = Lattice(grid.rows, grid.cols, tuple(Frame(centre, 10, 10j) for centre in centres), 7)
    return PhotoPage(PhotoGrid(grid, tuple(doubts), lattice, (100, 100)), tuple(words))


def seaside(turns, crop):
    """Cropping loses the list and the top row."""
    if crop == WHOLE:
        return page_of(MISREAD, ["BEACH", "SEA", "LOGO"], doubts=[17, 44, 50])
    return page_of(Grid(9, 10, MISREAD.cells[10:]), doubts=[7, 34, 40])


class ScriptedPhoto:
    """A file's handle is the function that says what is read at each turn and crop.

    Or it is a dictionary of what is read in each language.
    """

    def __init__(self, read):
        self.read = read

    async def preview(self, turns, crop, runner):
        return Preview(f"blob:{turns}", (100, 100))

    def close(self):
        pass


class PhotoHost(Host):
    async def open_photo(self, file):
        if not file.handle:
            raise NotAPhoto
        return ScriptedPhoto(file.handle)

    def recogniser(self):
        return None


class PhotoTab(Tab):
    host = PhotoHost

    def give(self, read, name="Read a photo"):
        self.send(name, "file", File("photo.jpg", True, read))

    @property
    def grid(self):
        return self.cells().grid


@pytest.fixture
def tab(monkeypatch):
    async def read_page(photo, turns, crop, recogniser, host, rule, language):
        await host.sleep(0.5)
        model_for(language)
        if isinstance(photo.read, dict):
            return photo.read[language]
        return photo.read(turns, crop)

    async def read_list(photo, turns, crop, recogniser, host, grid, rule, language):
        return photo.read(turns, crop).words

    monkeypatch.setattr(reading, "read_page", read_page)
    monkeypatch.setattr(reading, "read_list", read_list)
    return PhotoTab(PAGE)


@pytest.fixture
def corrected(tab):
    tab.give(seaside)
    tab.fill("Letter at row 2, column 8", "a")
    tab.fill("Letter at row 5, column 5", "u")
    tab.fill("Words", "BEACH\nSEA\nkite")
    assert tab.grid == RIGHT
    return tab


def test_corrections_and_words_stay_through_turn_and_crop(corrected):
    corrected.click("Turn")
    assert (corrected.grid, corrected.value("Words")) == (RIGHT, "BEACH\nSEA\nkite")
    assert corrected.text("#doubt-count") == "1 letter in doubt"
    corrected.click("Crop")
    corrected.fill("Top", "10")
    corrected.click("Read this part")
    assert corrected.grid.cells == RIGHT.cells[10:]
    assert corrected.value("Words") == "BEACH\nSEA\nkite"
    corrected.click("Undo")
    assert corrected.grid == RIGHT
    assert corrected.state.draft.photo.crop == WHOLE


def test_a_better_photo_of_the_same_puzzle_keeps_them_too(corrected):
    corrected.give(lambda *_: page_of(MISREAD.with_cell(0, "B"), ["BEACH", "BOAT"]))
    assert (corrected.grid, corrected.value("Words")) == (RIGHT, "BEACH\nSEA\nkite\nBOAT")


@pytest.mark.parametrize("button", ["List from a second picture", "Read a photo"])
def test_each_further_list_adds_to_the_words(corrected, button):
    corrected.give(lambda *_: PhotoPage(None, ("KITE", "CRAB")), button)
    corrected.give(lambda *_: PhotoPage(None, ("DUNE",)), button)
    assert corrected.value("Words") == "BEACH\nSEA\nkite\nCRAB\nDUNE"
    assert corrected.grid == RIGHT and corrected.shows("#doubts")


def test_a_photo_of_another_puzzle_is_a_new_one(corrected):
    corrected.give(lambda *_: page_of(OTHER, ["OWL"]))
    assert (corrected.grid, corrected.value("Words")) == (OTHER, "OWL")
    assert len(corrected.store.keys("puzzle:")) == 2
    corrected.click("Undo")
    assert corrected.grid == RIGHT and corrected.shows("#doubts")


def test_words_typed_before_the_photo_stay(tab):
    tab.click("Clear")
    tab.type("Words", "hen, pig")
    tab.give(lambda *_: page_of(OTHER, ["OWL", "PIG"]))
    assert tab.text("#tally") == "Found 3 of 3 words"


def test_crop_can_be_cancelled(corrected):
    before = corrected.state.history
    for cancel in (lambda: corrected.press("Escape", on="Left"), lambda: corrected.click("Cancel")):
        corrected.click("Crop")
        corrected.fill("Left", "30")
        cancel()
        assert corrected.state.history == before and corrected.shows("#doubts")


def test_a_wrong_key_in_a_doubt_box_can_be_changed(tab):
    tab.give(lambda *_: page_of(RIGHT.with_cell(17, "?"), doubts=[17]))
    tab.fill("Letter at row 2, column 8", "q")
    tab.fill("Letter at row 2, column 8", "Qa")
    assert tab.grid == RIGHT
    tab.click("Done")
    assert not tab.shows("#doubts")


def test_clear_takes_the_photo_away_even_while_it_is_read(corrected):
    corrected.patience = 0
    corrected.click("Turn")
    corrected.click("Clear")
    corrected.wait(2)
    assert not corrected.shows("#photo") and corrected.value("Grid") == ""


def test_a_photo_that_cannot_be_read_loses_nothing_and_the_reason_is_in_view(corrected):
    def no_grid(turns, crop):
        if not turns:
            raise NoGridInPhoto
        return seaside(turns, crop)

    corrected.give(None)
    assert corrected.shows("#photo-error") and corrected.shows("#doubts")
    corrected.give(no_grid)
    assert "No grid" in corrected.text("#photo-error") and corrected.grid == RIGHT
    assert corrected.last(Reveal).id == "photo-status"
    corrected.click("Turn")
    assert corrected.grid == RIGHT and not corrected.shows("#photo-error")


def test_a_column_of_the_grid_s_words_is_a_list_even_if_it_looks_like_a_grid(corrected):
    corrected.give(lambda *_: page_of(grid_of("CRAB/DUNE/PIER"), ["CRAB", "DUNE", "PIER"]))
    assert corrected.value("Words") == "BEACH\nSEA\nkite\nCRAB\nDUNE\nPIER"
    assert corrected.grid == RIGHT


UMLAUTS = grid_of("BÄRXY/LÖWEQ/PIGKJ/KUHMV")
PLAIN = grid_of("BARXY/LOWEQ/PIGKJ/KUHMV")
RUSSIAN = grid_of("ЖУКЯЮ/ЛИСАБ/ДЯТЕЛ/ГУСЬФ")


def foreign(page):
    return replace(page, photo_grid=replace(page.photo_grid, seems_foreign=True))


BY_LANGUAGE = {
    "en": foreign(page_of(PLAIN, ["BAR", "LOWE", "KUH"], doubts=[1, 6, 12])),
    "de": page_of(UMLAUTS, ["BÄR", "LÖWE", "KUH"]),
    "ru": page_of(RUSSIAN, ["ЖУК"]),
}


def test_a_grid_that_does_not_fit_its_language_points_at_the_choice(tab):
    tab.give(BY_LANGUAGE)
    assert tab.value("Language of the puzzle") == "en"
    assert "English" in tab.text("#photo-foreign")
    tab.click("Choose the language")
    assert Focus("photo-language") in tab.effects
    tab.fill("Language of the puzzle", "de")
    assert (tab.grid, tab.state.draft.language) == (UMLAUTS, "de")
    assert not tab.shows("#photo-foreign")
    tab.click("Undo")
    assert (tab.grid, tab.value("Language of the puzzle")) == (PLAIN, "en")
    assert tab.state.draft.language != "de"


def test_another_language_replaces_what_was_misread_and_keeps_what_was_typed(tab):
    tab.give(BY_LANGUAGE)
    tab.fill("Letter at row 3, column 3", "z")
    tab.click("They are right")
    tab.fill("Words", "BAR\nLOWE\nKUH\nIgel")
    tab.fill("Language of the puzzle", "de")
    assert tab.grid == UMLAUTS.with_cell(12, "Z")
    assert tab.value("Words") == "KUH\nIgel\nBÄR\nLÖWE"


def test_a_word_comes_back_with_a_language_that_gives_it_unless_the_user_removed_it(tab):
    tab.give(
        {
            "en": page_of(PLAIN, ["TUR", "Kuh", "LOGO"]),
            "de": page_of(UMLAUTS, ["TÜR", "KUH", "LOGO"]),
            "fr": page_of(UMLAUTS, ["TÜR", "KUH", "LOGO"]),
        }
    )
    tab.fill("Words", "TUR\nKuh")
    for language, words in [("de", "TÜR\nKUH"), ("en", "TUR\nKuh"), ("fr", "TÜR\nKUH")]:
        tab.fill("Language of the puzzle", language)
        assert tab.value("Words") == words


def test_a_misreading_in_another_script_is_not_kept_as_a_puzzle(tab):
    tab.give(BY_LANGUAGE)
    first = tab.state.history.present.id
    tab.fill("Language of the puzzle", "ru")
    assert (tab.grid, tab.value("Words"), tab.state.draft.language) == (RUSSIAN, "ЖУК", "ru")
    assert tab.state.history.present.id == first


def test_a_list_alone_is_read_again_in_another_language(tab):
    tab.give({"en": PhotoPage(None, ("BAR", "KUH")), "de": PhotoPage(None, ("BÄR", "KUH"))})
    tab.fill("Language of the puzzle", "de")
    assert (sorted(tab.value("Words").split()), tab.state.draft.language) == (["BÄR", "KUH"], "de")


def test_a_language_that_cannot_be_read_is_refused_until_another_is_chosen(tab):
    tab.fill("Grid", "CAT")
    tab.fill("Language", "ar")
    tab.give(BY_LANGUAGE)
    assert "cannot be read in this language: العربية" in tab.text("#photo-error")
    assert (tab.value("Grid"), tab.value("Language of the puzzle")) == ("CAT", "ar")
    tab.fill("Language of the puzzle", "de")
    assert (tab.grid, tab.state.draft.language) == (UMLAUTS, "de")


def test_one_language_menu_is_on_show_at_a_time_and_a_photo_is_read_in_its_language(tab):
    def menus():
        return [name for name in ("Language", "Language of the puzzle") if tab.shows(name)]

    tab.fill("Grid", "CAT")
    tab.give(None)
    assert menus() == ["Language"]
    tab.fill("Language", "de")
    tab.give(BY_LANGUAGE)
    assert (tab.grid, menus()) == (UMLAUTS, ["Language of the puzzle"])
    tab.fill("Language of the puzzle", "ru")
    tab.click("Remove")
    assert (menus(), tab.value("Language")) == (["Language"], "ru")


def test_a_photo_does_not_make_a_link_s_language_the_user_s_choice(tab):
    tab.visit(write_link("solve", Link(puzzle_of("HUND/KALB", "Hund", language="de"))))
    tab.give(BY_LANGUAGE)
    assert tab.grid == UMLAUTS
    tab.fill("Grid", "CATH\nDOGI")
    assert tab.value("Language") == "en"


def test_a_language_that_was_chosen_for_a_failed_photo_holds_for_the_next(tab):
    def unreadable(turns, crop):
        raise NoGridInPhoto

    tab.give(unreadable)
    tab.fill("Language of the puzzle", "ru")
    assert tab.state.draft.language == "ru"  # for a grid that is then typed, too
    tab.give(unreadable)
    tab.give(BY_LANGUAGE)
    assert (tab.grid, tab.state.draft.language) == (RUSSIAN, "ru")
