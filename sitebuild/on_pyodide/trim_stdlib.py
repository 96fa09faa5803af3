"""`trim_stdlib.py IMPORTS.zip TARGET.zip`: the modules listed, and all that they import."""

import ast
import sys
import zipfile

from sitebuild.on_pyodide.precompile import precompile
from sitebuild.on_pyodide.stdlib import needed_files

# What the standard library imports only inside functions that we reach.
_LATE = (
    "_py_warnings",
    "annotationlib",
    "copy",
    "heapq",
    "importlib.readers",
    "importlib.resources._adapters",
    "importlib.resources.readers",
    "linecache",
    "pyodide.webloop",
    "tokenize",
    "traceback",
    "warnings",
)
_UNESCAPE = b"""
def unescape(s):
    from html._whole import unescape
    return unescape(s)
"""


def _only_function(source: bytes, name: str) -> bytes:
    """Cut a module down to one function, which must use nothing else in it."""
    [function] = (node for node in ast.parse(source).body if getattr(node, "name", "") == name)
    return ast.unparse(function).encode()


with zipfile.ZipFile(sys.argv[1]) as given:
    files = needed_files([*given.read("imports").decode().split(), *_LATE])
# We and PyScript only escape. `html.unescape` would load a table of 2,231 entities on every visit,
# so it comes with the readers of documents, as html._whole.
files["html/__init__.py"] = _only_function(files["html/__init__.py"], "escape") + _UNESCAPE
del files["html/entities.py"]
precompile(files, sys.argv[2])
