import shutil
import subprocess

import pytest

from sitebuild.node import ROOT


@pytest.mark.skipif(not shutil.which("make"), reason="Windows comes without make")
def test_on_windows_make_runs_the_programs_where_a_venv_has_them():
    dry_run = ["make", "--dry-run", "--always-make", "OS=Windows_NT", "serve", "test"]
    commands = subprocess.check_output(dry_run, cwd=ROOT, text=True)
    assert ".venv/Scripts/wordsearch serve" in commands
    assert ".venv/Scripts/pytest" in commands
    assert ".venv/bin" not in commands
