import io
import zlib
from functools import cache
from zipfile import ZipFile

import pytest

from sitebuild.import_graph import ImportGraph, module_name
from sitebuild.node import ROOT
from sitebuild.templates import PAGES
from wordsearch.core.built_site import built_site


def modules_in(archive):
    data = zlib.decompress((built_site() / "runtime" / f"{archive}.zip.z").read_bytes())
    return ZipFile(io.BytesIO(data)).namelist()


@cache
def top_level_imports():
    paths = set(ROOT.glob("wordsearch/**/*.py")) - set(ROOT.glob("wordsearch/data/**/*.py"))
    sources = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}
    return ImportGraph(sources, in_functions_too=False)


@pytest.mark.parametrize(
    ("part", "home"),
    [
        ("wordsearch/reader/lists", "shared"),
        ("wordsearch/engine/make/maker", "shared"),
        ("wordsearch/app/dialogs/share", "shared"),
        ("wordsearch/app/pages/play/lobby/view", "play"),
        ("wordsearch/engine/cover/search", "solve"),
        ("wordsearch/vision/reader", "solve"),
        ("wordsearch/app/pages/make/view", "make"),
        ("wordsearch/student/worker/serving", "sandbox"),
        ("wordsearch/paper/layout/sheets", "paper"),
        ("encodings/cp1251", "documents"),
        ("zipfile/__init__", "shared"),
    ],
)
def test_what_a_linked_game_does_not_use_comes_later(part, home):
    assert f"{part}.pyc" not in modules_in("app") + modules_in("pyodide/python_stdlib")
    assert f"{part}.pyc" in modules_in(f"on-demand/{home}")


@pytest.mark.parametrize(
    ("archive", "also_loaded"),
    [
        *((name, ()) for name in ("shared", "paper", "documents", "sandbox", *PAGES)),
        ("pypdf", ("documents",)),
        ("fonttools", ("paper",)),
    ],
)
def test_each_module_can_be_imported_as_soon_as_its_archive_has_come(archive, also_loaded):
    def ours_in(*names):
        paths = (path for name in names for path in modules_in(name))
        return {module_name(path) for path in paths} & top_level_imports().modules

    own = ours_in(f"on-demand/{archive}")
    others = ours_in("app", *(f"on-demand/{name}" for name in ("shared", *also_loaded)))
    needed = top_level_imports().reach(own) - own
    assert needed and needed <= others


def test_imports_are_followed_into_functions_and_packages_but_not_type_checks():
    graph = ImportGraph(
        {
            "start.py": b"def late():\n from box import lid\nif TYPE_CHECKING:\n import only_typed",
            "box/__init__.py": b"import json, hinge",
            "box/lid.py": b"import avoided",
            "hinge.py": b"",
            "avoided.py": b"import beyond",
            "beyond.py": b"",
            "only_typed.py": b"",
        }
    )
    assert graph.reach(["start"], avoiding=["avoided"]) == {"start", "box", "box.lid", "hinge"}
    assert graph.reach(["box.lid"]) == {"box", "box.lid", "hinge", "avoided", "beyond"}
