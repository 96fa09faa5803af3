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

_Function = ast.FunctionDef | ast.AsyncFunctionDef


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
    code = compile(_lightened(source, name), name, "exec", optimize=2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _lightened(source: bytes, name: str) -> ast.Module:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        # Decorators and Pyodide may read annotations, so theirs stay.
        if isinstance(node, _Function) and not node.decorator_list and "pyodide" not in name:
            _drop_annotations(node)
        if isinstance(node, ast.ClassDef) and "dataclass" in "".join(_decorators(node)):
            # Without a docstring, `dataclass` would work one out from the signature.
            node.body += ast.parse(f"__doc__ = {node.name!r}").body
    return tree


def _drop_annotations(function: _Function) -> None:
    """Python builds an extra function to hold them."""
    function.returns = None
    for part in ast.walk(function.args):
        if isinstance(part, ast.arg):
            part.annotation = None


def _decorators(definition: ast.ClassDef) -> list[str]:
    return [ast.unparse(decorator) for decorator in definition.decorator_list]


if __name__ == "__main__":
    with zipfile.ZipFile(sys.argv[1]) as archive:
        precompile({name: archive.read(name) for name in archive.namelist()}, sys.argv[2])
