"""Works out expressions that can give only one value, on any board and in any run.

They are run with nothing in reach but constants, a few builtins, and functions of the same kind.
"""

from __future__ import annotations

import ast
import builtins
import copy
from typing import TYPE_CHECKING, TypeAlias, TypeVar, cast

from sim.deploy.scopes import children

if TYPE_CHECKING:
    from sim.deploy.program import Module, Program

Value: TypeAlias = int | bytes | tuple[object, ...]
Node = TypeVar("Node", bound=ast.AST)

_BUILTINS = ("abs", "bytes", "enumerate", "len", "max", "min", "range", "sum", "tuple", "zip")
# Not sets or dicts, whose order differs on a board; nor `while`, which might never end.
_SYNTAX = (
    *(ast.Constant, ast.Tuple, ast.List, ast.Starred, ast.Subscript, ast.Slice, ast.IfExp),
    *(ast.BinOp, ast.operator, ast.UnaryOp, ast.unaryop, ast.BoolOp, ast.boolop),
    *(ast.Compare, ast.cmpop, ast.Call, ast.keyword),
    *(ast.ListComp, ast.GeneratorExp, ast.comprehension),
    *(ast.arguments, ast.arg, ast.Assign, ast.AugAssign, ast.Expr, ast.For, ast.If, ast.Return),
)
_UNLIKE_A_BOARD = ast.Div | ast.Is | ast.IsNot  # its floats are short, and its objects its own


class _Unproven(Exception):
    pass


def evaluate(program: Program, module: Module, expression: ast.expr) -> object:
    """Return the value of an expression of a module, or None if it is not certain."""
    try:
        return _Reach(program, module, ()).run(expression)
    except (_Unproven, ArithmeticError, LookupError, NameError, TypeError, ValueError):
        return None  # if it is an error, the board will report it


def as_constant(value: object) -> Value | None:
    """Return a value that nothing can change and that a compiled file can hold, or else None."""
    if isinstance(value, tuple):
        others = [each for each in value if not isinstance(each, str | None)]
        return None if None in map(as_constant, others) else value
    return value if isinstance(value, int | bytes) else None


class _Reach:
    """All that one expression or function can see."""

    def __init__(self, program: Program, module: Module, callers: tuple[str, ...]) -> None:
        self._program, self._module, self._callers = program, module, callers
        self._names: dict[str, object] = {"__builtins__": {}}

    def run(self, expression: ast.expr) -> object:
        tree = ast.fix_missing_locations(ast.Expression(self._copy(expression)))
        return eval(compile(tree, self._module.path, "eval"), self._names)

    def _define(self, function: ast.FunctionDef) -> object:
        defaults = [each for each in (*function.args.defaults, *function.args.kw_defaults) if each]
        if not all(isinstance(each, ast.Constant) for each in defaults):
            raise _Unproven  # a list would remember earlier calls
        made = copy.copy(function)
        made.args, made.returns = self._copy(function.args), None
        made.body = [self._copy(statement) for statement in function.body]
        tree = ast.fix_missing_locations(ast.Module([made], []))
        exec(compile(tree, self._module.path, "exec"), self._names)
        return self._names[function.name]

    def _copy(self, node: Node) -> Node:
        """Copy a tree, with a name of this reach for each thing from outside it."""
        if isinstance(node, ast.Name | ast.Attribute):
            if name := self._program.meaning(self._module, node):
                if not isinstance(node.ctx, ast.Load):
                    raise _Unproven
                self._names[name] = self._outside(name)
                return cast(Node, ast.Name(name, ast.Load()))
            if isinstance(node, ast.Attribute) and node.attr != "append":
                raise _Unproven
        elif isinstance(node, _UNLIKE_A_BOARD) or not isinstance(node, _SYNTAX):
            raise _Unproven
        parts = {part: self._copy(part) for part in children(node)}
        made = copy.copy(node)
        for field, value in ast.iter_fields(node):
            if isinstance(value, list):
                setattr(made, field, [parts.get(each) for each in value])
            elif isinstance(value, ast.AST) and field != "ctx":
                setattr(made, field, parts.get(value))  # which leaves out an annotation
        return made

    def _outside(self, name: str) -> object:
        if (value := self._program.value(name)) is not None:
            return value
        name = self._program.origin(name) or ""
        owner, _, last = name.rpartition(".")
        home = self._program.modules.get(owner)
        if home and last in home.scopes.top and name not in self._callers:
            match home.scopes.top[last].bindings:
                case [] if last in _BUILTINS:
                    return getattr(builtins, last)
                case [ast.FunctionDef(decorator_list=[]) as function] if function in home.tree.body:
                    return _Reach(self._program, home, (*self._callers, name))._define(function)
        raise _Unproven
