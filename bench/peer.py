"""The PyPI package word-search-generator, in a venv of its own, since it pins an older fpdf2."""

import json
import os
import subprocess
import venv
from functools import cache
from pathlib import Path

_REQUIREMENT = "word-search-generator==5.0.0"
_VENV = Path(__file__).parents[1] / "build" / "peer"
_SCRIPT = Path(__file__).parent / "in_peer.py"


@cache
def peer_python():
    """Install the package unless it is there, and return its Python."""
    python = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        venv.create(_VENV, with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", _REQUIREMENT], check=True)
    return python


def ask_peer(name, *arguments):
    """Run a function of bench/in_peer.py in a new process, and return its result."""
    command = [peer_python(), "-I", _SCRIPT, name]
    return json.loads(subprocess.check_output(command, input=json.dumps(arguments).encode()))
