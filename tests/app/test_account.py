"""The panel that shows how a box was read, on accounts that are written out here."""

import json
from dataclasses import dataclass, replace

import pytest

from tests.app.tab import Tab
from wordsearch.app import editing
from wordsearch.app.choosing import choices_after_edit
from wordsearch.app.editing import Editing
from wordsearch.app.effects import Focus
from wordsearch.app.keeping.draft import Draft
from wordsearch.app.keeping.store import WRONG_SHAPE
from wordsearch.app.markup import el
from wordsearch.app.page import Page
from wordsearch.app.parts.account import account_panel
from wordsearch.core.grid import Grid
from wordsearch.core.puzzle import Puzzle
from wordsearch.reader.account import NO_CHOICES, Account, Choices, Column, ListsRun, Role
from wordsearch.reader.opened import Book, OpenedPuzzle, WordList

WORD, CLUE, TITLE, NOTHING = Role.WORD, Role.CLUE, Role.TITLE, Role.PASSED_OVER


@dataclass(frozen=True)
class BoxDraft(Draft):
    page = "box"

    choices: Choices = NO_CHOICES

    @property
    def substance(self):
        return ("a list",)


def tab_of(read):
    """Show a page that has only the panel, for what `read` makes of the choices."""

    def view(state):
        return el(
            "div", account_panel(state, read(state.draft.choices)), on_key=editing.undo_by_key
        )

    blank = Editing(editing.blank_history(BoxDraft()))
    return Tab(Page(blank, view, enter=lambda state, _: state, refused=editing.refused))


def lines_tab(lines, roles=None, **account):
    """Each line is a word, unless `roles` or the user says otherwise."""

    def read(choices):
        said = (roles or {}) | dict(choices.lines)
        given = [said.get(line, WORD) if line else None for line in lines]
        words = tuple(line for line, role in zip(lines, given, strict=True) if role is WORD)
        title = lines[given.index(TITLE)] if TITLE in given else ""
        return WordList(words, title=title, account=Account(lines, given, **account))

    return tab_of(read)


def listed_lines(tab):
    names = [node.id.removeprefix("choices-line-") for _, node in tab.shown()]
    return [int(name) for name in names if name.isdigit()]


def is_pressed(tab, name):
    return tab.find(name).attributes["aria-pressed"] == "true"


def test_an_empty_box_has_no_panel():
    assert not tab_of(lambda _: None).shows("#choices")


def test_a_plain_list_has_only_a_way_in_by_which_its_first_line_becomes_a_title():
    tab = lines_tab(["Pets", "cat", "dog"])
    assert tab.text("#choices") == "How this was read"
    tab.click("How this was read")
    tab.click("#choices-line-1-title")
    assert tab.text("#choices-summary") == "2 words; “Pets” taken as the title"
    assert is_pressed(tab, "#choices-line-1-title")
    tab.press("z", command=True)
    assert is_pressed(tab, "#choices-line-1-word")


def test_a_list_has_one_chosen_title():
    tab = lines_tab(["Pets", "Animals", "cat"])
    tab.click("#choices-summary")
    tab.click("#choices-line-1-title")
    tab.click("#choices-line-2-title")
    assert tab.state.draft.choices == Choices(lines=(("Animals", TITLE),))


def test_the_title_and_what_was_passed_over_are_listed_and_stay_put_when_tapped():
    tab = lines_tab(["cat", "", *"bcdefg", "Page 1", "Pets"], {"Page 1": NOTHING, "Pets": TITLE})
    tab.click("#choices-summary")
    assert listed_lines(tab) == [1, 3, 4, 5, 9, 10]
    tab.click("#choices-line-9-word")
    tab.click("#choices-line-3-nothing")
    assert listed_lines(tab) == [1, 3, 4, 5, 9, 10]
    tab.click("#choices-summary")
    tab.click("#choices-summary")
    assert listed_lines(tab) == [1, 3, 4, 5, 6, 10]


def test_a_huge_list_is_shown_a_few_lines_at_a_time_and_any_line_can_be_found():
    tab = lines_tab([f"w{number}" for number in range(1, 100_001)], {"w99999": NOTHING})
    tab.click("#choices-summary")
    assert listed_lines(tab) == [1, 2, 3, 4, 5, 99_999]
    tab.click("More lines")
    assert len(listed_lines(tab)) == 24
    assert tab.last(Focus).id == "choices-line-6-title"
    tab.fill("Find a line", "W54321")
    assert listed_lines(tab) == [54_321]
    tab.fill("Find a line", "(")
    assert "No line holds that." in tab.text("#choices")


def test_a_column_shows_its_first_cells_and_changes_places_with_the_clues():
    columns = (
        Column(WORD, "English", ("dog", "cat")),
        Column(NOTHING),
        Column(CLUE, "", ("Hund", "<b>")),
        Column(NOTHING, "", ("chien", "chat")),
    )
    tab = lines_tab(["dog", "cat"], columns=columns)
    tab.click("2 words; column 4 not used")
    assert "Hund, <b>" in tab.text("#choices-column-3")
    assert not tab.shows("#choices-column-2")
    assert not tab.shows("#choices-column-1-title")
    tab.click("#choices-column-4-clue")
    assert tab.state.draft.choices.columns == (WORD, NOTHING, NOTHING, CLUE)


def test_a_doubt_shows_at_once_and_one_tap_takes_it_and_another_goes_back():
    doubt = Choices(lines=(("Pets", TITLE),))
    tab = lines_tab(["Pets", "cat"], doubts=(doubt,))
    assert tab.text("#choices-doubt-1-text") == "“Pets” may be a title."
    tab.click("Read it so")
    assert tab.state.draft.choices == doubt
    assert tab.last(Focus).id == "choices-summary"
    tab.click("#choices-summary")
    tab.click("Forget my choices")
    assert tab.state.draft.choices == NO_CHOICES


def test_a_choice_that_leaves_nothing_to_read_can_be_forgotten():
    plain = WordList(("cat",), account=Account(["cat"], [WORD]))
    tab = tab_of(lambda choices: plain if choices == NO_CHOICES else None)
    tab.click("#choices-summary")
    tab.click("#choices-line-1-nothing")
    tab.click("Forget my choices")
    assert is_pressed(tab, "#choices-line-1-word")


def test_spaces_are_asked_about_only_where_there_is_a_phrase():
    for lines, is_asked in (["cat", "dog"], False), (["cat dog"], True):
        tab = lines_tab(lines)
        tab.click("#choices-summary")
        assert tab.shows("Separate words") == is_asked
    tab.click("Separate words")
    assert tab.state.draft.choices == Choices(splits_phrases=True)


def test_a_book_offers_titles_and_the_way_that_its_lists_run():
    columns = tuple(Column(WORD, examples=("cat",)) for _ in range(8))
    account = Account(["cat"], [WORD], columns, ListsRun.DOWN)
    tab = tab_of(lambda _: Book("", (WordList(("cat",)),) * 8, account))
    tab.click("8 lists")
    tab.click("More columns")
    tab.click("#choices-column-8-title")
    assert is_pressed(tab, "Down")
    tab.click("Across")
    assert tab.state.draft.choices == Choices(lists_run=ListsRun.ACROSS)


def test_a_line_of_a_puzzle_can_be_a_row():
    account = Account(["AB", "CD"], [Role.ROW, NOTHING])
    tab = tab_of(lambda _: OpenedPuzzle(Puzzle(Grid(1, 2, ("A", "B"))), account=account))
    tab.click("#choices-summary")
    tab.click("#choices-line-2-row")
    assert tab.state.draft.choices == Choices(lines=(("CD", Role.ROW),))


def test_choices_are_stored_with_a_draft_only_if_there_are_any():
    choices = Choices((("Pets", TITLE),), (CLUE, WORD), ListsRun.ACROSS, splits_phrases=False)
    stored = json.loads(json.dumps(BoxDraft(choices=choices).to_stored()))
    assert stored["choices"] == {
        "lines": [["Pets", "title"]],
        "columns": ["clue", "word"],
        "lists_run": "across",
        "splits_phrases": False,
    }
    assert BoxDraft.from_stored(stored).choices == choices
    assert "choices" not in BoxDraft().to_stored()


@pytest.mark.parametrize(
    "choices",
    [[], {"lines": [[1, "word"]]}, {"lines": 3}, {"columns": ["x"]}, {"splits_phrases": "no"}],
)
def test_damaged_choices_are_refused(choices):
    with pytest.raises(WRONG_SHAPE):
        BoxDraft.from_stored({"choices": choices})


LIST = "Pets\ncat\tKatze\ndog\tHund\nhen\tHenne"
CHOSEN = Choices(lines=(("Pets", TITLE),), columns=(CLUE, WORD))


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        (LIST + "\nowl\tEule", CHOSEN),
        ("owl\tEule\n" + LIST, CHOSEN),
        (LIST.replace("Pets", "Pets\n"), CHOSEN),
        (LIST.replace("Pets", "Pets 2"), replace(CHOSEN, lines=(("Pets 2", TITLE),))),
        (LIST.replace("Pets\n", ""), replace(CHOSEN, lines=())),
        (LIST.replace("Pets", "owl"), replace(CHOSEN, lines=())),
        ("Pets\nowl\tEule\nfox\tFuchs\nbee\tBiene", NO_CHOICES),
        ("cat\ndog\nhen", NO_CHOICES),
        ("", NO_CHOICES),
    ],
)
def test_choices_follow_edits_and_go_with_their_list(after, expected):
    assert choices_after_edit(CHOSEN, LIST, after) == expected
