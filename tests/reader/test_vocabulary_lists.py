"""Lists as language teachers type them: endings, pairs of forms, and lines with no clue."""

import pytest

from wordsearch.core.jobs import finish
from wordsearch.reader.account import NO_CHOICES, Choices, Role
from wordsearch.reader.books import read_book
from wordsearch.reader.boxes import write_words
from wordsearch.reader.puzzles import read_word_source
from wordsearch.render.account import is_plain, passed_over, summary

CLUED = "der Hund: dog\ndas Haus: house\ndie Katze: cat\n"
NOUNS = ("der Hund (-e)", "das Haus (-¨er)", "der Lehrer (-)", "die Katze (-n)")


def read(text, choices=NO_CHOICES):
    return finish(read_word_source(text, choices))


@pytest.mark.parametrize("between", [", ", ": ", "\t"])
@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("der Lehrer/die Lehrerin", "der Lehrer (die Lehrerin)"),
        ("AC/DC", "AC/DC"),
        ("sing/sang/sung", "sing/sang/sung"),
    ],
)
def test_a_line_with_slashes_is_a_word_and_no_grid(between, line, word):
    listed = read(CLUED.replace(": ", between) + line)
    assert listed.words == ("der Hund", "das Haus", "die Katze", word)
    assert listed.clues == ("dog", "house", "cat", "")


def test_rows_between_slashes_are_a_grid_if_they_hold_the_words():
    listed = read("catx/dogy/henz\ncat\ndog")
    assert listed.words == ("cat", "dog")
    assert is_plain(listed)


def test_rows_that_lack_the_words_are_named():
    assert "a b c" in passed_over(read("a b c\nd e f\ng h i\n\notter\nbadger").account)


@pytest.mark.parametrize("above", [CLUED, "1. der Hund: dog\n2. das Haus: house\n3. Tee: tea\n"])
@pytest.mark.parametrize("line", ["die Milch, das Brot, der Käse", "sich auf etwas sehr freuen"])
def test_words_are_not_swallowed_by_a_short_clue(above, line):
    listed = read(above + line)
    assert listed.words[3:] == tuple(line.split(", "))
    assert " " not in listed.clues[2]


@pytest.mark.parametrize(
    ("clue", "role", "other"),
    [
        ("An animal that swims in", Role.CLUE, Role.WORD),
        ("An animal that likes cold", Role.WORD, Role.CLUE),
    ],
)
def test_a_line_that_may_be_words_or_the_rest_of_a_clue_is_a_doubt(clue, role, other):
    text = f"oak: A big tree\nhen: It lays eggs\notter: {clue}\nrivers, lakes, streams"
    account = read(text).account
    assert account.roles[3] is role
    assert account.doubts == (Choices(lines=(("rivers, lakes, streams", other),)),)
    chosen = read(text, account.doubts[0])
    assert len(chosen.words) == (3 if other is Role.CLUE else 6)
    assert not chosen.account.doubts


def test_a_clue_that_plainly_runs_on_leaves_no_doubt():
    listed = read("otter: An animal that swims in\nrivers and eats many fish\noak: A big tree")
    assert listed.clues[0] == "An animal that swims in rivers and eats many fish"
    assert not listed.account.doubts


@pytest.mark.parametrize("before_ending", [", ", ",", "\t"])
def test_a_plural_ending_is_a_note(before_ending):
    text = "der Hund, -e\ndas Haus, -¨er\nder Lehrer, -\ndie Katze, -n"
    listed = read(text.replace(", ", before_ending))
    assert (listed.words, listed.clues) == (NOUNS, ())


@pytest.mark.parametrize(
    "form", ["{}, {}: {}", "{}, {} - {}", "{}, {}, {}", "{}, {}\t{}", "{}\t{}\t{}", '"{}, {}",{}']
)
def test_a_clue_may_follow_an_ending(form):
    clues = ("dog", "house", "teacher", "cat")
    nouns = [noun.removesuffix(")").split(" (") for noun in NOUNS]
    listed = read("\n".join(form.format(*n, clue) for n, clue in zip(nouns, clues, strict=True)))
    assert (listed.words, listed.clues) == (NOUNS, clues)


def test_endings_may_stand_in_a_line_of_words():
    assert read('der Hund, –e, das Haus, -"er, der Lehrer, -, die Katze -n').words == NOUNS


def test_suffixes_clues_and_quoted_words_stay_as_typed():
    assert read("-ing, -ed, -ness").words == ("-ing", "-ed", "-ness")
    assert read("dog: der Hund, -e\ncat: die Katze, -n").clues == ("der Hund, -e", "die Katze, -n")
    assert read('"der Hund, -e"\n"amigo/a"').words == ("der Hund, -e", "amigo/a")


def test_a_second_form_is_a_note():
    listed = read("amigo/a\nheureux/heureuse\nel/la artista\nacteur/trice")
    assert listed.words == ("amigo(a)", "heureux (heureuse)", "el/la artista", "acteur(trice)")
    assert is_plain(listed)


def test_any_other_pair_is_said_to_be_one_word():
    listed = read("cat\nbig/large\ndog")
    assert not is_plain(listed)
    assert summary(listed) == "3 words; “big/large” taken as one word, without the slash"


@pytest.mark.parametrize(
    "settings",
    [
        "Уровень: лёгкий\nФигура: сердце\nСообщение: Вкусно",
        "Niveau\u00a0: facile\nForme : cœur\nMessage secret : Вкусно",
    ],
)
def test_a_lists_settings_may_be_in_another_language(settings):
    book = finish(read_book(f"# Еда\n{settings}\nхлеб, молоко, сыр\n\n# Дом\nстол, стул, окно"))
    first = book.lists[0]
    assert (first.level, first.shape, first.message) == ("easy", "heart", "Вкусно")
    assert (first.words, first.clues) == (("хлеб", "молоко", "сыр"), ())


def test_the_names_of_settings_may_be_vocabulary():
    book = finish(read_book("# Uno\nNivel: level\nForma: shape\nMensaje: message\nCasa: house"))
    assert book.lists[0].words == ("Nivel", "Forma", "Mensaje", "Casa")


def test_a_book_names_a_column_that_any_list_leaves_out():
    text = "# A\ncat: Katze\ndog: Hund\n\n# B\nhen,1/9/2025\nowl,2/9/2025\nelk,3/9/2025"
    assert "column 2 not used" in summary(finish(read_book(text)))


def test_only_what_needs_quotes_gets_them():
    words = ["l'œuf", "l’école", "un arc-en-ciel", "une pomme de terre", "der Hund (-e)"]
    assert write_words([*words, "a, b"]).split("\n") == [*words, '"a, b"']
    assert write_words([f"le {'a' * n}" for n in range(2, 70)] + words[:3]).count('"') == 0
