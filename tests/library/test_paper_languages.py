"""The library and the command word pages in the language that they are given."""

import subprocess
import sys
from pathlib import Path

import pytest

import wordsearch
from tests.paper.in_languages import labels_in

ROOT = Path(__file__).parents[2]
LISTS = {"Tiere": ["Hund", "Katze"], "Obst": ["Apfel", "Birne"]}


def run(*arguments):
    """In a process of its own, to which no test has added any sentences."""
    command = [sys.executable, "-m", "wordsearch", "make", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True, cwd=ROOT)


def test_a_saved_book_comes_back_in_its_language(tmp_path):
    lists, saved = tmp_path / "lists.txt", tmp_path / "book.json"
    lists.write_text("hund\nkatze\nmaus\n\n# Obst\napfel\nkiwi")
    run(lists, "--book", "--language", "de", "--output", saved)
    printed = run(saved, "--book", "--format", "html")
    assert labels_in("de")["contents"] in printed.stdout and "Rätsel 1" in printed.stdout
    assert "KDP needs at least" in printed.stderr


def test_a_class_set_is_worded_in_its_language():
    sheets = wordsearch.class_set(LISTS["Obst"], copies=2, language="es")
    page = sheets.export("html").data.decode()
    assert page.count(labels_in("es")["straight"]) == 2


def test_a_book_of_finished_puzzles_takes_a_language_and_leaves_them_as_they_are():
    puzzles = [wordsearch.make(words) for words in LISTS.values()]
    book = wordsearch.book(puzzles, language="de")
    assert list(book) == puzzles
    with pytest.warns(wordsearch.KdpWarning):
        file = book.export("html")
    assert file.data.decode().count(labels_in("de")["straight"]) == 2
