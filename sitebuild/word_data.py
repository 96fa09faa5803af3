"""Word lists that the site loads on demand."""

import shutil
import sys
from dataclasses import replace
from pathlib import Path

from sitebuild.cache import made_once
from sitebuild.dictionary import english_dictionary
from sitebuild.glossary import english_glossary
from sitebuild.node import ROOT
from sitebuild.offensive_lists import FOLDER, read_all_lists, read_lists
from sitebuild.puzzle_filter import puzzle_filter
from sitebuild.subtitles import subtitle_counts
from sitebuild.well_known import well_known_words
from sitebuild.wordnet import WordNet
from wordsearch.core.dictionary import write_english

# The npm packages, the lists that we edit, and every module that the making imports.
_INPUTS = (
    "package-lock.json",
    "sitebuild/**/*.toml",
    "sitebuild/*.py",
    "wordsearch/core/*.py",
    "wordsearch/data/languages.json",
    "wordsearch/engine/cover/glossary.py",
)


def write_word_data(folder: Path) -> None:
    inputs = [sys.version.encode(), *map(Path.read_bytes, input_files())]
    shutil.copytree(made_once("word-data", inputs, _make), folder)


def input_files() -> list[Path]:
    return sorted(file for pattern in _INPUTS for file in ROOT.glob(pattern))


def _make(folder: Path) -> None:
    english = read_lists(FOLDER / "en.toml")
    dictionary, wordnet, counts = english_dictionary(english), WordNet(), subtitle_counts()
    glossary = english_glossary(dictionary, english, wordnet, counts)
    well_known = well_known_words(dictionary, english, wordnet, counts)
    dictionary = replace(dictionary, well_known=well_known)
    (folder / "glossary.txt").write_bytes(glossary.encode())
    (folder / "english.txt").write_bytes(write_english(dictionary).encode())
    (folder / "offensive.txt").write_bytes(puzzle_filter(read_all_lists()).encode())
