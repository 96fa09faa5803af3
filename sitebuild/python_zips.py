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
from sitebuild.pdf_libraries import fpdf_licence, uharfbuzz_files, used_by_fpdf
from sitebuild.sheet_labels import sheet_labels
from wordsearch.reader.sheet_labels import SHEET_LABELS

_HERE = Path(__file__).parent
_CACHE = ROOT / "build" / "bytecode"
# Each is an archive that the page fetches when a file first needs it, with the packages in it.
_ON_DEMAND = {
    "chardet": ["chardet"],
    "pypdf": ["pypdf"],
    "mammoth": ["mammoth", "cobble"],
    "openpyxl": ["openpyxl", "et_xmlfile"],
}
DISTRIBUTIONS = ["graphemeu", "segno", "fonttools", "fpdf2", "uharfbuzz"]
DISTRIBUTIONS += [name for names in _ON_DEMAND.values() for name in names]
# The parts of packages that are commands, or are never imported.
_UNUSED = {
    "wordsearch": ("cli", "library", "site", "__main__"),
    "segno": ("cli", "helpers", "writers", "utils"),
    "chardet": ("cli", "__main__"),
    "mammoth": ("cli",),
}
# The rest of each of these packages is an archive of the same name, fetched once Python is up.
_IN_APP = {
    "documents": ("__init__", "archives", "document", "excerpt", "pdf_refusals"),
    "paper": ("__init__", "drawing", "page_setup", "refusals"),
}
_THEMES_FOLDER = "wordsearch/data/themes/"  # the site has them as a file of their own
_WORKER_FOLDER = "wordsearch/student/worker/"  # only the sandbox imports it
# The standard modules that a student's code may import, beside those that our own code needs.
_STUDENTS_IMPORTS = b"""
import __future__, abc, array, bisect, collections, collections.abc, contextlib, copy, dataclasses
import enum, functools, heapq, io, itertools, json, math, operator, pprint, queue, random, re
import string, sys, textwrap, time, types, typing
"""
# Zopfli is slow on these large archives, which most visits never fetch.
_QUICKLY_PACKED = ("fonttools", "fpdf2", "uharfbuzz")

Files = dict[str, bytes]


def write_zips(runtime: Path) -> None:
    app = _package_files("wordsearch") | _package_files("segno")
    # Only its encoder is used; its writers would bring in 200 KB of XML and HTTP modules.
    app["segno/__init__.py"] = b""
    app = {name: data for name, data in app.items() if not name.startswith(_THEMES_FOLDER)}
    # The reader finds this at one path, whether the package is a folder or a zip.
    labels = app[f"wordsearch/site/{SHEET_LABELS}"] = sheet_labels()
    (runtime.parent / SHEET_LABELS).write_bytes(labels)
    documents, paper = _take_out(app, "documents"), _take_out(app, "paper")
    worker = {name: app.pop(name) for name in list(app) if name.startswith(_WORKER_FOLDER)}
    grapheme = _package_files("grapheme")  # apart, since it must be unpacked
    pyscript = (MODULES / "@pyscript/core/src/stdlib/pyscript").glob("*.py")
    at_start = app | grapheme | {f"pyscript/{path.name}": path.read_bytes() for path in pyscript}
    stdlib = runtime / "pyodide" / "python_stdlib.zip"
    shipped = _on_pyodide("trim_stdlib.py", {"imports": _import_list(at_start)}, stdlib)
    _on_pyodide("precompile.py", grapheme, runtime / "grapheme.zip")
    _on_pyodide("precompile.py", app, runtime / "app.zip")

    folder = runtime / "on-demand"
    folder.mkdir(exist_ok=True)
    _write_paper_archives(paper, shipped, folder)
    solution = {"solution.py": _STUDENTS_IMPORTS}
    _pack_on_demand(worker, shipped, folder / "sandbox.zip", also_for=solution)
    additions = {"chardet": trimmed_models(), "pypdf": _take_out_pdf_modules(documents)}
    shipped += _pack_on_demand(documents, shipped, folder / "documents.zip")
    for archive, packages in _ON_DEMAND.items():
        files: Files = {}
        for package in packages:
            files |= _package_files(package)
        _pack_on_demand(files | additions.get(archive, {}), shipped, folder / f"{archive}.zip")


def _take_out(app: Files, package: str) -> Files:
    """Remove from the app, and return, the modules of a package that start-up does not need."""
    folder = f"wordsearch/{package}/"
    staying = {f"{folder}{module}.py" for module in _IN_APP[package]}
    leaving = [name for name in app if name.startswith(folder) and name not in staying]
    return {name: app.pop(name) for name in leaving}


def _take_out_pdf_modules(ours: Files) -> Files:
    """Remove, and return, our modules that come with a library for PDFs."""
    return {name: ours.pop(name) for name in list(ours) if "/pdf" in name}


def _write_paper_archives(paper: Files, shipped: list[str], folder: Path) -> None:
    ours_for_pdfs = _take_out_pdf_modules(paper)
    # Paper only escapes HTML, so it can do without the rest of that package.
    has_html = [*shipped, "html/entities.py", "html/_whole.py"]
    _pack_on_demand(paper, has_html, folder / "paper.zip")
    _on_pyodide("precompile.py", uharfbuzz_files(), folder / "uharfbuzz.zip")
    # fpdf2 is under the LGPL, so it stands alone, where it can be replaced.
    fpdf = _package_files("fpdf")
    _on_pyodide("precompile.py", fpdf | fpdf_licence(), folder / "fpdf2.zip")
    font_tools = used_by_fpdf(_package_files("fontTools"))
    _pack_on_demand(font_tools | ours_for_pdfs, shipped, folder / "fonttools.zip", also_for=fpdf)


def _pack_on_demand(
    files: Files, shipped: list[str], target: Path, also_for: Files | None = None
) -> list[str]:
    """Pack files with the standard modules that they, and those `also_for`, need."""
    standard = [name for name in shipped if not name.startswith("wordsearch/")]
    imports = _import_list(files | (also_for or {}))
    lists = {"imports": imports, "shipped": "\n".join(standard).encode()}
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
    standard = sys.stdlib_module_names - {"doctest"}  # only modules' tests of themselves use it
    return [name for name in names if name.partition(".")[0] in standard]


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
        if target.stem in _QUICKLY_PACKED:
            cached.write_bytes(zlib.compress(result.read_bytes(), level=9))
        else:
            cached.write_bytes(zopfli.zlib.compress(result.read_bytes(), numiterations=2))
    shutil.copyfile(cached, target.with_suffix(".zip.z"))
    return zipfile.ZipFile(io.BytesIO(zlib.decompress(cached.read_bytes()))).namelist()
