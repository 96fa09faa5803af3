"""A student's text, as it was pasted, made into a program that can be run."""

import ast
import re
import textwrap
import warnings
from collections.abc import Callable
from functools import partial
from types import CodeType, FunctionType
from typing import Any

from wordsearch.student.case import EntryPoint, Problem
from wordsearch.student.trouble import Cause, Trouble
from wordsearch.student.worker.finding_call import with_call_found
from wordsearch.student.worker.finding_entry import Candidate, find_solution, needed_statements
from wordsearch.student.worker.running import FILE_NAME, STOPPED, Program, Scope, Stopped

# Web pages and chats add these to code that is copied from them.
_INVISIBLE = str.maketrans({"\u00a0": " ", "\u200b": None, "\ufeff": None})
_FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)


def load(code: str, note_line: Callable[[int], None] = lambda line: None) -> Program:
    """Compile the code and find its solution, or raise `Stopped`. Lines keep their numbers."""
    lines = re.split(r"\r\n?|\n", code.translate(_INVISIBLE))
    source = textwrap.dedent(_FENCE.sub("", "\n".join(lines)))
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
            _compiled(tree.body)  # some errors, such as a stray `return`, show only now
            solution = find_solution(tree)
            count = needed_statements(tree, solution)
            module = _compiled(_letting_stops_pass(tree).body[:count])
    except SyntaxError as error:
        raise Stopped(Trouble(Cause.SYNTAX, error.lineno or 0, error.msg)) from None
    except (ValueError, RecursionError, MemoryError) as error:  # null bytes, or endless brackets
        raise Stopped(Trouble(Cause.SYNTAX, detail=str(error))) from None
    unused_from = tree.body[count].lineno if count < len(tree.body) else 0
    entry = EntryPoint(solution.name, solution.problem or Problem.ONE_WORD, unused_from)
    program = Program(entry, tree, module, partial(_function_in, solution), note_line)
    return with_call_found(program, solution)


def _compiled(statements: list[ast.stmt]) -> CodeType:
    return compile(ast.Module(statements, []), FILE_NAME, "exec", dont_inherit=True, optimize=0)


def _letting_stops_pass(tree: ast.Module) -> ast.Module:
    """Keep a bare `except:` from catching `Stopped`, after which no limit would hold."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and node.handlers:
            handler = ast.ExceptHandler(ast.Name(STOPPED, ast.Load()), None, [ast.Raise()])
            for part in ast.walk(handler):
                ast.copy_location(part, node.handlers[0])
            node.handlers.insert(0, handler)
    return tree


def _function_in(solution: Candidate, scope: Scope) -> Any:
    name = solution.function.name
    if solution.owner:
        return getattr(scope[solution.owner.name](), name)
    if solution.takes_self:
        methods = {key: one for key, one in scope.items() if isinstance(one, FunctionType)}
        return getattr(type("Solution", (), methods)(), name)
    return scope[name]
