"""`trim_stdlib.py IMPORTS.zip TARGET.zip`: the modules listed, and all that they import."""

import sys
import zipfile
from contextlib import suppress
from importlib import import_module
from importlib.machinery import FrozenImporter

from sitebuild.on_pyodide.precompile import precompile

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

with zipfile.ZipFile(sys.argv[1]) as given:
    for module in (*given.read("imports").decode().split(), *_LATE):
        with suppress(ImportError):  # a name within a module, or one for another platform
            import_module(module)

with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stdlib:
    # Frozen modules are compiled into the interpreter, which never looks for them in the zip.
    loaded = {name.replace(".", "/") for name in sys.modules if not FrozenImporter.find_spec(name)}
    # Every codec stays, since a file may name any.
    needed = [
        name
        for name in stdlib.namelist()
        if name.removesuffix(".py").removesuffix("/__init__") in loaded
        or name.startswith("encodings/")
    ]
    precompile(stdlib, needed, sys.argv[2])
