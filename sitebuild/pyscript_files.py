"""PyScript's scripts, with its Python package taken out of them to be compiled ahead."""

import re
from pathlib import Path

from sitebuild.bytecode import Files
from sitebuild.import_graph import ImportGraph, module_name
from sitebuild.node import MODULES

_PACKAGE = MODULES / "@pyscript" / "core"
# PyScript imports its plugins for MicroPython too, where no setting of ours can turn them off.
_PLUGINS = ("deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
_STRING = r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`)"""
# The files that it writes out and then imports as it starts: {pyscript:{"__init__.py":"…",…}}
_SOURCES = re.compile(rf"\{{pyscript:\{{(?:{_STRING}:{_STRING},?)+\}}\}}")
_NOTICE = "/* Changed for wordsearch: the package `pyscript` is in python_stdlib.zip instead. */\n"


def write_pyscript(folder: Path) -> None:
    folder.mkdir(parents=True)
    scripts = _PACKAGE / "dist"
    for pattern in ("core.js", *(f"{plugin}-*.js" for plugin in _PLUGINS)):
        [script] = scripts.glob(pattern)
        (folder / script.name).write_bytes(script.read_bytes())
    [core] = scripts.glob("core-*.js")
    text, count = _SOURCES.subn("{}", core.read_text("utf-8"))
    assert count == 1, "This release of PyScript holds its Python in another way."
    (folder / core.name).write_bytes((_NOTICE + text).encode())


def pyscript_package() -> Files:
    """Give the sources of what `import pyscript` loads."""
    paths = (_PACKAGE / "src" / "stdlib" / "pyscript").glob("*.py")
    files = {f"pyscript/{path.name}": path.read_bytes() for path in paths}
    used = ImportGraph(files).reach(["pyscript"], avoiding=["pyscript.web"])  # only `@when` asks
    return {path: source for path, source in files.items() if module_name(path) in used}
