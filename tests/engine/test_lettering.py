"""How each language's words are spelt in a grid that the maker makes."""

import unicodedata
from dataclasses import replace

import pytest

from tests import oracle
from tests.checker import made, offensive
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.languages import languages
from wordsearch.core.letters import script_of
from wordsearch.core.message import message_cells
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import Recipe
from wordsearch.core.rules import Rule
from wordsearch.engine.answer_key import answer_key
from wordsearch.engine.make import editing
from wordsearch.engine.make.ingredients import Ingredients
from wordsearch.engine.make.maker import name_of_guessed_language, repeated_words
from wordsearch.engine.solver import solve
from wordsearch.formats.link import Link, read_link, write_link
from wordsearch.formats.puzzle_text import write_text
from wordsearch.play.game import new_game
from wordsearch.reader.puzzles import read_puzzle

SMALL, PLAIN, NOUNS = {"lower_case": True}, {"remove_accents": True}, {"remove_articles": True}
CASES = [
    # German
    ("", {}, "Straße, Fuß, Bär", "STRAẞE FUẞ BÄR"),
    ("", SMALL, "Straße, FUẞ, Bär", "straße fuß bär"),
    ("de", SMALL, "Maße, Masse, Fuß, Fussel, Eis, weiß", "maße masse fuß fussel eis weiß"),
    ("de", PLAIN, "Bär, Öl, Tür, Fuß, Café", "BAER OEL TUER FUSS CAFE"),
    ("de", PLAIN, "Bär, Bar, schön, schon", "BAER BAR SCHOEN SCHON"),
    ("de", PLAIN, "Maße, Masse, Eis", "MASSE MASSE EIS"),
    ("fr", PLAIN, "pêche, péché, pomme", "PECHE PECHE POMME"),
    ("", PLAIN, "Bär, Käse", "BAER KAESE"),
    ("en", PLAIN, "Bär, Käse", "BAER KAESE"),
    ("fr", PLAIN, "Bär, Käse", "BAER KAESE"),
    # The same letters in other languages
    ("", PLAIN, "pingüino, foca", "PINGUINO FOCA"),
    ("", PLAIN, "pää, käsi", "PAA KASI"),
    ("es", PLAIN, "pingüino, año, árbol", "PINGUINO AÑO ARBOL"),
    ("sv", PLAIN, "björn, häst, får, idé", "BJÖRN HÄST FÅR IDE"),
    ("da", PLAIN, "bjørn, æble, blå, idé", "BJØRN ÆBLE BLÅ IDE"),
    ("pl", PLAIN, "żółw, gęś", "ŻÓŁW GĘŚ"),
    ("cs", PLAIN, "řeka, žába, kůň", "ŘEKA ŽABA KUN"),
    ("", PLAIN, "żółw, bjørn", "ZOLW BJORN"),
    ("fr", {}, "cœur, été", "COEUR ÉTÉ"),
    ("pt", PLAIN, "maçã, avô", "MACA AVO"),
    # Turkish
    ("", {}, "kedi, çiçek, şeker", "KEDİ ÇİÇEK ŞEKER"),
    ("en", {}, "kedi, çiçek", "KEDİ ÇİÇEK"),
    ("de", {}, "kedi, balık", "KEDİ BALIK"),
    ("tr", {}, "kedi, tilki", "KEDİ TİLKİ"),
    ("tr", SMALL, "Irmak, İnek", "ırmak inek"),
    ("tr", PLAIN, "çiçek, kâğıt", "ÇİÇEK KAĞIT"),
    ("", {}, "garçon, ici, ça", "GARÇON ICI ÇA"),
    ("", {}, "pisică, şarpe", "PISICĂ ŞARPE"),
    # Other scripts
    ("", {}, "კატა, ძაღლი", "კატა ძაღლი"),
    ("", {}, "κόσμος, ταΐζω, ποτέ, πότε", "ΚΟΣΜΟΣ ΤΑΪΖΩ ΠΟΤΕ ΠΟΤΕ"),
    ("el", SMALL, "κόσμος, ΦΩΣ, φωσφόρος", "κόσμος φως φωσφόρος"),
    ("en", {}, "ёжик, йод, соба́ка", "ЁЖИК ЙОД СОБАКА"),
    ("ru", PLAIN, "ёжик, йод", "ЕЖИК ЙОД"),
    ("", {}, "أَسَد, مَدْرَسَة, عَلَم, عِلْم", "أسد مدرسة علم علم"),
    ("ar", PLAIN, "أسد, إبرة, سؤال", "اسد ابرة سؤال"),
    ("fa", PLAIN, "آب, گربه", "آب گربه"),
    ("", PLAIN, "כֶּלֶב, סוּס", "כלב סוס"),
    # Articles
    ("", {}, "der Hund, un ami", "DERHUND UNAMI"),
    ("", NOUNS, "der Hund, un ami, l'eau, L’ÉTÉ, the cat", "HUND AMI EAU ÉTÉ CAT"),
    ("de", NOUNS, "der See, die See, das Haus (n), Dasein, das", "SEE SEE HAUS DASEIN DAS"),
    ("de", NOUNS | PLAIN, "der Bär, die Tür", "BAER TUER"),
    ("es", NOUNS, "el/la artista, a veces, en casa", "ARTISTA AVECES ENCASA"),
    ("fr", NOUNS, "de l'eau, un(e) ami(e), de rien", "EAU AMI DERIEN"),
    ("pt", NOUNS, "a casa, o sol, o A", "CASA SOL OA"),
]


def hidden(puzzle):
    return " ".join(map(puzzle.grid.text, puzzle.answers))


@pytest.mark.parametrize(("language", "settings", "listed", "in_grid"), CASES)
def test_words_are_hidden_as_their_language_spells_them(language, settings, listed, in_grid):
    for form in ("NFC", "NFD"):
        words = tuple(unicodedata.normalize(form, listed).split(", "))
        puzzle = made(words, language=language, **settings)
        assert (puzzle.words, hidden(puzzle)) == (words, in_grid)


@pytest.mark.parametrize("rule", [Rule.EIGHT, Rule.SNAKE])
@pytest.mark.parametrize(("language", "settings", "listed", "in_grid"), CASES)
def test_each_reopens_and_is_played_with_its_own_places(language, settings, listed, in_grid, rule):
    words = tuple(listed.split(", "))
    message = {"message": words[0].split()[-1][::-1][:4] + words[1][-2:]}
    if not message["message"][0].isalpha():
        message = {}
    puzzle = made(
        words, language=language, rule=rule, filler_after_message=True, **message, **settings
    )
    linked = read_link(write_link("play", Link(puzzle))).puzzle
    for reopened in (linked, finish(read_puzzle(write_text(puzzle))).puzzle):
        key = finish(answer_key(reopened))
        assert key.places == tuple((answer,) for answer in puzzle.answers)
        assert key.puzzle.message == puzzle.message
    game = new_game(finish(solve(linked)))
    for answer in puzzle.answers:
        game = game.marked(answer)
    assert game.is_won
    assert finish(editing.adopt(puzzle)).puzzle == puzzle


@pytest.mark.parametrize(
    ("settings", "cells"), [({}, "GRÜẞE"), (SMALL, "grüße"), (PLAIN, "GRUESSE")]
)
@pytest.mark.parametrize("with_filler", [False, True])
def test_a_message_is_spelt_by_the_same_rules(settings, cells, with_filler):
    words = "Hund Katze Maus Bär Löwe Tiger Igel Vogel"
    puzzle = made(words, message="Grüße!", filler_after_message=with_filler, **settings)
    assert puzzle.grid.text(message_cells(puzzle)) == cells
    assert puzzle.has_filler == with_filler
    pairs = new_game(finish(solve(puzzle))).message_with_cells()
    firsts = "".join(puzzle.grid.cells[cell] for _, cell in pairs[:-1])
    assert firsts == ("GRUSE" if settings is PLAIN else cells) and pairs[-1] == ("!", None)


def test_words_chosen_from_a_list_keep_its_spelling():
    words = ("Bär", "Löwe", "Käse", "Tür", "Hund", "Maus", "Igel", "får")
    for seed in range(6):
        puzzle = made(words, size=(4, 4), rule=Rule.SNAKE, every_cell=True, seed=seed, **PLAIN)
        assert all(
            len(w) == len(path) for w, path in zip(puzzle.words, puzzle.answers, strict=True)
        )


def test_only_true_repeats_are_left_out():
    words = ("Maße", "Masse", "MAẞE")
    assert repeated_words(Recipe(words)) == ["MAẞE"]
    assert repeated_words(Recipe(words, remove_accents=True)) == ["MAẞE"]


@pytest.mark.parametrize(
    ("recipe", "name"),
    [
        (Recipe(("Bär",), remove_accents=True), "Deutsch"),
        (Recipe(("Bär",), remove_accents=True, language="de"), ""),
        (Recipe(("Bär",)), ""),
        (Recipe(("çiçek",)), "Türkçe"),
        (Recipe(("kedi", "balık")), ""),
        (Recipe(("apple", "tiger"), language="tr"), "Türkçe"),
        (Recipe(("apple", "tiger"), language="tr", lower_case=True), ""),
        (Recipe(("Iceland",), language="tr", lower_case=True), "Türkçe"),
        (Recipe(("çiçek", "şeker"), language="tr"), ""),
        (Recipe(("pingüino",), remove_accents=True, language="de"), "Deutsch"),
    ],
)
def test_a_guess_that_changes_cells_is_named(recipe, name):
    assert name_of_guessed_language(recipe) == name


@pytest.mark.parametrize("code", [code for code, one in languages().items() if one.letters])
def test_filler_keeps_to_the_alphabet_of_the_language(code):
    language = languages()[code]
    first, second = language.letters[1:3]
    # So alike a pair forces the maker to reach for more letters.
    puzzle = made((first + second, second * 2), size=(20, 20), language=code, **SMALL)
    assert len(set(puzzle.grid.cells)) >= 16
    assert set(puzzle.grid.cells) <= set(language.letters)


def test_a_short_list_gets_the_common_letters_of_its_language():
    def letters(**settings):
        return set(made("kot pies", size=(20, 20), **settings).grid.cells)

    assert letters(language="pl") >= set("WZŁY") and letters().isdisjoint("WZŁY")


@pytest.mark.parametrize("language", ["en", "de", "tr", "ar"])
def test_filler_follows_the_script_of_the_list(language):
    cells = made("кот дом", size=(12, 12), language=language).grid.cells
    assert set(map(script_of, cells)) == {"CYRILLIC"} and len(set(cells)) > 12


@pytest.mark.parametrize("settings", [{}, PLAIN, SMALL, {"message": "The end"}])
def test_english_gives_the_grid_of_no_language(settings):
    words = ("the cat", "ice cream", "café", "run (verb)", "pots", "lion", "horse")
    assert made(words, language="en", **settings).grid == made(words, **settings).grid


@pytest.mark.parametrize(
    ("language", "words", "rude"),
    [
        ("fr", "cochon canon coin nord", "con"),
        ("pt", "casa lua urso cavalo", "cu"),
        ("ar", "كتاب سماء كلب شمس", "كس"),
    ],
)
def test_a_languages_short_offensive_words_are_kept_out(language, words, rude):
    def strays(code):
        for seed in range(8):
            puzzle = made(words, size=(14, 14), seed=seed, language=code)
            yield from oracle.occurrences(puzzle.grid.to_rows(), rude, "eight")

    assert list(strays("")) and not list(strays(language))


@pytest.mark.parametrize(
    ("listed", "settings", "rude", "spelt"),
    [
        ("Maß Sieg", {}, "miss", "miss"),
        ("Möwe Eis", PLAIN, "mös", "moes"),
        ("γάτα μύλος", {}, "μάγ", "μαγ"),
        ("أسد كلب", PLAIN, "أسك", "اسك"),
    ],
)
def test_offensive_words_are_kept_out_as_the_grid_spells_them(listed, settings, rude, spelt):
    ingredients = Ingredients(Recipe(tuple(listed.split()), **settings), f"{rude}\n{rude}")
    assert spelt in ingredients.offensive.straight and spelt in ingredients.offensive.bending


def of_an_earlier_release(rows, words, **settings):
    """Adopt a grid that is lettered as the maker used to letter it."""
    puzzle = Puzzle(Grid.from_rows(rows.split()), tuple(words.split()), **settings)
    return finish(editing.adopt(replace(puzzle, guess_message=False))).puzzle


@pytest.mark.parametrize(
    ("rows", "words", "new_word", "in_grid"),
    [
        ("FUSSK HUNDB RTWLM GRWTK LBMRW", "Fuß Hund", "Tal", "FUSS HUND TAL"),
        ("KEDIB ÇIÇEK RTWLM GRWTK LBMRW", "kedi çiçek", "fil", "KEDI ÇIÇEK FIL"),
        ("ΓΆΤΑΚ ΦΩΣΒΔ ΡΤΖΛΜ ΓΡΖΤΚ ΛΒΜΡΖ", "γάτα φως", "μάτι", "ΓΆΤΑ ΦΩΣ ΜΆΤΙ"),
        ("ᲙᲐᲢᲐᲑ ᲛᲖᲔᲓᲒ ᲠᲗᲚᲜᲞ ᲒᲠᲗᲚᲜ ᲚᲑᲜᲠᲗ", "კატა მზე", "ხელი", "ᲙᲐᲢᲐ ᲛᲖᲔ ᲮᲔᲚᲘ"),
    ],
)
def test_a_kept_grid_takes_a_new_word_in_its_own_lettering(rows, words, new_word, in_grid):
    puzzle = of_an_earlier_release(rows, words)
    recipe = replace(puzzle.recipe, words=(*puzzle.words, new_word))
    longer = finish(editing.with_words(puzzle, recipe, offensive()))
    assert (hidden(longer), longer.answers[:2]) == (in_grid, puzzle.answers)


def test_a_kept_message_stays_in_the_letters_that_it_has():
    puzzle = of_an_earlier_release("HUND GRUS SLOS", "Hund los", message="Gruß")
    retitled = finish(editing.with_words(puzzle, replace(puzzle.recipe, title="T"), offensive()))
    moved = finish(editing.move_word(retitled, 0, (3, 2, 1, 0), offensive()))
    assert moved.grid.text(message_cells(moved)) == "GRUSS"


def test_small_greek_letters_take_a_new_grid():
    recipe = Recipe(("κόσμος", "γάτα"))
    assert not editing.asks_for_same_board(recipe, replace(recipe, lower_case=True))


def test_a_final_sigma_is_no_filler():
    puzzle = made(("κόσμος", "ήλιος", "φως"), size=(15, 15), **SMALL)
    ends = {answer[-1] for answer in puzzle.answers}
    assert {cell for cell, letter in enumerate(puzzle.grid.cells) if letter == "ς"} == ends
