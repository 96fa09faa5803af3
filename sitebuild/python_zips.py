"""The site's Python, as archives of bytecode: compiling it is most of a stock start-up."""

import importlib.util
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from sitebuild.bytecode import (
    Files,
    bytecode_of,
    compiled,
    dataclass_methods,
    standard_modules,
    write_archive,
)
from sitebuild.chardet_models import trimmed_models
from sitebuild.import_graph import module_name, standard_imports
from sitebuild.node import ROOT
from sitebuild.pdf_libraries import fpdf_licence, uharfbuzz_files, used_by_fpdf
from sitebuild.pyscript_files import pyscript_package
from sitebuild.sheet_labels import sheet_labels
from sitebuild.site_modules import modules_by_archive
from sitebuild.templates import PAGES
from wordsearch.core.archives import APP, SHARED
from wordsearch.reader.sheet_labels import SHEET_LABELS

DISTRIBUTIONS = ["graphemeu", "segno", "fonttools", "fpdf2", "uharfbuzz", "chardet", "pypdf"]
DISTRIBUTIONS += ["mammoth", "cobble", "openpyxl", "et_xmlfile"]

_STANDARD_LIBRARY = "python_stdlib"
_CUSTOMIZE = "sitecustomize.py"
# The parts of packages that are commands, or are never imported.
_UNUSED = {
    "wordsearch": ("cli", "library", "site", "__main__"),
    "segno": ("cli", "helpers", "writers", "utils"),
    "chardet": ("cli", "__main__"),
    "mammoth": ("cli",),
}
_THEMES_FOLDER = "wordsearch/data/themes/"  # the site has them as a file of their own
_AT_START = (_STANDARD_LIBRARY, APP)  # for which Zopfli's 4% is worth its time

_UNICODE = ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
_USUAL_CODECS = {f"encodings.utf_{form}" for form in _UNICODE} | {
    f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "shift_jis", "unicode_escape")
}
_EVERY_CODEC = {"encodings.*"}  # a file or a font may name any
_FOR_STUDENTS = {
    *("__future__", "abc", "array", "bisect", "collections", "collections.abc", "contextlib"),
    *("copy", "dataclasses", "enum", "functools", "heapq", "io", "itertools", "json", "math"),
    *("operator", "pprint", "queue", "random", "re", "string", "sys", "textwrap", "time"),
    *("types", "typing"),
}


@dataclass
class _Archive:
    sources: Files
    # The standard modules that it brings, unless one of the archives in `after` has them.
    imports: set[str] = field(default_factory=set)
    after: tuple[str, ...] = (_STANDARD_LIBRARY, SHARED)


def write_zips(runtime: Path) -> None:
    labels = sheet_labels()
    (runtime.parent / SHEET_LABELS).write_bytes(labels)
    places = {_STANDARD_LIBRARY: runtime / "pyodide", APP: runtime}
    (runtime / "on-demand").mkdir(exist_ok=True)

    def write(name: str, files: Files) -> None:
        if name == APP:
            files = files | dataclass_methods(files)
        folder = places.get(name, runtime / "on-demand")
        write_archive(folder / name, files, quickly=name not in _AT_START)

    with ThreadPoolExecutor(max_workers=2) as pool:
        contents = _contents(_archives(_our_archives(labels)), pool)
        list(pool.map(write, contents, contents.values()))


def _contents(archives: dict[str, _Archive], pool: Executor) -> dict[str, Files]:
    """Give the bytecode of each archive. Ours is compiled apart, since it changes more often."""
    sources = {path: data for each in archives.values() for path, data in each.sources.items()}
    ours = {path: data for path, data in sources.items() if path.startswith("wordsearch/")}
    libraries = {path: data for path, data in sources.items() if path not in ours}
    parts = pool.map(compiled, ("libraries", "ours"), (libraries, ours))
    imports = {name: archive.imports for name, archive in archives.items() if archive.imports}
    standard = pool.submit(standard_modules, imports).result()
    bytecode = {path: data for part in parts for path, data in part.items()}
    contents = {}
    for name, archive in archives.items():
        earlier = {path for other in archive.after for path in standard[other]}
        brought = {
            path: data for path, data in standard.get(name, {}).items() if path not in earlier
        }
        contents[name] = brought | bytecode_of(archive.sources, bytecode)
    return contents


def _archives(ours: dict[str, Files]) -> dict[str, _Archive]:
    """Join our modules with the libraries and the standard modules that they need."""
    first = pyscript_package() | {_CUSTOMIZE: (ROOT / "static" / _CUSTOMIZE).read_bytes()}
    app, shared = ours[APP] | _grapheme(), ours[SHARED] | _segno()
    pages = {path: source for page in PAGES for path, source in ours[page].items()}
    documents, for_pypdf = _apart_from_pdf_modules(ours["documents"])
    paper, for_fpdf = _apart_from_pdf_modules(ours["paper"])
    fpdf = _package_files("fpdf")
    font_tools = used_by_fpdf(_package_files("fontTools")) | for_fpdf
    readers = {
        "chardet": _package_files("chardet") | trimmed_models(),
        "pypdf": _package_files("pypdf") | for_pypdf,
        "mammoth": _package_files("mammoth") | _package_files("cobble"),
        "openpyxl": _package_files("openpyxl") | _package_files("et_xmlfile"),
    }
    after_documents = (_STANDARD_LIBRARY, SHARED, "documents")
    at_start = standard_imports(first | app) | _USUAL_CODECS | {"_colorize"}  # for tracebacks
    sandbox = ours["sandbox"]
    return {
        _STANDARD_LIBRARY: _Archive(first, at_start, after=()),
        APP: _Archive(app),
        SHARED: _Archive(shared, standard_imports(shared | pages), after=(_STANDARD_LIBRARY,)),
        **{page: _Archive(ours[page]) for page in PAGES},
        "sandbox": _Archive(sandbox, standard_imports(sandbox) | _FOR_STUDENTS),
        "paper": _Archive(paper, standard_imports(paper)),
        "uharfbuzz": _Archive(uharfbuzz_files()),
        # fpdf2 is under the LGPL, so it stands alone, where it can be replaced.
        "fpdf2": _Archive(fpdf | fpdf_licence()),
        "fonttools": _Archive(font_tools, standard_imports(font_tools | fpdf) | _EVERY_CODEC),
        "documents": _Archive(documents, standard_imports(documents) | _EVERY_CODEC),
        **{
            name: _Archive(files, standard_imports(files), after_documents)
            for name, files in readers.items()
        },
    }


def _our_archives(labels: bytes) -> dict[str, Files]:
    files = _package_files("wordsearch")
    code = {
        path: source
        for path, source in files.items()
        if not path.startswith("wordsearch/data/")  # its samples of code are only read as text
    }
    archives = {
        archive: {path: source for path, source in code.items() if module_name(path) in modules}
        for archive, modules in modules_by_archive(code, PAGES).items()
    }
    data = (path for path in files if path not in code and not path.startswith(_THEMES_FOLDER))
    archives[APP] |= {path: files[path] for path in data}
    # The reader finds this at one path, whether the package is a folder or a zip.
    archives[APP][f"wordsearch/site/{SHEET_LABELS}"] = labels
    return archives


def _apart_from_pdf_modules(ours: Files) -> tuple[Files, Files]:
    """Set apart our modules for PDFs, which come with the library that they use."""
    for_pdfs = {path: source for path, source in ours.items() if "/pdf" in path}
    return {path: source for path, source in ours.items() if path not in for_pdfs}, for_pdfs


def _grapheme() -> Files:
    """It opens its table as a file, which in a zip only the module's loader can read."""
    files, path = _package_files("grapheme"), "grapheme/grapheme_property_group.py"
    table = b"os.path.join(os.path.dirname(__file__), filename)"
    assert b"open(%s)" % table in files[path], "This release of graphemeu has another way."
    from_zip = b"io.BytesIO(__spec__.loader.get_data(%s))" % table
    changed = files[path].replace(b"open(%s)" % table, from_zip)
    return files | {path: changed.replace(b"import os\n", b"import io, os\n")}


def _segno() -> Files:
    """Only its encoder is used. Its writers would bring in 200 KB of XML and HTTP modules."""
    return _package_files("segno") | {"segno/__init__.py": b""}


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
