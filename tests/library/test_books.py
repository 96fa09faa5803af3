import pickle
from datetime import date

import pypdfium2
import pytest

import wordsearch
from tests.sample_themes import sample_themes
from wordsearch import BookList, DoesNotFit, KdpWarning, OptionError, WordSearchWarning, book

LISTS = {"Pets": ["cat", "dog"], "Farm": {"cow": "It moos", "pig": ""}, "Birds": "owl, hen"}


def test_a_dict_and_a_text_give_the_same_book():
    text = "# Pets\ncat\ndog\n# Farm\ncow: It moos\npig\n# Birds\nowl\nhen"
    assert list(book(LISTS, seed=1)) == list(book(text, seed=1))


def test_a_random_seed_is_told_and_gives_the_book_again():
    made = book(LISTS)
    assert list(book(LISTS, seed=made.seed)) == list(made)


def test_a_list_s_own_settings_stand_over_a_rising_level():
    own = BookList(["whale", "coral"], level="classic", shape="heart", message="Splash")
    made = book({**LISTS, "Sea": own, "Fruit": ["fig", "plum"]}, level="rising", seed=1)
    assert [puzzle.level for puzzle in made] == ["easy", "easy", "medium", "classic", "hard"]
    assert [puzzle.message for puzzle in made] == ["", "", "", "Splash", ""]
    assert [all(map(all, puzzle.grid)) for puzzle in made] == [True, True, True, False, True]


def test_a_book_remembers_its_front_matter_and_its_paper():
    made = book(sample_themes(), title="Rainy days", author="A. Nother", paper="8x10", keys=1)
    file = pickle.loads(pickle.dumps(made)).export("pdf")
    pages = pypdfium2.PdfDocument(file.data)
    assert "A. Nother" in pages[0].get_textpage().get_text_range()
    assert pages[0].get_size() == pytest.approx((576, 720))
    assert (file.pages, file.kdp_problems) == (len(pages), ())
    assert repr(made) == "<Book 'Rainy days' puzzles=12>"


def test_the_grids_are_made_to_suit_the_type_size():
    words = wordsearch.themes()["Space"].sheet_words
    widths = [book([words], level="easy", type_size=size, seed=1)[0].size[1] for size in (10, 20)]
    assert widths[1] < widths[0]


def test_what_kdp_would_refuse_is_a_value_and_a_warning():
    with pytest.warns(KdpWarning, match="24") as caught:
        file = book(LISTS, title="Few").export("html")
    assert file.kdp_problems == tuple(str(warning.message) for warning in caught)


def test_puzzles_of_one_s_own_are_bound_as_they_are():
    puzzles = [wordsearch.make(["cat", "dog"]), wordsearch.make(["cow", "pig"], shape="star")]
    assert list(book(iter(puzzles), title="Mine", keys=2)) == puzzles
    with pytest.raises(OptionError, match="level='easy' cannot apply"):
        book(puzzles, level="easy")


def test_a_list_that_is_left_out_is_named():
    with pytest.warns(WordSearchWarning, match="“Long” is left out"):
        made = book({**LISTS, "Long": ["hippopotamus"]}, size=6)
    assert (len(made), made.left_out) == (3, ["Long"])


@pytest.mark.parametrize("lists", [LISTS, {"Pets": ["cat", "dog"]}])
def test_if_no_list_is_made_the_remedy_makes_them_all(lists):
    with pytest.raises(DoesNotFit, match="No list could be made") as raised:
        book(lists, size=2, seed=1)
    assert len(book(lists, seed=1, **raised.value.remedies[0])) == len(lists)


@pytest.mark.parametrize(
    ("source", "options", "said"),
    [
        (["cat", "dog"], {}, "many lists"),
        ([wordsearch.Puzzle(None), ["cat"]], {}, "is not a puzzle"),
        ({}, {}, "From 1 to 300"),
        (7, {}, "not a list"),
        ({1: ["cat"]}, {}, "title: 1 is not a string"),
        ({"Pets": BookList(["cat"], level="hrad")}, {}, "Did you mean 'hard'?"),
        (LISTS, {"level": "rising", "directions": ["LR"]}, "rising level"),
        (LISTS, {"type_size": 3}, "from 10 to 24"),
        (LISTS, {"lists": "down"}, "cannot apply"),
    ],
)
def test_refusals(source, options, said):
    with pytest.raises(wordsearch.InputError) as raised:
        book(source, **options)
    assert said in str(raised.value)


def test_the_copyright_is_of_this_year_unless_another_is_given():
    def notice(**front):
        with pytest.warns(KdpWarning):
            data = book(LISTS, author="Ann", **front).export("pdf").data
        return pypdfium2.PdfDocument(data)[1].get_textpage().get_text_range()

    assert "© 1999 Ann" in notice(year=1999)
    before, text, after = date.today().year, notice(), date.today().year
    assert f"© {before} Ann" in text or f"© {after} Ann" in text
