"""The files of the standard library that some imports need."""

import sys
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from importlib.machinery import FrozenImporter


def needed_files(modules: Iterable[str]) -> dict[str, bytes]:
    """Import the modules, and return the source of all that has been loaded, by its path."""
    for module in modules:
        with suppress(ImportError):  # a name within a module, or one for another platform
            import_module(module)
    loaded = _loaded_from_zip()
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stdlib:
        # Every codec stays, since a file may name any.
        return {
            name: stdlib.read(name)
            for name in stdlib.namelist()
            if name.removesuffix(".py").removesuffix("/__init__") in loaded
            or name.startswith("encodings/")
        }


def _loaded_from_zip() -> set[str]:
    """Return the path, without its ending, of each module that has been read from the zip."""
    paths = set()
    for name, module in list(sys.modules.items()):
        # Frozen modules are compiled into the interpreter. importlib gives two a second name.
        own_name = getattr(getattr(module, "__spec__", None), "name", name)
        if not FrozenImporter.find_spec(own_name):
            paths.add(name.replace(".", "/"))
    return paths
