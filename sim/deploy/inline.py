"""Does across modules what mpy-cross does within one: puts each constant's value where it is used.

On the board a name costs heap in every module that mentions it, and for good. So a definition, an
import or a whole module goes too, unless something may still look for it.
"""

import ast
from collections.abc import Iterator

from sim.deploy import parts, refusals, strings
from sim.deploy.effects import Effects
from sim.deploy.program import Module, Program, is_within
from sim.deploy.pure import Value, evaluate
from sim.deploy.scopes import children
from sim.errors import UsageError

_OURS = ("boards/", "engine/", "lib/handheld/")
_STAYS_SOURCE = "code.py"
_PUBLIC = "engine/"  # other programs may import its constants
_FOR_THE_DESKTOP = ("__future__.annotations", "micropython.const")

# A string that is no name costs more while its module is loaded, so it pays only in these.
_PASSING = ("boards/", "lib/handheld/screens/", "lib/handheld/games/")
_LABELS = {ast.Module: ["__file__"], ast.ClassDef: ["__module__", "__qualname__"]}

# A game's package in the engine is mostly constants, which only other programs look up.
_ASIDE = "_constants.py"
_FOR_OTHER_PROGRAMS = b"""
import sys
if "handheld.app" not in sys.modules:
    from ._constants import *
del sys
"""


def checked(files: dict[str, bytes]) -> Program:
    """Return our modules among a drive's files, or refuse one by its line."""
    ours = [path for path in files if path.startswith((*_OURS, _STAYS_SOURCE))]
    program = Program({path: files[path] for path in ours if path.endswith(".py")})
    refusals.check(program)
    return program


def inline_constants(files: dict[str, bytes]) -> dict[str, bytes]:
    """Return a drive's files, with the constants of our own modules written out."""
    program = checked(files)
    plan = _Plan(program)
    unused = [module.path for module in program.modules.values() if plan.leaves_out(module)]
    files, names = dict(files), strings.names_in(program)
    for module in program.modules.values():
        if module.path != _STAYS_SOURCE:
            tree = plan.generic_visit(module.tree)
            if not module.is_package:  # a game's lid is read before it can be loaded from
                tree = parts.loaded(tree, program.modules)
            if module.path.startswith(_PASSING):
                tree = strings.gathered(tree, names)
            if not module.path.startswith("boards/"):  # which unloads its modules by them
                _drop_labels(tree, plan.attributes | {*module.scopes.names.values()})
            files[module.path] = to_source(tree)
        if aside := plan.puts_aside(module):
            files[module.path] += _FOR_OTHER_PROGRAMS
            path = module.path.replace("__init__.py", _ASIDE)
            if path in files:
                raise UsageError(f"{path}: deploy writes a file of this name, so choose another")
            files[path] = "".join(f"{name} = {value!r}\n" for name, value in aside).encode()
    return {path: content for path, content in files.items() if path not in unused}


def to_source(tree: ast.AST) -> bytes:
    """Return text that mpy-cross compiles as it would the text that the tree came from."""
    for node in ast.walk(tree):
        match node:  # `a, b = x, y` makes no tuple, but with the brackets that unparse adds it does
            case ast.Assign([ast.Tuple()], ast.Tuple([_, _, *_] as items)):
                node.value = ast.Name(ast.unparse(ast.List(items))[1:-1])
    return ast.unparse(tree).encode() + b"\n"


def _drop_labels(tree: ast.AST, used: set[str]) -> None:
    """Free the places that a board's own notes take in each module's and class's dictionary."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef):
            spare = [label for label in _LABELS[type(node)] if label not in used]
            node.body[:0] = [ast.parse(f"del {label}").body[0] for label in spare]


def _is_public(name: str) -> bool:
    return not name.startswith(("_", "TYPE_CHECKING"))


class _Plan(ast.NodeTransformer):
    """Decides what is replaced and what is dropped; visiting a module's tree then does it."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._values: dict[ast.AST, Value] = {}
        self._unpacked: dict[ast.AST, dict[ast.AST, Value]] = {}  # by statement
        self._gone: set[ast.AST] = set()  # the parts of whatever is replaced or dropped
        self._wanted: set[str] = set()  # full names that are still looked up
        self._strings: set[str] = set()  # any of which may name something
        self._assumed: set[str] = set()  # what may be modules that others have to have imported
        self.attributes: set[str] = set()  # those of objects that may be modules
        modules = program.modules.values()
        self._compared = {  # by `is`, which could tell one copy of a constant from another
            program.origin(program.meaning(module, side))
            for module in modules
            for node in module.nodes
            if isinstance(node, ast.Is | ast.IsNot)
            for side in children(module.parent[node])
        }
        for module in modules:
            if module.path != _STAYS_SOURCE:
                self._replace(module, module.tree)
                self._gone.update(call.func for call in module.const_calls)  # mpy-cross drops it
        for module in modules:
            self._note_lookups(module)
        assumed = {m.name for m in modules if m.name in self._assumed and not m.is_package}
        self._effects = Effects(program, assumed)
        spare = {node: module for module in modules for node in self._spare(module)}
        imports = {n: m for m in modules for n in m.nodes if isinstance(n, ast.alias)}
        before = None
        while before != len(spare):  # an import that stays wants its name in another module
            before = len(spare)
            self._wanted |= {m.imported(n) for n, m in imports.items() if n not in spare}
            spare = {n: m for n, m in spare.items() if not self._is_wanted(m, n)}
        self._gone |= spare.keys()

    def leaves_out(self, module: Module) -> bool:
        """Is this a module that held only constants, and that nothing imports any more?"""
        if module.is_package:  # a folder will do for one that was empty all along
            within = module.name.startswith("handheld.") and not module.scopes.top
            return within and all(map(self._is_empty, module.tree.body))
        stem = module.name.rpartition(".")[2]
        return (
            bool(self._program.constants(module))
            and not module.path.startswith(_PUBLIC)
            and all(map(self._is_empty, module.tree.body))
            and not any(is_within(name, module.name) for name in self._wanted)
            and not any(text.endswith(f".{stem}") or text == stem for text in self._strings)
        )

    def puts_aside(self, module: Module) -> list[tuple[str, Value | None]]:
        """Return the constants of a package of the engine that our own code no longer needs."""
        if not (module.is_package and module.path.startswith(_PUBLIC)):
            return []
        return [
            (name, self._program.value(f"{module.name}.{name}"))
            for name, variable in module.scopes.top.items()
            if _is_public(name) and self._gone.intersection(variable.bindings)
            if isinstance(variable.bindings[0], ast.Name)
        ]

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt] | None:
        if node in self._values:  # parsed, so that a minus sign gets its brackets
            return ast.parse(repr(self._values[node]), mode="eval").body
        if node in self._unpacked:
            parts = self._unpacked[node].items()
            kept = [f"{ast.unparse(n)} = {value!r}" for n, value in parts if n not in self._gone]
            return ast.parse("\n".join(kept)).body
        if isinstance(node, ast.Assign | ast.Import | ast.ImportFrom) and self._is_empty(node):
            return ast.Pass()
        if isinstance(node, ast.alias) and node in self._gone:
            return None
        return self.generic_visit(node)

    def _is_empty(self, statement: ast.stmt) -> bool:
        match statement:
            case ast.Pass() | ast.Expr(ast.Constant()):
                return True
            case ast.Import(parts) | ast.ImportFrom(_, parts):
                return self._gone.issuperset(parts)
        if statement in self._unpacked:
            return self._gone.issuperset(self._unpacked[statement])
        return isinstance(statement, ast.Assign) and statement.targets[0] in self._gone

    def _replace(self, module: Module, node: ast.AST) -> None:
        program, value = self._program, None
        parent = module.parent.get(node)
        if isinstance(node, ast.Assign) and (parts := program.unpacked(module, node)):
            self._unpacked[node] = parts
            self._gone.update(ast.walk(node.value))
            return
        if isinstance(parent, ast.Assign) and node is parent.value:
            value = program.value(program.meaning(module, parent.targets[0]))
        if value is None and isinstance(getattr(node, "ctx", None), ast.Load):
            value = self._worth_writing(module, node)
        if value is None:
            for part in children(node):
                self._replace(module, part)
        else:
            self._values[node] = value
            self._gone.update(ast.walk(node))

    def _worth_writing(self, module: Module, node: ast.AST) -> Value | None:
        """A module holds one copy of each value, so only what is small goes into other modules."""
        program = self._program
        if isinstance(node, ast.Subscript):
            item = evaluate(program, module, node)
            return item if isinstance(item, int) else None
        name = program.origin(program.meaning(module, node)) or ""
        value = program.value(name)
        if isinstance(value, int):
            return value
        is_area = isinstance(value, tuple) and [*map(type, value)] == [int] * 4
        at_home = name.rpartition(".")[0] == module.name
        return value if (is_area or at_home) and name not in self._compared else None

    def _note_lookups(self, module: Module) -> None:
        program = self._program
        for node in module.nodes:
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                self._strings.add(node.value)
                if isinstance(module.parent[node], ast.Subscript):  # of sys.modules?
                    self._assumed.add(node.value)
            if node in self._gone:
                continue
            if isinstance(node, ast.Attribute):
                owner = program.origin(program.meaning(module, node.value))
                is_foreign = owner and "." not in owner  # such as `os`
                if owner in program.modules:
                    self._wanted.add(f"{owner}.{node.attr}")
                    self._assumed.add(f"{owner}.{node.attr}")
                elif getattr(node.value, "id", None) not in ("self", "cls") and not is_foreign:
                    self.attributes.add(node.attr)
                if isinstance(node.value, ast.Call | ast.Subscript):  # a module loaded by name?
                    owners = [m for m in program.modules.values() if node.attr in m.scopes.top]
                    self._wanted |= {f"{each.name}.{node.attr}" for each in owners}
            if isinstance(node, ast.Name | ast.Attribute):
                name = program.origin(program.meaning(module, node))
                attribute = getattr(module.parent[node], "attr", "__dict__")
                if name in program.modules and attribute == "__dict__":  # handed on whole
                    self._wanted |= {f"{name}.{each}" for each in program.modules[name].scopes.top}

    def _spare(self, module: Module) -> Iterator[ast.AST]:
        """Yield the definitions and imports that the module itself no longer needs."""
        if module.path == _STAYS_SOURCE:
            return
        program, public = self._program, module.path.startswith(_PUBLIC)
        for node, name in module.scopes.names.items():
            variable = module.scopes.variable[node]
            if node not in variable.bindings or not self._gone.issuperset(variable.reads):
                continue
            meaning = program.meaning(module, node)
            constant = program.value(meaning) is not None
            if not isinstance(node, ast.alias):
                unpacked = module.parent.get(module.parent[node]) in self._unpacked
                promised = public and _is_public(name) and not module.is_package
                if (constant and not promised) or (unpacked and name == "_"):
                    yield node
            elif meaning in _FOR_THE_DESKTOP or (
                all(isinstance(binding, ast.alias) for binding in variable.bindings)
                and (variable.reads or (constant and not public))
                and not (public and module.is_package)
                and not self._effects.follow_from(module.imported(node))
            ):
                yield node

    def _is_wanted(self, module: Module, binding: ast.AST) -> bool:
        name = module.scopes.names[binding]
        if module.scopes.variable[binding] is not module.scopes.top.get(name):
            return False
        full = f"{module.name}.{name}"
        mentioned = name in self._strings or name in self.attributes
        return full in self._wanted or (mentioned and self._program.value(full) is not None)
