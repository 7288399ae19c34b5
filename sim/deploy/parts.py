"""Has a game's modules import each other through handheld.modules.load().

An import statement makes the board keep the module's full name and its path, for good.
"""

import ast
from collections.abc import Container

_GAMES = "handheld.games."
_LOAD = '__import__("handheld.modules").modules.load({!r})'


def loaded(tree: ast.AST, modules: Container[str]) -> ast.AST:
    """`modules` are the full names of those on the drive."""

    class Loads(ast.NodeTransformer):
        def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
            source = node.module or ""
            if not source.startswith(_GAMES):
                return [node]
            lines = []
            for alias in node.names:
                whole = f"{source}.{alias.name}"
                part = f"{_LOAD.format(source)}.{alias.name}"
                value = _LOAD.format(whole) if whole in modules else part
                lines.append(f"{alias.asname or alias.name} = {value}")
            return ast.parse("\n".join(lines)).body

    transformed: ast.AST = Loads().visit(tree)
    return transformed
