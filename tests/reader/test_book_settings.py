"""A level, a shape and a message for each list of a book, and the recipes that they lead to."""

import pytest

from wordsearch.core.jobs import finish
from wordsearch.core.recipe import Recipe, at_level, level_of
from wordsearch.reader.account import Choices, Role
from wordsearch.reader.book_recipes import book_recipes
from wordsearch.reader.book_refusals import UnknownLevel, UnknownShape
from wordsearch.reader.books import read_book
from wordsearch.reader.opened import WordList
from wordsearch.reader.refusals import NoLists
from wordsearch.render.account import other_reading, summary

PETS, BIRDS = ("cat", "dog", "rabbit"), ("owl", "hen", "robin")
SAID = "Level: hard\nShape: heart\nMessage: Well done, you"


def read(text, **choices):
    return finish(read_book(text, Choices(**choices)))


def settings(book):
    return [(one.level, one.shape, one.message) for one in book.lists]


def titles_for(*titles):
    lists = [WordList(PETS, title=title) for title in titles]
    return [recipe.title for recipe in book_recipes(lists, Recipe(()))]


@pytest.mark.parametrize(
    "text",
    [
        f"# Pets\n{SAID}\ncat\ndog\nrabbit\n# Birds\nLevel: easy\nowl\nhen\nrobin",
        f"# Pets\n\n{SAID}\n\ncat, dog, rabbit\n\n# Birds\n\nLevel: easy\n\nowl, hen, robin",
        f"Pets\n{SAID}\ncat\ndog\nrabbit\n\nBirds\nLevel: easy\nowl\nhen\nrobin",
        f"Pets\n{SAID}\n\ncat\ndog\nrabbit\n\nBirds\nLevel: easy\n\nowl\nhen\nrobin",
        f"Pets:\ncat\ndog\nrabbit\n{SAID}\n\nBirds:\nowl\nhen\nrobin\n\nLevel: easy",
        f"Pets\n====\n{SAID}\ncat\ndog\nrabbit\n\nBirds\n=====\nLevel: easy\nowl\nhen\nrobin",
        f"Pets: cat, dog, rabbit\n{SAID}\nBirds: owl, hen, robin\nLevel: easy",
        f"Title: Pets\n{SAID}\nWords: cat, dog, rabbit\n\n"
        "Title: Birds\nLevel: easy\nWords: owl, hen, robin",
        f"# Pets\n{SAID}\ncat: It purrs\ndog: It barks\nrabbit: It hops\n"
        "# Birds\nLevel: easy\nowl: It hoots\nhen: It lays\nrobin: It sings",
        "# Pets\nlevel: hard\nshape: heart\nmessage: Well done, you\ncat\ndog\nrabbit\n"
        "# Birds\nlevel:easy\nowl\nhen\nrobin",
        '# Pets\n**Difficulty:** Hard.\nSHAPE: HEART\nSecret message: "Well done, you"\n'
        "cat\ndog\nrabbit\n# Birds\nLevel:\tEasy\nowl\nhen\nrobin",
        'title,word,level,shape,message\nPets,cat,hard,heart,"Well done, you"\nPets,dog,,,\n'
        "Pets,rabbit,Hard,,\nBirds,owl,,,\n,hen,easy,,\n,robin,,,",
        "Title\tLevel\tShape\tMessage\tWords\t\t\n"
        "Pets\thard\theart\tWell done, you\tcat\tdog\trabbit"
        "\nBirds\teasy\t\t\towl\then\trobin",
        'Title,Words,Level,Shape,Message\nPets,"cat, dog, rabbit",hard,heart,"Well done, you"\n'
        'Birds,"owl, hen, robin",easy,,',
        "Pets\tBirds\nLevel: hard\tLevel: easy\nShape: heart\towl\nMessage: Well done, you\then\n"
        "cat\trobin\ndog\t\nrabbit\t",
    ],
)
def test_settings_go_with_their_list_in_every_form_of_book(text):
    book = read(text)
    assert [(one.title, one.words) for one in book.lists] == [("Pets", PETS), ("Birds", BIRDS)]
    assert settings(book) == [("hard", "heart", "Well done, you"), ("easy", "", "")]
    assert Role.PASSED_OVER not in book.account.roles
    assert not book.account.doubts


def test_the_account_counts_the_settings_and_gives_their_lines_a_role():
    book = read(f"# Pets\n{SAID}\ncat\n# Birds\nLevel: easy\nowl")
    assert [number for number, _, _ in book.account.lines_with(Role.SETTING)] == [2, 3, 4, 7]
    assert (
        summary(book) == "2 lists; 2 lists have a level; 1 list has a shape; 1 list has a message"
    )


@pytest.mark.parametrize("title", ["", "# My book\n", "My book\n"])
def test_a_setting_above_every_list_is_for_all_that_have_none(title):
    book = read(f"{title}Shape: star\n\n# Pets\ncat\ndog\n\n# Birds\nShape: square\nowl\nhen")
    assert [recipe.shape for recipe in book_recipes(book.lists, Recipe(()))] == ["star", ""]


def test_settings_may_open_lists_without_titles():
    book = read("- cat\n- dog\n- rat\n\nLevel: easy\n- owl\n- hen\n\n- elm\n- oak")
    assert [one.level for one in book.lists] == ["", "easy", ""]


def test_a_setting_amid_the_rows_of_a_table_is_shown_as_passed_over():
    book = read("Shape: star\ntitle,word\nPets,cat\nPets,dog\nLevel: hard\nBirds,owl\nBirds,hen")
    assert settings(book) == [("", "star", "")] * 2
    assert [text for _, text, _ in book.account.lines_with(Role.PASSED_OVER)] == ["Level: hard"]


def test_a_setting_that_is_said_twice_is_shown_as_passed_over():
    book = read("# Pets\nLevel: hard\nLevel: easy\ncat\ndog")
    assert book.lists[0].level == "hard"
    assert [text for _, text, _ in book.account.lines_with(Role.PASSED_OVER)] == ["Level: easy"]


def test_settings_alone_are_no_book():
    with pytest.raises(NoLists):
        read(SAID)


@pytest.mark.parametrize("case", [str.lower, str.capitalize, str.upper])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize(
    "entry", ["shape: the outline of a thing", "message: a note", "level: flat", "shape: form"]
)
def test_an_honest_clue_stays_a_word_with_its_clue(entry, place, gap, case):
    entries = ["letter: it comes by post", "stamp: it pays the way"]
    entries.insert(place, entry)
    book = read(f"# Post\n{gap.join(map(case, entries))}\n\n# Birds\nowl: it hoots\nhen: it lays")
    post = book.lists[0]
    assert f"{post.words[place]}: {post.clues[place]}" == case(entry)
    assert settings(book) == [("", "", "")] * 2


def test_a_clue_under_real_settings_stays_a_clue():
    book = read("# Post\nLevel: hard\nmessage: a note\nletter: it comes by post")
    assert (book.lists[0].words, settings(book)) == (("message", "letter"), [("hard", "", "")])


def test_a_message_among_clues_is_a_setting_if_the_lists_make_a_habit_of_it():
    one = "# Post\nMessage: Well done\nLetter: It comes by post\nStamp: It pays the way\n"
    assert settings(read(one * 3)) == [("", "", "Well done")] * 3
    assert settings(read(f"{one}# Pets\nMessage: Hello\ncat")) == [("", "", ""), ("", "", "Hello")]


def test_a_doubt_leads_to_the_other_reading_either_way():
    text = "# Post\nMessage: Well done\nLetter: It comes by post\nStamp: It pays the way"
    [doubt] = read(text).account.doubts
    assert other_reading(doubt) == "“Message: Well done” may be a setting for its puzzle."
    book = read(text, lines=doubt.lines)
    assert (settings(book), book.account.doubts) == ([("", "", "Well done")], ())

    text = "# Art\nshape: circle\ncolour: red\nsize: large"
    [doubt] = read(text).account.doubts
    assert settings(read(text)) == [("", "circle", "")]
    assert read(text, lines=doubt.lines).lists[0].words == ("shape", "colour", "size")


def test_a_setting_can_be_called_nothing():
    book = read("# Pets\nLevel: hard\ncat\ndog", lines=(("Level: hard", Role.PASSED_OVER),))
    assert (book.lists[0].words, book.lists[0].level) == (("cat", "dog"), "")


@pytest.mark.parametrize(
    ("text", "refusal", "said"),
    [
        ("# Pets\nLevel: tricky\ncat\ndog", UnknownLevel, "“tricky”. The levels are easy, medium"),
        ("# Pets\nShape: love heart\ncat: a pet", UnknownShape, "“love heart”. The shapes are"),
        ("title,word,level\nOwls,a,easy\nOwls,b,\nPets,c,hrad\nPets,d,", UnknownLevel, "“hrad”"),
    ],
)
def test_a_wrong_value_is_refused_by_name_with_the_choices(text, refusal, said):
    with pytest.raises(refusal, match=f"“Pets” asks for the .*{said}"):
        book_recipes(read(text).lists, Recipe(()))


@pytest.mark.parametrize("levels", [("A1", "A1", "B2", "B2"), ("easy", "hard", "easy", "easy")])
def test_a_column_that_grades_words_in_another_way_is_not_used(levels):
    text = "title,word,level\nPets,cat,{}\nPets,dog,{}\nBirds,owl,{}\nBirds,hen,{}".format(*levels)
    book = read(text)
    assert settings(book) == [("", "", "")] * 2
    assert "column 3 not used; “level” takes one value for each list, out of easy" in summary(book)


def test_a_column_of_settings_can_be_switched_off_and_outlasts_other_choices():
    text = "title,word,clue,level\nPets,cat,purrs,hard\nPets,dog,barks,hard"
    account = read(text).account
    for column, level in ((3, ""), (2, "hard")):
        columns = account.choose_column(column, Role.PASSED_OVER).columns
        assert read(text, columns=columns).lists[0].level == level


@pytest.mark.parametrize(
    ("count", "levels"),
    [(1, "e"), (2, "eh"), (3, "emh"), (4, "eemh"), (8, "eeemmmhh"), (9, "eeemmmhhh")],
)
def test_a_level_rises_in_even_runs(count, levels):
    recipes = book_recipes([WordList(PETS)] * count, Recipe(()), rising=True)
    assert "".join(level_of(recipe)[0] for recipe in recipes) == levels


def test_a_lists_own_settings_win_over_the_books():
    lists = [WordList(PETS, level="classic", message="Mine"), WordList(PETS), WordList(PETS)]
    base = at_level(Recipe((), message="Ours", shape="ring", seed=7), "easy")
    recipes = book_recipes(lists, base, rising=True)
    assert list(map(level_of, recipes)) == ["classic", "medium", "hard"]
    assert [(one.message, one.shape, one.seed, one.title) for one in recipes[:2]] == [
        ("Mine", "ring", 7, "Puzzle 1"),
        ("Ours", "ring", 8, "Puzzle 2"),
    ]


@pytest.mark.parametrize(
    "titles",
    [
        ("1. Pets", "2. Birds", "3. 7 Wonders"),
        ("1) Pets", "2)Birds", "4) 7 Wonders"),
        ("52. Pets", "51. Birds", "53. 7 Wonders"),
        ("1. Pets", "Birds", "2. 7 Wonders"),
        ("01 Pets", "02 Birds", "03 7 Wonders"),
        ("1 - Pets", "2: Birds", "3 – 7 Wonders"),
        ("No. 1 Pets", "#2 Birds", "Puzzle 3: 7 Wonders"),
    ],
)
def test_running_numbers_are_taken_off_the_titles(titles):
    assert titles_for(*titles) == ["Pets", "Birds", "7 Wonders"]


@pytest.mark.parametrize(
    "titles",
    [
        ("1066 and all that", "1067 and after"),
        ("7 Wonders", "8 Planets", "9 Lives"),
        ("1 Direction",),
        ("1 Kings", "2 Kings"),
        ("Pets", "2 Wheels", "Birds"),
        ("1. FC Köln", "Bayern", "Schalke"),
        ("1. Mai", "3. Oktober", "24. Dezember"),
        ("1.1 Cells", "1.2 Organs"),
        ("Week 1", "Week 2"),
        ("Puzzle 1", "Puzzle 2"),
    ],
)
def test_other_numbers_stay_in_the_titles(titles):
    assert titles_for(*titles) == list(titles)


def test_numbered_headings_of_a_text_lose_their_numbers():
    for text in ("# 1. Pets\ncat\ndog\n# 2. Birds\nowl\nhen", "1. Pets\ncat\ndog\n\n2. Birds\nowl"):
        recipes = book_recipes(read(text).lists, Recipe(()))
        assert [recipe.title for recipe in recipes] == ["Pets", "Birds"]
