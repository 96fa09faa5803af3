import pytest

from wordsearch.core.errors import InputError
from wordsearch.core.jobs import finish
from wordsearch.reader.account import NO_CHOICES, Choices, ListsRun, Role
from wordsearch.reader.books import read_book

TITLES = [
    "Rain, snow and wind",
    "Week 13: Tools",
    *(f"Theme{letter}" for letter in "abcdefghijklmnopqr"),
]
LISTS = {title: [f"Word{chr(97 + n)}{c}" for c in "abcdefghij"] for n, title in enumerate(TITLES)}


def read(text, choices=NO_CHOICES):
    book = finish(read_book(text, choices))
    lines = [line.strip(" \t,") for line in text.splitlines()]
    assert [role is not None for role in book.account.roles] == list(map(bool, lines))
    return book


def lists_of(book):
    return {listed.title: list(listed.words) for listed in book.lists}


@pytest.mark.parametrize("book_title", ["", "Rainy days\n\n"])
@pytest.mark.parametrize(
    "text",
    [
        "# Pets\ncat\ndog\nrat\n\n# Wild life\nfox, owl, elk",
        "[Pets]\ncat\ndog\nrat\n[Wild life]\nfox\nowl\nelk",
        "Pets:\ncat, dog, rat\nWild life:\n- fox\n- owl\n- elk",
        "Pets: cat, dog, rat\nWild life: fox, owl, elk",
        "Pets\ncat\ndog\nrat\n\nWild life\nfox\nowl\nelk",
        "Pets\n\ncat\ndog\nrat\n\nWild life\n=====\nfox, owl, elk",
        "Pets,cat,dog,rat\nWild life,fox,owl,elk",
        "Pets:\ncat\ndog\nrat\n\nWild life: fox, owl, elk",
        "Pets;Wild life\ncat;fox\ndog;owl\nrat;elk",
        "title,word\nPets,cat\nPets,dog\nPets,rat\nWild life,fox\nWild life,owl\nWild life,elk",
        "word,topic\ncat,Pets\ndog,Pets\nrat,Pets\nfox,Wild life\nowl,Wild life\nelk,Wild life",
        "Pets\tcat\n\tdog\n\trat\nWild life\tfox\n\towl\n\telk",
    ],
)
def test_forms(book_title, text):
    book = read(book_title + text)
    assert lists_of(book) == {"Pets": ["cat", "dog", "rat"], "Wild life": ["fox", "owl", "elk"]}
    assert book.title == book_title.strip()


@pytest.mark.parametrize("between", ["\n", " "])
def test_a_title_may_hold_commas_and_colons(between):
    text = "\n".join(f"{title}:{between}{', '.join(words)}" for title, words in LISTS.items())
    assert lists_of(read(text)) == LISTS


def test_a_table_of_capitalised_words_runs_down_unless_the_user_says_otherwise():
    columns = [[title, *words] for title, words in LISTS.items()]
    down = read("\n".join(map("\t".join, zip(*columns, strict=True))))
    assert (lists_of(down), down.account.lists_run) == (LISTS, ListsRun.DOWN)

    across = "\n".join(map("\t".join, columns))
    assert read(across).account.doubts == (Choices(lists_run=ListsRun.ACROSS),)
    assert lists_of(read(across, Choices(lists_run=ListsRun.ACROSS))) == LISTS


def test_a_clue_with_commas_is_no_list():
    (pets,) = read("# Pets\n\ncat: small, furry, purrs\n\ndog: big, loud, wet").lists
    assert (pets.title, pets.words, pets.clues[0]) == (
        "Pets",
        ("cat", "dog"),
        "small, furry, purrs",
    )


def test_the_first_of_two_headings_names_the_book():
    book = read("# Rainy days\n\n## Pets\ncat\ndog\n\n## Wild life\nfox\nowl")
    assert (book.title, list(lists_of(book))) == ("Rainy days", ["Pets", "Wild life"])


def test_the_user_can_make_a_line_a_title_or_a_word():
    text = "Pets:\ncat\ndog\nBirds\nowl\nBig:\nemu"
    book = read(text, Choices(lines=(("Birds", Role.TITLE), ("Big:", Role.WORD))))
    assert lists_of(book) == {"Pets": ["cat", "dog"], "Birds": ["owl", "Big", "emu"]}


@pytest.mark.parametrize(("text", "cause"), [("\n--\n", "heading"), ("# A\ncat\n" * 301, "300")])
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    "text", ["cat, dog, rat\n\nowl, hen, tit", "cat\ndog\nrat\n\nowl\nhen\ntit"]
)
def test_titles_that_look_like_words_are_in_doubt(text):
    untitled = read(text, read(text).account.doubts[-1]).lists
    assert [(listed.title, *listed.words) for listed in untitled] == [
        ("", "cat", "dog", "rat"),
        ("", "owl", "hen", "tit"),
    ]


@pytest.mark.parametrize("role", [Role.TITLE, Role.WORD, Role.PASSED_OVER])
@pytest.mark.parametrize(
    "text",
    [
        "Rainy days\n\n# Pets\ncat: purrs\ndog: barks\n\n# Birds\nowl\nhen",
        "Pets\tBirds\tTrees\nCat\tOwl\tOak\nDog\tHen\tElm",
        "title,word,clue\nPets,cat,It purrs\nPets,dog,It barks\nBirds,owl,It hoots\nBirds,hen,",
        "Pets,cat,dog,rat,newt\nBirds,owl,hen,robin,wren",
    ],
)
def test_every_line_takes_the_role_that_the_user_gives_it(text, role):
    for at, line in enumerate(text.splitlines()):
        if line:
            assert read(text, Choices(lines=((line, role),))).account.roles[at] is role, line


@pytest.mark.parametrize(
    "text",
    [
        "Week 1\ncat\nhat\nWeek 2\ndog\nlog",
        "Week 1\n- cat\n- hat\nWeek 2\n- dog\n- log",
        "Week\tDate\tWord 1\tWord 2\n1\t2026-09-07\tcat\that\n2\t2026-09-14\tdog\tlog",
        "Week\tFocus\tWords\n1\tshort a\tcat, hat\n2\tshort o\tdog, log",
    ],
)
def test_a_term_s_plan(text):
    assert lists_of(read(text)) == {"Week 1": ["cat", "hat"], "Week 2": ["dog", "log"]}


def test_lines_without_bullets_head_lists_with_them():
    book = read("Pets\n- cat\n- dog\nFarm\n- cow\n- pig")
    assert lists_of(book) == {"Pets": ["cat", "dog"], "Farm": ["cow", "pig"]}


def test_capitals_head_lists_of_small_words():
    book = read("FARM\ncow\npig\nSPACE\nmoon\nstar")
    assert lists_of(book) == {"FARM": ["cow", "pig"], "SPACE": ["moon", "star"]}


def test_long_runs_of_white_space_are_read_through():
    assert lists_of(read("Pets:" + " " * 160_000 + "\ncat\ndog")) == {"Pets": ["cat", "dog"]}
    assert lists_of(read("# Pets\ncat" + "\t" * 40_000 + "dog")) == {"Pets": ["cat", "dog"]}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"grid": ["ab"], "words": ["ab"]}\n' * 2, "finished puzzles"),
        ("Rule: four\n\nA B\nC D\n\nWords:\nab\n\n\n" * 2, "finished puzzles"),
        ("Rule: four\n\nA B\nC D\n\nWords:\nab\n", "finished puzzles"),
        ("https://example.org/#/play/v1/abc", "finished puzzles"),
        ('{"Pets": ["cat", "dog"]}', "Give each list a heading"),
    ],
)
def test_saved_puzzles_and_json_are_not_taken_for_lists(text, said):
    with pytest.raises(ValueError, match=said):
        finish(read_book(text))


@pytest.mark.parametrize("above", ["", "Rainy days\nBy Ann\n", "# Exported: today\n# By: Ann\n"])
def test_a_table_may_have_remarks_above_it_and_titles_in_either_case(above):
    rows = "title,word,level\nPets,cat,easy\nPETS,dog,easy\nFarm,cow,hard\nFarm,pig,hard"
    book = read(above + rows)
    assert lists_of(book) == {"Pets": ["cat", "dog"], "Farm": ["cow", "pig"]}
    assert [listed.level for listed in book.lists] == ["easy", "hard"]
