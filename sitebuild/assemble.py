"""Put the site together from the checkout and the pinned third-party packages."""

import json
import re
import shutil
from pathlib import Path

from sitebuild.daily_themes import write_themes
from sitebuild.editor import write_editor
from sitebuild.index_page import write_index
from sitebuild.node import MODULES, ROOT, install_packages
from sitebuild.notices import write_notices
from sitebuild.paper_fonts import write_paper_fonts
from sitebuild.picture_words import write_picture_words
from sitebuild.python_zips import write_zips
from sitebuild.recogniser import write_recogniser
from sitebuild.sandbox import write_sandbox
from sitebuild.translations import write_translations
from sitebuild.word_data import write_word_data
from wordsearch.cli.release import write_release

# PyScript imports its plugins for MicroPython too, where no setting of ours can turn them off.
_CHUNKS = ("core", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
_RUNTIME = {
    "pyodide": ["pyodide/pyodide.asm.wasm"],
    "pyscript": [
        "@pyscript/core/dist/core.js",
        *(f"@pyscript/core/dist/{n}-*.js" for n in _CHUNKS),
    ],
}
_PLACED_APART = ("early", "editor", "sandbox", "language.js", "sw.js", "manifest.json")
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
        ignore=shutil.ignore_patterns(*_PLACED_APART),
    )
    shutil.copyfile(ROOT / "static" / "manifest.json", site / "manifest.json")
    for name, patterns in _RUNTIME.items():
        (site / "runtime" / name).mkdir(parents=True)
        for pattern in patterns:
            for file in MODULES.glob(pattern):
                shutil.copyfile(file, site / "runtime" / name / file.name)
    write_recogniser(site)
    _write_loader(site / "runtime" / "pyodide")
    write_zips(site / "runtime")
    write_sandbox(site / "runtime" / "on-demand" / "sandbox")
    write_editor(site / "runtime" / "on-demand" / "editor.js")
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


def _write_loader(folder: Path) -> None:
    """Many hosts give .mjs a type that browsers refuse to run, and we use none of the packages."""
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
