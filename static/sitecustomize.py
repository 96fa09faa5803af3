"""Shortens start-up. The build puts this in the standard library, where Python runs it first.

It replaces two private functions of zipimport, so look at them when Pyodide gets a new Python.
"""

import gc
import zipimport

_usual_threshold = gc.get_threshold()
_read_from_disk, _load_code = zipimport._get_data, zipimport._get_module_code
_zips: dict[str, bytes] = {}  # by path
_last_loaded: dict[str, tuple] = {}  # by module


def _read_from_memory(path: str, entry: tuple) -> bytes:
    """Give a file of a zip without opening the zip again, which here is a slow trip through JS."""
    _, is_compressed, size, _, header, *_ = entry
    if is_compressed:
        return _read_from_disk(path, entry)
    if path not in _zips:
        with open(path, "rb") as file:
            _zips[path] = file.read()
    data = _zips[path]
    # A file follows a header of 30 bytes, and then two fields whose lengths end that header.
    lengths = (int.from_bytes(data[at : at + 2], "little") for at in (header + 26, header + 28))
    start = header + 30 + sum(lengths)
    return data[start : start + size]


def _load_code_once(importer: zipimport.zipimporter, module: str) -> tuple:
    """zipimport loads each module twice running: to learn its file's name, and to run it."""
    if module in _last_loaded:
        return _last_loaded.pop(module)
    _last_loaded[module] = _load_code(importer, module)
    return _last_loaded[module]


def end_start_up() -> None:
    zipimport._get_data, zipimport._get_module_code = _read_from_disk, _load_code
    _zips.clear()
    gc.freeze()  # what has been imported stays for good, and need never be searched
    gc.set_threshold(*_usual_threshold)


zipimport._get_data, zipimport._get_module_code = _read_from_memory, _load_code_once
gc.set_threshold(1_000_000)  # imports make many objects, and hardly any garbage
