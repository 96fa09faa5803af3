"""The files of the libraries that shape text and write PDFs, as the page needs them."""

import subprocess
import sys
import zipfile
from importlib.metadata import distribution
from pathlib import Path

from sitebuild.cache import made_once
from sitebuild.import_graph import module_name
from sitebuild.node import ROOT

_REQUIREMENTS = Path(__file__).parent / "pyodide-requirements.txt"
_PYODIDE = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
# fontTools imports some modules only when it meets the need. It only ever meets the fonts that
# wordsearch/paper/pdf_fonts.py writes, which have these tables.
_TABLES = ("OS/2", "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name", "post")
_LIST_MODULES = f"""
import sys, wordsearch.paper.pdf, fontTools.unicodedata
import fontTools.misc.cython  # only its uncompiled modules ask for this
for table in {_TABLES}:
    fontTools.ttLib.getTableModule(table)
print(*sys.modules)
"""


def _download_wheels(folder: Path) -> None:
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", *_PYODIDE]
    if subprocess.call([*pip, "--requirement", _REQUIREMENTS, "--dest", folder]):
        raise SystemExit("pip could not fetch uharfbuzz for the browser. Check the connection.")


def uharfbuzz_files() -> dict[str, bytes]:
    """Return the package in its wheel for Pyodide, which pip fetches from the user's index."""
    folder = made_once("wheels", [_REQUIREMENTS.read_bytes()], _download_wheels)
    with zipfile.ZipFile(next(folder.glob("uharfbuzz-*.whl"))) as wheel:
        return {
            name: wheel.read(name)
            for name in wheel.namelist()
            if name.startswith("uharfbuzz/") and "_test" not in name
        }


def used_by_fpdf(files: dict[str, bytes]) -> dict[str, bytes]:
    """Keep those modules of fontTools that writing a PDF loads."""
    listing = [sys.executable, "-c", _LIST_MODULES]
    loaded = subprocess.check_output(listing, cwd=ROOT, text=True).split()
    return {name: source for name, source in files.items() if module_name(name) in loaded}


def fpdf_licence() -> dict[str, bytes]:
    """Return the LGPL, which goes with every copy of fpdf2."""
    [licence] = (file for file in distribution("fpdf2").files or () if file.name == "LICENSE")
    return {"fpdf/LICENSE": licence.read_binary()}
