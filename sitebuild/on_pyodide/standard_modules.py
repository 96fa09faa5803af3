"""`standard_modules.py SOURCE.zip TARGET.zip`: the part of the standard library that the site uses.

SOURCE holds `imports.json`, the standard modules that each archive names. TARGET gets the bytecode
of those and of all that they import, and `paths.json`, which says what each archive needs of that.
"""

import json
import sys
import zipfile
from contextlib import suppress
from importlib import import_module
from importlib.machinery import FrozenImporter

from sitebuild.import_graph import module_name
from sitebuild.on_pyodide.precompile import precompile
from sitebuild.on_pyodide.stand_ins import SPARED, STOOD_IN_FOR, stand_in, whole_name

# What a standard module imports only inside functions that we reach.
_LATE = {
    "importlib.resources": ("importlib.readers", "importlib.resources._adapters"),
    "importlib.readers": ("importlib.resources.readers",),
    "xml.dom.minidom": ("xml.dom.expatbuilder",),
}


def _loaded_by(imports: list[str]) -> set[str]:
    """Name the modules that are loaded after these imports, and then forget the new ones."""
    at_start = dict(sys.modules)
    for module in imports:
        with suppress(ImportError):  # a name within a module, or one for another platform
            # The stand-in escapes. For the whole, write `from html import unescape`.
            if module not in ("html", "html.escape"):
                import_module(module)
    for module, late in _LATE.items():
        if module in sys.modules:
            list(map(import_module, late))
    # Frozen modules are compiled into the interpreter. importlib gives two a second name.
    loaded = {
        name
        for name, module in list(sys.modules.items())
        if not FrozenImporter.find_spec(getattr(getattr(module, "__spec__", None), "name", name))
    }
    for name in sys.modules.keys() - at_start.keys():
        del sys.modules[name]
    return loaded


def _files_for(imports: list[str], library: zipfile.ZipFile) -> dict[str, bytes]:
    loaded, files = _loaded_by(imports), {}
    for path in library.namelist():
        module = module_name(path)
        if module in STOOD_IN_FOR:
            files[path] = stand_in(module)
            if module in loaded:
                files[whole_name(module).replace(".", "/") + ".py"] = library.read(path)
        elif module in loaded or (module.startswith("encodings.") and "encodings.*" in imports):
            files[path] = library.read(path)
    return files


def _forget_what_a_start_spares() -> None:
    """Leave loaded only what the site's own start loads, so that the rest counts if it is used."""
    spared = tuple(f"{name}." for name in [*SPARED, *STOOD_IN_FOR])
    for name in [name for name in sys.modules if f"{name}.".startswith(spared)]:
        del sys.modules[name]


_forget_what_a_start_spares()
with zipfile.ZipFile(sys.argv[1]) as given:
    imports_by_archive = json.loads(given.read("imports.json"))
with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
    needed = {name: _files_for(imports, library) for name, imports in imports_by_archive.items()}
sources = {path: source for files in needed.values() for path, source in files.items()}
paths = json.dumps({name: list(files) for name, files in needed.items()})
precompile(sources | {"paths.json": paths.encode()}, sys.argv[2])
