"""The standard library and our own code as bytecode: compiling them is most of a stock start-up."""

import ast
import hashlib
import importlib.util
import io
import shutil
import sys
import zipfile
import zlib
from pathlib import Path

import zopfli.zlib

from sitebuild.chardet_models import trimmed_models
from sitebuild.node import MODULES, ROOT, run_script

_HERE = Path(__file__).parent
_CACHE = ROOT / "build" / "bytecode"
# Each is an archive that the page fetches when a file first needs it, with the packages in it.
_ON_DEMAND = {
    "chardet": ["chardet"],
    "pypdf": ["pypdf"],
    "mammoth": ["mammoth", "cobble"],
    "openpyxl": ["openpyxl", "et_xmlfile"],
}
DISTRIBUTIONS = ["graphemeu", "segno", *(name for names in _ON_DEMAND.values() for name in names)]
# The parts of packages that are commands, or are never imported.
_UNUSED = {
    "wordsearch": ("cli", "site", "__main__"),
    "segno": ("cli", "helpers", "writers", "utils"),
    "chardet": ("cli", "__main__"),
    "mammoth": ("cli",),
}
# The rest of wordsearch.documents is fetched when a file is first opened.
_DOCUMENTS_IN_APP = ("__init__", "archives", "document", "excerpt", "pdf_refusals")

Files = dict[str, bytes]


def write_zips(runtime: Path) -> None:
    app = _package_files("wordsearch") | _package_files("segno")
    # Only its encoder is used; its writers would bring in 200 KB of XML and HTTP modules.
    app["segno/__init__.py"] = b""
    documents = {name: app.pop(name) for name in list(app) if _is_on_demand(name)}
    grapheme = _package_files("grapheme")  # apart, since it must be unpacked
    pyscript = (MODULES / "@pyscript/core/src/stdlib/pyscript").glob("*.py")
    at_start = app | grapheme | {f"pyscript/{path.name}": path.read_bytes() for path in pyscript}
    stdlib = runtime / "pyodide" / "python_stdlib.zip"
    shipped = _on_pyodide("trim_stdlib.py", {"imports": _import_list(at_start)}, stdlib)
    _on_pyodide("precompile.py", grapheme, runtime / "grapheme.zip")
    _on_pyodide("precompile.py", app, runtime / "app.zip")

    folder = runtime / "on-demand"
    folder.mkdir()
    ours_for_pdfs = {name: documents.pop(name) for name in list(documents) if "/pdf" in name}
    additions = {"chardet": trimmed_models(), "pypdf": ours_for_pdfs}
    shipped += _pack_on_demand(documents, shipped, folder / "documents.zip")
    for archive, packages in _ON_DEMAND.items():
        files: Files = {}
        for package in packages:
            files |= _package_files(package)
        _pack_on_demand(files | additions.get(archive, {}), shipped, folder / f"{archive}.zip")


def _is_on_demand(name: str) -> bool:
    return name.startswith("wordsearch/documents/") and Path(name).stem not in _DOCUMENTS_IN_APP


def _pack_on_demand(files: Files, shipped: list[str], target: Path) -> list[str]:
    standard = [name for name in shipped if not name.startswith("wordsearch/")]
    lists = {"imports": _import_list(files), "shipped": "\n".join(standard).encode()}
    return _on_pyodide("pack_on_demand.py", files | lists, target)


def _package_files(name: str) -> Files:
    spec = importlib.util.find_spec(name)
    assert spec and spec.origin, f"{name} is not installed"
    package = Path(spec.origin).parent
    return {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for path in sorted(package.rglob("*"))
        if path.suffix in (".py", ".json", ".bin")
        and path.relative_to(package).parts[0].removesuffix(".py") not in _UNUSED.get(name, ())
    }


def _import_list(files: Files) -> bytes:
    sources = (source for name, source in files.items() if name.endswith(".py"))
    return "\n".join(sorted({name for source in sources for name in _imports(source)})).encode()


def _imports(source: bytes) -> list[str]:
    """List every standard module that the source may import, at any depth."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    return [name for name in names if name.partition(".")[0] in sys.stdlib_module_names]


def _on_pyodide(script: str, files: Files, target: Path) -> list[str]:
    """Have a script turn one zip into another, unless it has before, and list what that holds."""
    given = io.BytesIO()
    with zipfile.ZipFile(given, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    tools = [
        ROOT / "package-lock.json",
        _HERE / "run_in_pyodide.mjs",
        *sorted((_HERE / "on_pyodide").glob("*.py")),
    ]
    digest = hashlib.sha256(b"".join([given.getvalue(), *map(Path.read_bytes, tools)]))
    cached = _CACHE / f"{target.stem}-{digest.hexdigest()[:16]}.z"
    if not cached.exists():
        _CACHE.mkdir(parents=True, exist_ok=True)
        for stale in _CACHE.glob(f"{target.stem}-*"):
            stale.unlink()
        source, result = _CACHE / "source.zip", _CACHE / "result.zip"
        source.write_bytes(given.getvalue())
        paths = [_HERE / "on_pyodide" / script, source, result]
        run_script(
            _HERE / "run_in_pyodide.mjs", *(path.relative_to(ROOT).as_posix() for path in paths)
        )
        # Compressed whole, a zip is a tenth smaller, and the browser inflates it for Python.
        cached.write_bytes(zopfli.zlib.compress(result.read_bytes(), numiterations=2))
    shutil.copyfile(cached, target.with_suffix(".zip.z"))
    return zipfile.ZipFile(io.BytesIO(zlib.decompress(cached.read_bytes()))).namelist()
