"""`precompile.py SOURCE.zip TARGET.zip`."""

import ast
import importlib.util
import marshal
import sys
import zipfile

_AS_SOURCE = (
    "wordsearch/engine/taught/",  # the Learn page shows the source of what it runs
    "wordsearch/data/",  # samples of code, which are only ever read as text
    "html/entities.py",  # a table whose bytecode packs to more than twice its source
)


def precompile(files: dict[str, bytes], target: str) -> None:
    """Write a zip of these files, with bytecode in the place of each module's source."""
    with zipfile.ZipFile(target, "w") as compiled:
        for name, data in files.items():
            if name.endswith(".py") and not name.startswith(_AS_SOURCE):
                name, data = name + "c", _bytecode(data, name)
            # A ZipInfo has a fixed date, so the same sources give the same bytes.
            compiled.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_STORED)


def _bytecode(source: bytes, name: str) -> bytes:
    """Return a .pyc file without docstrings or asserts."""
    code = compile(_without_annotations(source, name), name, "exec", optimize=2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _without_annotations(source: bytes, name: str) -> ast.Module:
    """Drop annotations, for which Python builds an extra function each time.

    Decorators and Pyodide may read them, so theirs stay.
    """
    tree = ast.parse(source)
    if "pyodide" in name:
        return tree
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and not node.decorator_list:
            node.returns = None
            for part in ast.walk(node.args):
                if isinstance(part, ast.arg):
                    part.annotation = None
    return tree


if __name__ == "__main__":
    with zipfile.ZipFile(sys.argv[1]) as archive:
        precompile({name: archive.read(name) for name in archive.namelist()}, sys.argv[2])
