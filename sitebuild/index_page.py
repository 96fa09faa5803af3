"""index.html, which is in English, and the body that takes its place in each other language."""

import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from babel import Locale

from sitebuild.browsers import OLDEST_BROWSERS
from sitebuild.early_constants import early_constants
from sitebuild.node import ROOT
from sitebuild.sandbox import frame_script_hash, script_hash
from sitebuild.templates import PAGES, front_door, page_templates, with_frame
from sitebuild.translations import translated_languages
from wordsearch.core.archives import APP, archive_path, with_companions
from wordsearch.core.sentences import ENGLISH, use_language
from wordsearch.core.translations import add_compiled, translations_path

_PAGES_MARKER = "<!-- The build puts the template of each other page here. -->"
_DOOR_MARKER = "<!-- The build puts the front door here. -->"
_SCRIPT_MARKER = "<!-- The build puts static/language.js here. -->"
# Asked for one after another, these would cost a round trip each, so boot.js asks for all at once.
_FETCHED = (
    "runtime/pyodide/pyodide.asm.wasm",
    "runtime/pyodide/python_stdlib.zip.z",
    archive_path(APP),
    "runtime/pyodide/pyodide-lock.json",
    "static/pyscript.json",
    "static/main.py",
)


def write_index(site: Path) -> None:
    translated = translated_languages()
    # As in a browser, each language has a Python of its own, so that no view is remembered.
    with ProcessPoolExecutor(max_workers=2, max_tasks_per_child=1) as pool:
        index, *others = pool.map(partial(_document_in, site), [ENGLISH, *translated])
    for language, document in zip(translated, others, strict=True):
        body = document.partition("<body>")[2].rpartition("</body>")[0]
        (site / "languages" / language / "body.html").write_bytes(body.encode())
    script = _language_script([ENGLISH, *translated])
    index = index.replace(_SCRIPT_MARKER, f"<script>{script}</script>")
    index = index.replace("sha256-OfTheLanguageScript", script_hash(script))
    index = index.replace("sha256-OfTheSandboxFrameScript", frame_script_hash())
    (site / "index.html").write_bytes(index.encode())


def _language_script(languages: list[str]) -> str:
    directions = json.dumps({code: Locale.parse(code).text_direction for code in languages})
    script = (ROOT / "static" / "language.js").read_text("utf-8")
    return script.replace("DIRECTIONS = {}", f"DIRECTIONS = {directions}")


def _document_in(site: Path, language: str) -> str:
    fetched = list(_FETCHED)
    if language != ENGLISH:
        fetched.append(translations_path(language))
        add_compiled(language, (site / translations_path(language)).read_bytes())
        use_language(language)
    data = {"runtime": _runtime_facts(site, fetched), "constants": early_constants()}
    parts = page_templates() + [_data_script(name, value) for name, value in data.items()]
    offered = [ENGLISH, *translated_languages()]
    document = with_frame((ROOT / "index.html").read_text("utf-8"), offered)
    return document.replace(_DOOR_MARKER, front_door()).replace(_PAGES_MARKER, "\n".join(parts))


def _runtime_facts(site: Path, fetched: list[str]) -> dict[str, object]:
    modules = sorted(site.glob("runtime/py*/*.js"))
    return {
        "sizes": _sizes(site, fetched),
        "sizesByPage": {page: _sizes(site, _archives_of(page)) for page in PAGES},
        "modules": [path.relative_to(site).as_posix() for path in modules],
        "browsers": ", ".join(f"{name} {version}" for name, version in OLDEST_BROWSERS.items()),
    }


def _archives_of(page: str) -> list[str]:
    return list(map(archive_path, with_companions(page)))


def _sizes(site: Path, paths: list[str]) -> dict[str, int]:
    return {path: (site / path).stat().st_size for path in paths}


def _data_script(name: str, value: object) -> str:
    text = json.dumps(value, ensure_ascii=False).replace("<", r"\u003c")  # which could end it
    return f'<script id="{name}" type="application/json">{text}</script>'
