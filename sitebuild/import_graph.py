"""Which modules a module may import, read from their source."""

import ast
import sys
from collections.abc import Iterable, Iterator, Mapping
from functools import cache


def module_name(path: str) -> str:
    """Name the module whose source or bytecode has this path in a zip."""
    stem = path.removesuffix(".pyc").removesuffix(".py")
    return stem.removesuffix("/__init__").replace("/", ".")


@cache
def _imports(source: bytes) -> list[tuple[str, bool]]:
    """Give each name that a source imports, and whether it does so inside a function."""
    return list(_imports_below(ast.parse(source), is_in_function=False))


def imported_names(source: bytes, in_functions_too: bool = True) -> set[str]:
    """Give what a source imports. Some of these are names within a module."""
    return {name for name, is_late in _imports(source) if in_functions_too or not is_late}


def standard_imports(files: Mapping[str, bytes]) -> set[str]:
    """Give what some files import from the standard library."""
    sources = (source for path, source in files.items() if path.endswith(".py"))
    names = {name for source in sources for name in imported_names(source)}
    standard = sys.stdlib_module_names - {"doctest"}  # only modules' tests of themselves use it
    return {name for name in names if name.partition(".")[0] in standard}


def _imports_below(node: ast.AST, is_in_function: bool) -> Iterator[tuple[str, bool]]:
    names: list[str] = []
    children: Iterable[ast.AST] = ()
    match node:
        case ast.Import(aliases):
            names = [alias.name for alias in aliases]
        case ast.ImportFrom(str(module), aliases, 0):
            names = [module, *(f"{module}.{alias.name}" for alias in aliases)]
        case ast.If(ast.Name("TYPE_CHECKING"), _, otherwise):
            children = otherwise
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            children, is_in_function = node.body, True
        case _ if not isinstance(node, ast.expr):  # an import is a statement
            children = ast.iter_child_nodes(node)
    yield from ((name, is_in_function) for name in names)
    for child in children:
        yield from _imports_below(child, is_in_function)


class ImportGraph:
    def __init__(self, files: Mapping[str, bytes], in_functions_too: bool = True) -> None:
        self._imports = {
            module_name(path): imported_names(source, in_functions_too)
            for path, source in files.items()
            if path.endswith(".py")
        }

    @property
    def modules(self) -> set[str]:
        return set(self._imports)

    def within(self, packages: Iterable[str]) -> set[str]:
        """Give the modules that have these names, or lie in packages that do."""
        prefixes = tuple(f"{package}." for package in packages)
        return {module for module in self._imports if f"{module}.".startswith(prefixes)}

    def reach(self, modules: Iterable[str], avoiding: Iterable[str] = ()) -> set[str]:
        """Give these modules and all that they lead to, without passing through those avoided."""
        unseen, reached, waiting = self.modules - set(avoiding), set(), list(modules)
        while waiting:
            if (module := waiting.pop()) in unseen:
                unseen.remove(module)
                reached.add(module)
                waiting += [module.rpartition(".")[0], *self._imports[module]]
        return reached
