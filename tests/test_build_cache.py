"""What the build keeps from one run to the next is never out of date."""

import subprocess
import sys
from pathlib import Path

import pytest

from sitebuild import cache
from sitebuild.node import ROOT
from sitebuild.word_data import input_files


@pytest.fixture
def made(tmp_path, monkeypatch):
    """Make a folder with one text in it from some inputs, and give the text that it then has."""
    monkeypatch.setattr(cache, "ROOT", tmp_path)

    def make(inputs, text):
        def write(folder):
            (folder / "file").write_text(text)
            if text == "half":
                raise KeyboardInterrupt

        return (cache.made_once("things", inputs, write) / "file").read_text()

    return make


def test_files_are_made_again_only_if_an_input_has_changed(made):
    assert made([b"a", b"b"], "first") == "first"
    assert made([b"a", b"b"], "second") == "first"
    assert made([b"a", b"c"], "third") == "third"


def test_what_an_interrupted_build_left_is_not_used(made):
    with pytest.raises(KeyboardInterrupt):
        made([b"a"], "half")
    assert made([b"a"], "whole") == "whole"


def test_every_module_that_makes_the_word_lists_counts_as_an_input():
    script = """
import sys, sitebuild.word_data
for name, module in sys.modules.items():
    if name.startswith(("sitebuild.", "wordsearch.")) and not hasattr(module, "__path__"):
        print(module.__file__)
"""
    listing = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    modules = set(map(Path, listing.splitlines()))
    assert ROOT / "sitebuild" / "wordnet.py" in modules
    assert modules - set(input_files()) == set()
