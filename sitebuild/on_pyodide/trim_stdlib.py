"""`trim_stdlib.py IMPORTS.zip TARGET.zip`: the modules listed, and all that they import."""

import sys
import zipfile
from contextlib import suppress
from importlib import import_module

from sitebuild.on_pyodide.precompile import precompile

# What the standard library imports only inside functions that we reach.
_LATE = (
    "_py_warnings",
    "annotationlib",
    "copy",
    "heapq",
    "importlib.readers",
    "importlib.resources.readers",
    "linecache",
    "pyodide.webloop",
    "tokenize",
    "traceback",
    "warnings",
)
_CODECS = (
    "ascii",
    "cp437",
    "cp850",
    "cp874",
    "cp932",
    "cp949",
    "koi8_r",
    "latin_1",
    "mac_roman",
    "unicode_escape",
    "raw_unicode_escape",
)

with zipfile.ZipFile(sys.argv[1]) as given:
    for module in (*given.read("imports").decode().split(), *_LATE):
        with suppress(ImportError):  # a name within a module, or one for another platform
            import_module(module)

with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stdlib:
    loaded = {name.replace(".", "/") for name in sys.modules}
    codecs = tuple(f"encodings/{name}" for name in (*_CODECS, "cp125", "utf_"))
    needed = [
        name
        for name in stdlib.namelist()
        if name.removesuffix(".py").removesuffix("/__init__") in loaded or name.startswith(codecs)
    ]
    precompile(stdlib, needed, sys.argv[2])
