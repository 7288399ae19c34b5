"""Keeps short strings from becoming names, which a board never frees.

The compiler makes a name of every short string, unless it stands in a tuple of constants. So a
module's are gathered in one, and `"GP%d"` becomes `("GP%d", "TFT_CS")[0]`, which allocates nothing.
"""

import ast

from sim.deploy.program import Program, is_const_call

_LONGEST_NAMED = 10  # bytes


def names_in(program: Program) -> set[str]:
    """Return the words that are names in any case, and so cost nothing more as strings."""
    names = {""}
    for module in program.modules.values():
        names.update(module.name.split("."), [module.name], module.scopes.names.values())
        names.update(node.attr for node in module.nodes if isinstance(node, ast.Attribute))
    return names


def gathered(tree: ast.AST, names: set[str]) -> ast.AST:
    """Rewrite a module's short strings, other than these, as items of one tuple."""
    return _Gather(names).generic_visit(tree)


class _Gather(ast.NodeTransformer):
    def __init__(self, names: set[str]) -> None:
        self._names = names
        self._places: dict[str, int] = {}
        self._tuple = ast.Tuple([])

    def visit(self, node: ast.AST) -> ast.AST:
        match node:
            case ast.Constant(str(text)):
                if text in self._names or len(text.encode()) > _LONGEST_NAMED:
                    return node
                if text not in self._places:
                    self._places[text] = len(self._places)
                    self._tuple.elts.append(node)
                return ast.Subscript(self._tuple, ast.Constant(self._places[text]))
            case ast.Expr(ast.Constant()) | ast.JoinedStr():  # a docstring, or an f-string
                return node
            case ast.Tuple():  # if the compiler can make it, it must not be made as the code runs
                if not any(isinstance(part, ast.Name) for part in ast.walk(node)):
                    return node
        return node if is_const_call(node) else self.generic_visit(node)
