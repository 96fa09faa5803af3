"""Put the site together from the checkout and the pinned third-party packages."""

import json
import re
import shutil
from pathlib import Path

from sitebuild.bundles import write_editor, write_style_sheets
from sitebuild.daily_themes import write_themes
from sitebuild.index_page import write_index
from sitebuild.node import MODULES, ROOT, install_packages
from sitebuild.notices import write_notices
from sitebuild.paper_fonts import write_paper_fonts
from sitebuild.picture_words import write_picture_words
from sitebuild.pyscript_files import write_pyscript
from sitebuild.python_zips import write_zips
from sitebuild.recogniser import write_recogniser
from sitebuild.sandbox import write_sandbox
from sitebuild.translations import write_translations
from sitebuild.word_data import write_word_data
from wordsearch.cli.release import write_release

_FOLDERS_APART = ("css", "early", "editor", "sandbox")
_FILES_APART = ("language.js", "manifest.json", "sitecustomize.py", "sw.js")
_FONT_SHEETS = (
    "@fontsource/atkinson-hyperlegible-next/400.css",
    "@fontsource/atkinson-hyperlegible-next/700.css",
    "@fontsource/atkinson-hyperlegible-mono/400.css",
    "@fontsource/newsreader/600.css",
)


def build_site() -> None:
    install_packages()
    site = ROOT / "build" / "site"
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(
        ROOT / "static",
        site / "static",
        ignore=shutil.ignore_patterns(*_FOLDERS_APART, *_FILES_APART),
    )
    shutil.copyfile(ROOT / "static" / "manifest.json", site / "manifest.json")
    write_pyscript(site / "runtime" / "pyscript")
    write_recogniser(site)
    _write_pyodide(site / "runtime" / "pyodide")
    write_zips(site / "runtime")
    write_sandbox(site / "runtime" / "on-demand" / "sandbox")
    write_editor(site / "runtime" / "on-demand" / "editor.js")
    write_style_sheets(site / "static" / "css")
    _write_fonts(site / "runtime" / "fonts")
    write_paper_fonts(site)
    write_translations(site)
    write_word_data(site / "data")
    write_themes(site)
    write_picture_words(site)
    write_notices(site / "NOTICES.txt")
    _join_early_scripts(site / "static" / "early.js")
    write_index(site)
    write_release(site, (ROOT / "static" / "sw.js").read_text("utf-8"))
    # Only a finished site takes the old one's place.
    shutil.rmtree(ROOT / "wordsearch" / "site", ignore_errors=True)
    site.rename(ROOT / "wordsearch" / "site")


def _write_pyodide(folder: Path) -> None:
    """Many hosts give .mjs a type that browsers refuse to run, and we use none of the packages."""
    folder.mkdir()
    shutil.copy(MODULES / "pyodide" / "pyodide.asm.wasm", folder)
    for name in ("pyodide", "pyodide.asm"):
        script = (MODULES / "pyodide" / f"{name}.mjs").read_bytes()
        (folder / f"{name}.js").write_bytes(script.replace(b"pyodide.asm.mjs", b"pyodide.asm.js"))
    lock = json.loads((MODULES / "pyodide" / "pyodide-lock.json").read_bytes())
    (folder / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))


def _write_fonts(folder: Path) -> None:
    folder.mkdir()
    sheets = []
    for name in _FONT_SHEETS:
        sheet = re.sub(r", url\([^)]*\.woff\) format\('woff'\)", "", (MODULES / name).read_text())
        sheet = re.sub(r"/\* [\w-]*vietnamese[^}]*\}", "", sheet)
        for font in re.findall(r"url\(\./files/([^)]+)\)", sheet):
            shutil.copyfile((MODULES / name).parent / "files" / font, folder / font)
        sheets.append(sheet.replace("./files/", "./"))
    (folder / "fonts.css").write_text("\n".join(sheets))


def _join_early_scripts(target: Path) -> None:
    """As one file, they cost a slow connection fewer round trips before the board is painted."""
    parts = [*sorted((ROOT / "static" / "early").glob("*.js")), ROOT / "static" / "early.js"]
    target.write_bytes(b"\n".join(map(Path.read_bytes, parts)))
