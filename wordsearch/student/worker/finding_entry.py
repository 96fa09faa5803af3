"""Which function of a student's code is the solution, and how much of the code that needs."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from wordsearch.student.case import Problem
from wordsearch.student.trouble import Cause, Trouble
from wordsearch.student.worker.running import Stopped

_PROBLEM_BY_NAME = {
    "exist": Problem.ONE_WORD,
    "exists": Problem.ONE_WORD,
    "findWords": Problem.MANY_WORDS,
    "find_words": Problem.MANY_WORDS,
}


@dataclass(frozen=True)
class Candidate:
    """A function that can be called with two arguments."""

    function: ast.FunctionDef
    owner: ast.ClassDef | None

    @property
    def name(self) -> str:
        return f"{self.owner.name}.{self.function.name}" if self.owner else self.function.name

    @property
    def problem(self) -> Problem | None:
        """Give the problem that its name stands for, if any."""
        return _PROBLEM_BY_NAME.get(self.function.name)

    @property
    def takes_self(self) -> bool:
        """Tell whether it is a method, which may have been pasted without its class."""
        if self.owner:
            return "staticmethod" not in map(ast.unparse, self.function.decorator_list)
        return [argument.arg for argument in self.function.args.args[:1]] == ["self"]


def find_solution(module: ast.Module) -> Candidate:
    """Choose the function that takes a board and words, and is no helper of another such."""
    # Of two with one name, Python keeps the later.
    by_name = {one.name: one for one in _functions(module) if _takes_two_arguments(one)}
    candidates = list(by_name.values())
    if not candidates:
        raise Stopped(Trouble(Cause.NO_FUNCTION))
    candidates = [one for one in candidates if one.problem] or candidates
    candidates = [one for one in candidates if not _is_helper(one, candidates)] or candidates
    candidates = [one for one in candidates if one.name.startswith("Solution.")] or candidates
    if len(candidates) > 1:
        names = ", ".join(one.name for one in candidates[:5])
        raise Stopped(Trouble(Cause.SEVERAL_FUNCTIONS, candidates[1].function.lineno, names))
    return candidates[0]


def needed_statements(module: ast.Module, solution: Candidate) -> int:
    """Count the top-level statements up to the last that the solution needs.

    Those after it try the solution out. They would be run for every board, and might fail first.
    """
    own_names = {solution.function.name, *([solution.owner.name] if solution.owner else [])}
    count = module.body.index(solution.owner or solution.function) + 1
    defined = {name for statement in module.body for name in _defined_by(statement)}
    needed = defined & set().union(*map(_used_by, module.body[:count]))
    for number, statement in enumerate(module.body[count:], count + 1):
        used = _used_by(statement)
        is_definition = isinstance(statement, ast.FunctionDef | ast.ClassDef)
        may_change_needed = needed & used and not is_definition and not used & own_names
        if may_change_needed or needed & _defined_by(statement):
            needed |= defined & set().union(*map(_used_by, module.body[count:number]))
            count = number
    return count


def _functions(module: ast.Module) -> Iterator[Candidate]:
    for statement in module.body:
        owner = statement if isinstance(statement, ast.ClassDef) else None
        for member in owner.body if owner else [statement]:
            if isinstance(member, ast.FunctionDef) and not member.name.startswith("__"):
                yield Candidate(member, owner)


def _takes_two_arguments(candidate: Candidate) -> bool:
    arguments = candidate.function.args
    most = len(arguments.posonlyargs) + len(arguments.args) - candidate.takes_self
    return most - len(arguments.defaults) <= 2 <= most


def _is_helper(candidate: Candidate, others: list[Candidate]) -> bool:
    name = candidate.function.name
    for other in others:
        for node in ast.walk(other.function) if other is not candidate else ():
            if name in (getattr(node, "id", ""), getattr(node, "attr", "")):
                return True
    return False


def _defined_by(statement: ast.stmt) -> set[str]:
    """Give the global names that a top-level statement sets."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {one.asname or one.name.partition(".")[0] for one in statement.names}
    return _names(statement, ast.Store)


def _used_by(statement: ast.stmt) -> set[str]:
    """Give the global names that a top-level statement reads."""
    used = _names(statement, ast.Load)
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        nodes = list(ast.walk(statement))
        arguments = {node.arg for node in nodes if isinstance(node, ast.arg)}
        declared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
        # Methods that were pasted without their class reach each other through `self`.
        attributes = (node for node in nodes if isinstance(node, ast.Attribute))
        methods = {node.attr for node in attributes if getattr(node.value, "id", "") == "self"}
        is_method = isinstance(statement, ast.FunctionDef)
        local = arguments | _names(statement, ast.Store)
        return (used - local) | declared | (methods if is_method else set())
    return used


def _names(statement: ast.stmt, use: type[ast.expr_context]) -> set[str]:
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, use)}
