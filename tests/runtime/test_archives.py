import io
import zlib
from zipfile import ZipFile

import pytest

from sitebuild.import_graph import ImportGraph
from wordsearch.core.built_site import built_site


def modules_in(archive):
    data = zlib.decompress((built_site() / "runtime" / f"{archive}.zip.z").read_bytes())
    return ZipFile(io.BytesIO(data)).namelist()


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
