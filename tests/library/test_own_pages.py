"""Our own worksheets and keys, read back from PDF and HTML."""

import pytest

from wordsearch import InputError, book, class_set, make, read, solve

pytestmark = [
    pytest.mark.parametrize("format", ["pdf", "html"]),
    pytest.mark.usefixtures("recwarn"),  # of the lines that are passed over
]
WORDS = ["otter", "heron", "badger"]


@pytest.mark.parametrize("rule", ["snake", "boggle"])
@pytest.mark.parametrize("look", [{}, {"paper": "6x9", "style": "large-print"}])
def test_a_bending_worksheet_is_solved_under_its_rule(format, rule, look):
    sheet = make(WORDS, rule=rule, seed=1).export(format, keys=0, **look).data
    solution = solve(sheet)
    assert (solution.puzzle.rule, sorted(solution.puzzle.words)) == (rule, sorted(WORDS))
    assert not solution.missing
    assert f"the rule is taken to be {rule}" in str(solution.notes)


def test_a_rule_that_is_given_wins(format):
    solution = solve(make(WORDS, rule="snake", seed=1).export(format).data, rule="four")
    assert solution.puzzle.rule == "four" and "taken to be" not in str(solution.notes)


@pytest.mark.parametrize("message", ["", "Hi", "Well done", "You have found them all " * 4])
@pytest.mark.parametrize(("keys", "listed"), [(1, WORDS), (4, [])])
def test_the_message_on_a_key_is_no_word(format, message, keys, listed):
    puzzle = make(WORDS, message=message, allow_filler=True, size=12, title="River", seed=1)
    key = read(puzzle.export(format, keys=keys).data, page=2)
    assert (key.grid, key.words, key.message) == (puzzle.grid, listed, message.strip())


WEATHER = ["rain", "rainbow", "cloud", "storm", "sunny", "wind"]
SCATTERED = {"message": "Stay dry, kids!", "allow_filler": True, "size": 9, "seed": 3}


@pytest.mark.parametrize(
    "look", [{}, {"key_style": "no-filler"}, {"paper": "6x9", "style": "large-print"}]
)
def test_a_worksheet_gets_its_message_back_from_its_key(format, look):
    again = read(make(WEATHER, **SCATTERED).export(format, **look).data)
    assert (again.words, again.message) == (WEATHER, "Stay dry, kids!")
    assert "secret" in again.export("html").data.decode()


def test_so_does_one_of_a_class_set(format):
    sheets = class_set(WEATHER, copies=3, **SCATTERED).export(format).data
    assert read(sheets, page=2).message == "Stay dry, kids!"


def test_without_its_key_the_message_is_said_to_be_left_out(format):
    again = read(make(WEATHER, **SCATTERED).export(format, keys=0).data)
    assert (again.words, again.message) == (WEATHER, "")
    assert any("message left out" in note.text and note.is_warning for note in again.notes)


@pytest.mark.parametrize("words", [["otter"], ["ox", "hen"]])
def test_a_short_list_on_a_key_is_no_message(format, words):
    puzzle = make(words, size=15, directions=["LR"], seed=1)
    key = read(puzzle.export(format).data, page=2)
    assert (key.words, key.message) == (words, "")


@pytest.mark.parametrize("rule", ["eight", "snake", "boggle"])
def test_a_key_is_solved_under_its_rule(format, rule):
    solution = solve(make(WORDS, rule=rule, seed=1).export(format).data, page=2)
    assert (solution.puzzle.rule, solution.found) == (rule, WORDS)


def test_a_printed_book_is_not_taken_for_lists(format):
    with pytest.raises(InputError, match="finished puzzles"):
        book(book([WORDS, WORDS], seed=1).export(format).data)
