"""The standard library and our own code as bytecode: compiling them is most of a stock start-up."""

import hashlib
import importlib.util
import io
import shutil
import zipfile
from pathlib import Path

from sitebuild.node import MODULES, ROOT, run_script

_HERE = Path(__file__).parent
_CACHE = ROOT / "build" / "bytecode"
LIBRARIES = {"grapheme": "graphemeu", "segno": "segno", "chardet": "chardet"}
_ON_DEMAND = "chardet"  # large, and needed only once a file is opened


def write_zips(runtime: Path) -> None:
    with zipfile.ZipFile(MODULES / "pyodide" / "python_stdlib.zip") as archive:
        stdlib = {name: archive.read(name) for name in archive.namelist()}
    # Level 2 drops docstrings and asserts; our own code keeps both.
    _precompile(stdlib, runtime / "pyodide" / "python_stdlib.zip", optimize=2)
    app = _package_files(ROOT / "wordsearch")
    for library in LIBRARIES:
        spec = importlib.util.find_spec(library)
        assert spec and spec.origin, f"{library} is not installed"
        files = _package_files(Path(spec.origin).parent)
        if library == _ON_DEMAND:
            _precompile(files, runtime / f"{library}.zip", optimize=2)
        else:
            app |= files
    _precompile(app, runtime / "app.zip", optimize=0)


def _package_files(package: Path) -> dict[str, bytes]:
    return {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for path in sorted(package.rglob("*"))
        if path.suffix in (".py", ".json", ".bin")
        and path.relative_to(package).parts[0] not in ("cli", "site", "__main__.py")
    }


def _precompile(files: dict[str, bytes], target: Path, optimize: int) -> None:
    sources = io.BytesIO()
    with zipfile.ZipFile(sources, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    recipe = (_HERE / "precompile.py").read_bytes() + (ROOT / "package-lock.json").read_bytes()
    digest = hashlib.sha256(sources.getvalue() + recipe).hexdigest()[:16]
    cached = _CACHE / f"{target.stem}-{digest}.zip"
    if not cached.exists():
        _CACHE.mkdir(parents=True, exist_ok=True)
        for stale in _CACHE.glob(f"{target.stem}-*"):
            stale.unlink()
        source, compiled = _CACHE / "source.zip", _CACHE / "compiled.zip"
        source.write_bytes(sources.getvalue())
        paths = [path.relative_to(ROOT).as_posix() for path in (source, compiled)]
        script = _HERE / "precompile.py"
        run_script(_HERE / "run_in_pyodide.mjs", MODULES / "pyodide", script, *paths, optimize)
        compiled.replace(cached)
    shutil.copyfile(cached, target)
