import subprocess
import sys
from pathlib import Path


def test_only_names_bypass_gettext_in_the_pages_as_they_are_built():
    # In a process of its own, since views remember their sentences.
    command = [sys.executable, "-m", "tests.app.bracketed"]
    shown = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    assert set(shown.split()) == {"word", "search", "CSV", "JSON", "PDF", "PNG", "SVG"}
