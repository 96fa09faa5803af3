"""Plain code made to run a step at a time, and to start again from any step.

The source is compiled with three additions: a marked statement yields before it runs,
a call to one of the module's functions becomes `yield from`, and each `for` records the item it
chose. The chain of choices says where a run is. To get back there, every loop skips straight to
its choice, which takes time in proportion to the depth and not to the steps before.
"""

import ast
import inspect
import io
import tokenize
from collections.abc import Generator, Iterable, Iterator, Sequence
from enum import Enum
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any


class Kind(Enum):
    """What a step does, by the comment that marks it."""

    OFF = "off the board"
    USED = "already used"
    WRONG = "wrong letter"
    ENTER = "step in"
    FOUND = "word found"
    BACK = "step back"
    PRUNE = "prune"
    STRIKE = "strike it"
    MISSING = "not found"
    DONE = "done"


Choice = tuple["Choice", int, Any] | None  # the choice around it, then an index and its item
RunEvent = tuple[Kind, int, Choice]  # the int is a line number


class Program:
    """One module of `taught`. Its last function is the one that is run."""

    def __init__(self, module: ModuleType) -> None:
        source = inspect.getsource(module)
        shown = source[source.index("\ndef ") + 1 :]
        self.lines = shown.splitlines()
        tree = ast.parse(shown)
        names = [node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
        stepping = ast.fix_missing_locations(_Stepper(markers(shown), names).visit(tree))
        self._code = compile(stepping, module.__name__, "exec")
        self._globals = {**vars(module), "_Kind": Kind}
        self._entry = names[len(tree.body) - 1]

    def run(
        self, arguments: Sequence[object], after: RunEvent | None = None, via: Iterable[Choice] = ()
    ) -> Generator[RunEvent, None, Any]:
        """Yield every event, or those `after` one, going `via` earlier changes of state."""
        loops = _Loops([*via, after[2]] if after else None)
        scope = {**self._globals, "_loop": loops.loop}
        exec(self._code, scope)
        events: Generator[RunEvent, None, Any] = scope[self._entry](None, *arguments)
        if after:
            while next(events) != after:
                pass
            loops.route = None
        return events


@cache
def program(name: str) -> Program:
    return Program(import_module(f"wordsearch.engine.taught.{name}"))


def trailing_comments(source: str) -> Iterator[tuple[int, str]]:
    """Give the number of each line that ends in a comment, with each remark after a "#"."""
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        line, column = token.start
        if token.type == tokenize.COMMENT and token.line[:column].strip():
            for remark in token.string.split("#")[1:]:
                yield line, remark.strip()


def markers(source: str) -> dict[int, Kind]:
    """Find the lines that are steps. Any comment but the words of a `Kind` is only a comment."""
    kinds = {kind.value: kind for kind in Kind}
    return {line: kinds[text] for line, text in trailing_comments(source) if text in kinds}


def choices_of(choice: Choice) -> list[tuple[int, Any]]:
    """List the (index, item) of each loop that is running, outermost first."""
    chain = []
    while choice:
        choice, index, item = choice
        chain.append((index, item))
    return chain[::-1]


class _Loops:
    def __init__(self, stops: list[Choice] | None) -> None:
        self.route: dict[Choice, dict[int, None]] | None = None if stops is None else {}
        for choice in stops or ():
            while choice and self.route is not None:
                choice, index, _ = choice
                self.route.setdefault(choice, {})[index] = None

    def loop(self, outer: Choice, items: Sequence[Any]) -> Iterator[tuple[Choice, Any]]:
        index = -1
        if self.route is not None:
            for index in self.route.get(outer, ()):
                yield (outer, index, items[index]), items[index]
            if self.route is not None:
                return
        for onward in range(index + 1, len(items)):
            yield (outer, onward, items[onward]), items[onward]


class _Stepper(ast.NodeTransformer):
    def __init__(self, marked: dict[int, Kind], functions: list[str]) -> None:
        self._marked, self._functions = marked, functions
        self._depth = 0

    def visit(self, node: ast.AST) -> Any:
        choice = f"_choice{self._depth}"
        changed = super().visit(node)
        if isinstance(node, ast.stmt) and node.lineno in self._marked:
            event = f"yield _Kind.{self._marked[node.lineno].name}, {node.lineno}, {choice}"
            return [*ast.parse(event).body, changed]
        return changed

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.args.args.insert(0, ast.arg("_choice0"))
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id in self._functions:
            node.args.insert(0, self._choice(ast.Load()))
            return ast.YieldFrom(node)
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        loop = ast.Name("_loop", ast.Load())
        node.iter = ast.Call(loop, [self._choice(ast.Load()), node.iter], [])
        self._depth += 1
        node.target = ast.Tuple([self._choice(ast.Store()), node.target], ast.Store())
        self.generic_visit(node)
        self._depth -= 1
        return node

    def _choice(self, context: ast.expr_context) -> ast.Name:
        return ast.Name(f"_choice{self._depth}", context)
