"""The headings and instructions of worksheets in the site's other languages are no words."""

import pytest

from wordsearch.core.jobs import finish
from wordsearch.reader.books import read_book
from wordsearch.reader.lists import read_words
from wordsearch.reader.puzzles import read_puzzle

LATIN = "L U N A X\nS O L E Q\nM A R T E\nZ K W B V", ("luna", "sol", "marte")
CYRILLIC = "Л У Н А Ж\nМ А Р С Щ\nЗ Е М Л Я\nЦ Ф Ы Б В", ("луна", "марс", "земля")
ARABIC = "ق م ر ظ ث\nش م س غ ض\nك و ك ب ذ\nخ ص ط ز ج", ("قمر", "شمس", "كوكب")
# A line to fill in, an instruction, the list's heading, a footer, and the heading of the answers.
SHEETS = {
    "es": (
        LATIN,
        "Nombre: Fecha:",
        "Encuentra las palabras escondidas",
        "Lista de palabras",
        "Página 1 de 2",
        "Soluciones",
    ),
    "de": (
        LATIN,
        "Datum: ________",
        "Finde alle versteckten Wörter",
        "Gesuchte Wörter",
        "Seite 1 von 2",
        "Lösung",
    ),
    "fr": (
        LATIN,
        "Prénom\xa0: ________ Date\xa0: ________",
        "Retrouve les mots dans la grille",
        "Mots à trouver",
        "Tous droits réservés",
        "Corrigé",
    ),
    "pt": (
        LATIN,
        "Nome: ________ Turma: ____",
        "Encontre as palavras abaixo",
        "Banco de palavras",
        "Todos os direitos reservados",
        "Gabarito",
    ),
    "ru": (
        CYRILLIC,
        "Фамилия, имя ________",
        "Найди слова",
        "Список слов",
        "Страница 1 из 2",
        "Ответы",
    ),
    "ar": (
        ARABIC,
        "الاسم: ........ الصف: ........",
        "ابحث عن الكلمات التالية",
        "قائمة الكلمات",
        "صفحة 1 من 2",
        "الإجابات",
    ),
}


@pytest.mark.parametrize("language", SHEETS)
def test_a_worksheet_gives_its_title_and_its_words_alone(language):
    (grid, words), form, task, heading, footer, answers = SHEETS[language]
    listed = "\n".join(words)
    text = f"{form}\nKosmos\n{task}\n{grid}\n{heading}\n{listed}\n{footer}\n\n{answers}\n{grid}"
    puzzle = finish(read_puzzle(text)).puzzle
    assert (puzzle.title, puzzle.words, puzzle.grid.rows) == ("Kosmos", words, 4)


@pytest.mark.parametrize(
    "lead",
    [
        "Busca estas palabras:",
        "Lernwörter:",
        "Mots à chercher\xa0:",
        "Найди слова:",
        "الكلمات المطلوبة:",
    ],
)
def test_a_list_may_follow_its_heading_on_one_line(lead):
    assert finish(read_words(f"{lead} luna, sol, marte")).words == LATIN[1]


@pytest.mark.parametrize("header", ["Palavra\tDica", "الكلمة\tالمعنى", "Begriff\tErklärung"])
def test_a_header_names_the_columns(header):
    listed = finish(read_words(f"{header}\nLuna\tMond\nSol\tSonne\nMarte\tMars"))
    assert (listed.words, listed.clues) == (("Luna", "Sol", "Marte"), ("Mond", "Sonne", "Mars"))


@pytest.mark.parametrize("week", ["Semana", "Woche", "Leçon", "Урок", "الدرس"])
def test_numbered_headings_cut_a_book_into_lists(week):
    book = finish(read_book(f"{week} 1\nLuna\nSol\nMarte\n{week} 2\nRosa\nLila\nIris"))
    assert [one.title for one in book.lists] == [f"{week} 1", f"{week} 2"]


@pytest.mark.parametrize(
    "words",
    [
        ("Aufgabe", "Lösung", "Datum", "Klasse", "Seite", "Suche"),
        ("preguntas", "respuestas", "fecha", "busca", "nombre"),
        ("Имя", "Ответы", "Класс", "Урок"),
    ],
)
@pytest.mark.parametrize("between", ["\n", "\n\n", ", "])
def test_such_words_can_still_be_hidden(words, between):
    assert finish(read_words(between.join(words))).words == words
