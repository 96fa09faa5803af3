"""Bytecode from Pyodide, packed for the site. Both steps are slow, so each keeps its results."""

import io
import json
import shutil
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path

import zopfli.zlib

from sitebuild.cache import made_once
from sitebuild.node import ROOT, run_script

Files = dict[str, bytes]  # by their paths in a zip

_HERE = Path(__file__).parent


def compiled(name: str, files: Files) -> Files:
    """Put bytecode in the place of each module's source."""
    return _on_pyodide("precompile.py", name, files)


def dataclass_methods(bytecode: Files) -> Files:
    """Give a module whose import spares these the compiling of their dataclasses."""
    return _on_pyodide("dataclass_methods.py", "dataclasses", bytecode)


def bytecode_of(paths: Iterable[str], all_compiled: Files) -> Files:
    """Pick the files that have come from the sources with these paths."""
    compiled_paths = (path if path in all_compiled else f"{path}c" for path in paths)
    return {path: all_compiled[path] for path in compiled_paths}


def standard_modules(imports: dict[str, set[str]]) -> dict[str, Files]:
    """Give the bytecode of each set of standard modules, with that of all that they import."""
    listing = {"imports.json": json.dumps(imports, default=sorted).encode()}
    files = _on_pyodide("standard_modules.py", "standard", listing)
    paths_by_name = json.loads(files["paths.json"])
    return {name: bytecode_of(paths, files) for name, paths in paths_by_name.items()}


def write_archive(target: Path, files: Files, quickly: bool = False) -> None:
    """Write `target`.zip.z. Compressed whole, a zip is a tenth smaller, and browsers inflate it."""
    data = _zip_of(files)

    def compress(folder: Path) -> None:
        packed = zlib.compress(data, 9) if quickly else zopfli.zlib.compress(data, numiterations=2)
        (folder / "packed").write_bytes(packed)

    kept = made_once(f"archives/{target.name}", [data, bytes(quickly)], compress)
    shutil.copyfile(kept / "packed", target.with_suffix(".zip.z"))


def _on_pyodide(script: str, name: str, files: Files) -> Files:
    """Have a script turn one zip into another."""
    given, runner = _zip_of(files), _HERE / "run_in_pyodide.mjs"

    def run(folder: Path) -> None:
        (folder / "source.zip").write_bytes(given)
        paths = (_HERE / "on_pyodide" / script, folder / "source.zip", folder / "result.zip")
        run_script(runner, *(path.relative_to(ROOT).as_posix() for path in paths))

    tools = [ROOT / "package-lock.json", runner, _HERE / "import_graph.py"]
    tools += sorted((_HERE / "on_pyodide").glob("*.py"))
    kept = made_once(f"bytecode/{name}", [given, *map(Path.read_bytes, tools)], run)
    with zipfile.ZipFile(kept / "result.zip") as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def _zip_of(files: Files) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path in sorted(files):
            # A ZipInfo has a fixed date, so the same files give the same bytes.
            archive.writestr(zipfile.ZipInfo(path), files[path])
    return data.getvalue()
