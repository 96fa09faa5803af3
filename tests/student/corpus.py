"""Solutions written as students write them, each by the name of its file in `solutions/`."""

from pathlib import Path

SOLUTIONS = Path(__file__).parent / "solutions"


def _read(folder):
    files = sorted((SOLUTIONS / folder).glob("*.py"))
    return {file.stem: file.read_text(encoding="utf-8") for file in files}


RIGHT = _read("right")
WRONG = _read("wrong")
