"""`precompile.py SOURCE.zip TARGET.zip`."""

import ast
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable

_SHOWN = "wordsearch/engine/taught/"  # the Learn page shows the source of what it runs


def precompile(source: zipfile.ZipFile, names: Iterable[str], target: str) -> None:
    with zipfile.ZipFile(target, "w") as compiled:
        for name in names:
            data = source.read(name)
            if name.endswith(".py") and not name.startswith(_SHOWN):
                code = compile(
                    _without_annotations(data, name), name, "exec", optimize=2
                )  # no docstrings or asserts
                name, data = (
                    name + "c",
                    importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code),
                )
            # A ZipInfo has a fixed date, so the same sources give the same bytes.
            compiled.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_STORED)


def _without_annotations(source: bytes, name: str) -> ast.Module:
    """Each annotated function costs a second one. Decorators and Pyodide may read theirs."""
    tree = ast.parse(source)
    for node in () if "pyodide" in name else ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and not node.decorator_list:
            node.returns = None
            for part in ast.walk(node.args):
                if isinstance(part, ast.arg):
                    part.annotation = None
    return tree


if __name__ == "__main__":
    with zipfile.ZipFile(sys.argv[1]) as archive:
        precompile(archive, archive.namelist(), sys.argv[2])
