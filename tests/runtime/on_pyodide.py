"""Runs the library's tests on Pyodide with the shipped standard library and our shipped bytecode.

pytest needs modules that are not shipped, so it borrows them from the full library. Our code
must never be the one that asks for such a module.
"""

import builtins
import dataclasses
import importlib.machinery
import sys
from pathlib import Path

work, site_packages, *tests = sys.argv[1:]
FULL = "/host/node_modules/pyodide/python_stdlib.zip"
SHIPPED = next(path for path in sys.path if path.endswith(".zip"))
OURS = ("wordsearch", "grapheme", "segno", "chardet", "pypdf", "mammoth", "cobble", "openpyxl")
OURS += ("fpdf", "fontTools", "uharfbuzz")
ON_DEMAND = [str(path) for path in sorted(Path(f"/host/{work}/on-demand").glob("*.zip"))]
sys.path.insert(0, f"/host/{work}/app.zip")


def import_all_of_ours(archive):
    for name in Path(f"{archive}.txt").read_text().splitlines():
        is_ours = name.startswith(("wordsearch/", "segno/")) and name.endswith((".py", ".pyc"))
        if is_ours and not name.startswith("wordsearch/web/"):
            __import__(name.partition(".")[0].removesuffix("/__init__").replace("/", "."))


compiled_ahead, texts = __import__("dataclass_methods").code_by_text, []
look_up = dataclasses.exec
dataclasses.exec = lambda text, *scopes: texts.append(text) or look_up(text, *scopes)
# Before anything is borrowed, every module outside the browser layer must import.
import_all_of_ours(sys.path[0])
assert texts and set(texts) == set(compiled_ahead)
for archive in ON_DEMAND:
    unpacked = archive.removesuffix(".zip")
    sys.modules["wordsearch.core.archives"].add_archive(
        unpacked if Path(unpacked).is_dir() else archive
    )
for archive in ON_DEMAND:
    import_all_of_ours(archive)
__import__("chardet").detect(b"caf\xe9")

borrowed, missing = set(), set()


class Lender:
    @staticmethod
    def find_spec(name, path=None, target=None):
        folder = "/".join([FULL, *name.split(".")[:-1]])
        spec = importlib.machinery.PathFinder.find_spec(name, [folder])
        if spec:
            borrowed.add(name)
        return spec


def is_shipped_but_not_ours(module):
    is_shipped = str(module.get("__file__")).startswith((SHIPPED, *ON_DEMAND))
    return is_shipped and not module["__name__"].startswith(OURS)


def checked_import(
    name, globals=None, locals=None, fromlist=(), level=0, plain=builtins.__import__
):
    module = plain(name, globals, locals, fromlist, level)
    if wanted := borrowed & {module.__name__, name, *(f"{name}.{part}" for part in fromlist or ())}:
        frame = sys._getframe(1)
        while frame and is_shipped_but_not_ours(frame.f_globals):
            frame = frame.f_back
        if frame and frame.f_globals.get("__name__", "").startswith(OURS):
            missing.update(wanted)
    return module


sys.meta_path.append(Lender)
sys.path += [f"/host/{site_packages}", "/host"]
builtins.__import__ = checked_import
options = [
    "-q",
    "-p",
    "no:cacheprovider",
    "-p",
    "no:faulthandler",
    "--capture=sys",
    "--assert=plain",
]
code = __import__("pytest").main([*options, "--disable-plugin-autoload", *tests])
assert sys.modules["wordsearch"].__file__.endswith("app.zip/wordsearch/__init__.pyc")
assert not missing, f"Add these to a _LATE in sitebuild/on_pyodide: {missing}"
assert code == 0
