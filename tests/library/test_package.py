"""The package as it looks from outside: its names, its types and what it imports."""

import doctest
import os
import pkgutil
import subprocess
import sys
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest

import wordsearch
from wordsearch.cli.arguments import parser
from wordsearch.core.recipe import LEVELS
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.shapes import SHAPES
from wordsearch.library import options
from wordsearch.paper.page_setup import PAPERS, FrontMatter, KeyStyle, PageSetup, Style

ROOT = Path(__file__).parents[2]


def python(*arguments):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run([sys.executable, *arguments], capture_output=True, env=environment)
    return done.stdout.decode()


def test_every_public_name_loads_and_no_module_has_the_same_name():
    assert [getattr(wordsearch, name).__name__ for name in wordsearch.__all__] == wordsearch.__all__
    assert not {one.name for one in pkgutil.iter_modules(wordsearch.__path__)} & {*dir(wordsearch)}


@pytest.mark.parametrize(
    ("literal", "values"),
    [
        (options.Level, LEVELS),
        (options.RuleName, Rule),
        (options.DirectionName, Direction.__members__),
        (options.Shape, SHAPES),
        (options.Paper, PAPERS),
        (options.StyleName, Style),
        (options.KeyStyleName, KeyStyle),
    ],
)
def test_the_types_name_every_choice(literal, values):
    assert list(get_args(literal)) == list(values)


def test_the_library_and_the_command_have_the_same_options_and_all_those_of_paper():
    keywords = {*options.BookOptions.__annotations__, *options.MakeOptions.__annotations__}
    keywords.add("answers")
    typed = vars(parser().parse_args(["make", "words"])).keys()
    calls = {"command", "words", "copies", "three_levels", "book", "group", "format", "output"}
    assert typed - calls == keywords
    of_paper = {field.name for field in (*fields(PageSetup), *fields(FrontMatter))}
    assert of_paper - keywords == {"worded_in"}  # which follows from `language`


def test_nothing_slow_is_imported_before_it_is_needed():
    script = """
import sys, wordsearch
print([name for name in sys.modules if name.startswith("wordsearch.")])
wordsearch.make(["cat", "dog"]).save("a.json")
print({"fpdf", "uharfbuzz", "pypdf", "chardet", "openpyxl", "mammoth", "segno"} & set(sys.modules))
"""
    assert python("-c", script).split() == ["[]", "set()"]


def test_a_type_checker_knows_the_options():
    Path("use.py").write_text(
        """import wordsearch
puzzle = wordsearch.make({"cat": "It purrs"}, size=(9, 9), level="easy")
row: int = puzzle.answers["cat"][0][0]
wordsearch.book([puzzle], title="Pets").save("a.pdf", keys=4)
wordsearch.make(["cat"], level="eesy")
puzzle.save("a.pdf", papre="a4")
wordsearch.mkae
"""
    )
    cache = f"--cache-dir={ROOT / 'build' / 'mypy-outside'}"
    report = python("-m", "mypy", "--strict", cache, "use.py").splitlines()
    places = [line.split(": ")[0] for line in report if ": error:" in line]
    assert places == ["use.py:5", "use.py:6", "use.py:7"]


def test_the_documented_examples_and_a_puzzles_own_settings_pass_a_type_checker():
    examples = doctest.DocTestParser().get_examples((ROOT / "docs/library.md").read_text("utf-8"))
    again = "wordsearch.make(puzzle.words, level=puzzle.level, rule=puzzle.rule)\n"
    Path("use.py").write_text("".join(one.source for one in examples) + again, "utf-8")
    cache = f"--cache-dir={ROOT / 'build' / 'mypy-outside'}"
    assert python("-m", "mypy", "--strict", cache, "use.py").startswith("Success")


def test_the_command_tells_the_version():
    assert python("-m", "wordsearch", "--version").split() == ["wordsearch", wordsearch.__version__]
