"""Writing out constants makes the deployed code smaller, and changes nothing else."""

import __future__

import ast
import builtins
from importlib.util import resolve_name
from types import ModuleType

import pytest

from pilot import play_until, start
from sim.deploy import bundle, mpy
from sim.deploy.inline import inline_constants, to_source
from sim.deploy.program import module_name
from sim.errors import UsageError
from sim.games import GAMES
from sim.paths import device_files

CONST = "from micropython import const\n"
AREAS = """
STAGE = (0, 0, 160, 120)
TUNE = b"C4 E4"
def halves(area: Area, gap=0) -> list[Area]:
    x, y, width, height = area
    parts = []
    for half in range(2):
        parts.append((x, y + half * height // 2, width, max(0, height // 2 - gap)))
    return parts
"""
LIBRARY = {
    "lib/handheld/__init__.py": "",
    "lib/handheld/inks.py": CONST + "RED = const(4)\nLOW = const(-2)\nNAME = 'inks'",
    "lib/handheld/layout.py": CONST + "'Sizes.'\nHEIGHT = const(1 << 7)\nTOP = const(HEIGHT // 16)",
    "lib/handheld/rows.py": "from handheld import layout\nBOTTOM = layout.HEIGHT - 8",
    "lib/handheld/again.py": "from handheld.inks import RED\nfrom handheld import layout\nx = RED",
    "lib/handheld/noisy.py": CONST + "LEVEL = const(3)\nprint('imported')",
    "lib/handheld/quiet.py": CONST + "from handheld import noisy\nMUTE = const(0)",
    "lib/handheld/areas.py": AREAS,
    "engine/__init__.py": "",
    "engine/rules.py": CONST + "SEATS = const(6)\n_HAND = const(5)\nCARDS = const(SEATS * _HAND)",
}
USER = "lib/handheld/user.py"
BOARD = "boards/mine.py"


def drive(source, **more):
    files = LIBRARY | {USER: source} | {f"lib/handheld/{name}.py": more[name] for name in more}
    return {path: text.encode() for path, text in files.items()}


def printed(files, main="handheld.user"):
    """Run a drive's program with an importer of its own, and return what it printed."""
    paths, lines = {module_name(path): path for path in files}, []
    modules = {name: ModuleType(name) for name in ("micropython", "__future__", "sys")}
    modules["sys"].modules = modules
    modules["micropython"].const, modules["__future__"].annotations = (lambda value: value), None

    def load(name):
        parent, _, child = name.rpartition(".")
        if parent:
            load(parent)
        if name not in modules:
            if name not in paths:
                raise ImportError(name)
            module = modules[name] = ModuleType(name)
            module.__package__ = name if paths[name].endswith("__init__.py") else parent
            module.__builtins__, module.__file__ = own, paths[name]
            flags = __future__.annotations.compiler_flag
            exec(compile(files[paths[name]], name, "exec", flags), vars(module))
            if parent:
                setattr(modules[parent], child, module)
        return modules[name]

    def import_(name, scope=None, _=None, names=(), level=0):
        name = resolve_name("." * level + name, scope["__package__"])
        module = load(name)
        for each in names or ():
            if f"{name}.{each}" in paths:
                load(f"{name}.{each}")
        return module if names else modules[name.partition(".")[0]]

    own = vars(builtins) | {"__import__": import_, "load": load, "const": lambda value: value}
    own["modules"] = modules
    own["print"] = lambda *values: lines.append(repr(values))
    load(main)
    return lines


def compiled(files, path=USER):
    return mpy.pinned_compiler().compile(path, inline_constants(files)[path])


def rewritten(source):
    return inline_constants(drive(source))[USER]


WRITTEN_OUT = [
    "from handheld.inks import RED\nprint(RED)",
    "from handheld.inks import RED as R, NAME\nprint(R, NAME)",
    "from handheld import inks as i\nprint(i.RED, i.NAME)",
    "import handheld.inks\nprint(handheld.inks.RED)",
    "import handheld.inks as c\nprint(c.RED)",
    "import handheld.inks, handheld.layout\nprint(handheld.inks.NAME, handheld.layout.HEIGHT)",
    "from . import inks\nprint(inks.RED)",
    "from .inks import RED\nprint(RED)",
    "def f():\n from handheld import inks\n return inks.RED\nprint(f())",
    "def f():\n from engine.rules import CARDS\n return lambda: CARDS\nprint(f()())",
    "def f():\n global RED\n from handheld.inks import RED\nf()\nprint(RED)",
    "if print:\n from handheld.inks import RED\nprint(RED)",
    "try:\n from handheld.inks import RED\nfinally:\n print(RED)",
    "from handheld.inks import RED; print(RED); from handheld.inks import LOW; print(LOW)",
    "from handheld.inks import LOW\nprint(LOW ** 2, 1 - LOW, LOW.bit_length(), -LOW)",
    "from handheld.inks import LOW, RED\nprint(f'é{RED}{LOW:{RED}}', 'é', RED.to_bytes(1, 'big'))",
    "from handheld.again import RED\nprint(RED)",
    "from handheld import again\nprint(again.RED, again.layout.HEIGHT)",
    "from handheld.rows import BOTTOM\n_LAST = ~BOTTOM % 7\nprint(BOTTOM, _LAST)",
    "from handheld.inks import RED\ndef f(x=RED, *, y=RED): return x, y\nprint(f())",
    "from handheld.inks import RED\ndef f():\n global RED\n return RED\nprint(f())",
    "from handheld import inks\ndef f(x: inks.RED) -> inks.NAME: return inks.RED\nprint(f(1))",
    "from handheld.inks import RED\nprint(x := RED, [y := RED for _ in 'a'])",
    "from handheld.inks import RED\nclass A:\n x = [RED for _ in 'a']\nprint(A.x)",
    CONST + "def f(): return RED\nRED = const(not 0)\n_T = const((RED, b'x'))\nprint(f(), _T)",
    "from . import areas\n_, LOW = areas.halves(areas.STAGE, gap=2)\nprint(LOW, *LOW, LOW[-1])",
    "from .areas import STAGE, halves\nRED, LOW = halves(halves(STAGE)[1])\nx, y, w, h = LOW\n"
    "print(RED, y, RED[x])",
    "from . import inks\nCARDS = bytes((inks.RED, 0)) + b'\\xff'\nprint(CARDS, CARDS[2])",
    "CARDS = tuple(bytes((c,)) for c in b'ab') + (None, 'c', (-1, True))\nprint(CARDS)",
    "def double(n): return 2 * n\nRED = double(len(b'ab'))\nprint(RED, double(RED))",
]
SHADOWED_OR_LOOKED_UP = [
    "from handheld.inks import RED\ndef f(RED=RED): return RED\nprint(f(1), f(), RED)",
    "from handheld.inks import RED\nprint((lambda *RED: RED)(1), (lambda **RED: RED)())",
    "from handheld.inks import RED\ndef f():\n RED = 1\n return lambda: RED\nprint(f()(), RED)",
    "from handheld.inks import RED\nprint([RED for RED in range(RED) if RED], RED)",
    "from handheld.inks import RED\nprint({RED: x for x in 'a' for RED in 'bc'})",
    "from handheld.inks import RED\ndef f():\n [RED := x for x in 'a']\n return RED\nprint(f())",
    "from handheld.inks import RED\nclass A:\n RED = RED + 1\n x = RED\n def f(self): return RED\n"
    "print(A.x, A().f())",
    "class A:\n from handheld.inks import RED\n x = RED\nprint(A.RED, A.x)",
    "from handheld.inks import RED\ndef f():\n global RED\n RED += 1\nprint(RED, f(), RED)",
    "def f():\n from handheld.inks import RED\n def g():\n  nonlocal RED\n  RED = 1\n g()\n"
    " return RED\nprint(f())",
    "def f():\n RED = 1\n def g():\n  global RED\n  return RED\n return g()\n"
    "from handheld.inks import RED\nprint(f())",
    "from handheld.inks import RED\nprint(RED)\nfor RED in 'ab': print(RED)",
    "from handheld.inks import RED\ndef RED(): return 1\nprint(RED())",
    "from handheld.inks import RED\nclass RED: x = 1\nprint(RED.x)",
    "from handheld.inks import RED\ndef f():\n try: 1 // 0\n except Exception as RED: print(RED)\n"
    "f()",
    "from handheld.inks import RED\nprint(RED)\nfrom handheld.inks import LOW as RED\nprint(RED)",
    "try:\n from absent import RED\nexcept ImportError:\n from handheld.inks import RED\n"
    "print(RED)",
    "from handheld import inks\nclass A: RED = 1\ndef f(inks): return inks.RED\n"
    "print(f(A), inks.RED)",
    "from handheld import inks\nprint(getattr(inks, 'R' + 'ED'), hasattr(inks, 'LOW'))",
    "from handheld import layout\nprint(layout.__dict__['HEI' + 'GHT'])",
    "from handheld import layout\nsizes = layout\nprint(sizes.HEIGHT, layout.TOP)",
    "m = load('handheld.' + 'layout')\nprint(m.HEIGHT, getattr(m, 'TOP'))",
    "m = load('handheld.again')\nprint(m.RED, load('handheld.again').layout.TOP)",
    "from handheld.inks import RED\nx = 1\ndel globals()['x']\nprint(RED)",
    "from handheld import rows\nimport handheld\nprint(rows.BOTTOM, handheld.layout.__name__)",
    "from handheld.inks import RED\nprint(RED, modules['handheld.inks'].NAME)",
    "print(bool(load('handheld.layout')))",
    "from handheld import layout\nprint('only for its own sake')",
    "from handheld.noisy import LEVEL\nprint(LEVEL)",
    "from handheld.quiet import MUTE\nprint(MUTE)",
    "from handheld.inks import RED\nX = RED\nX += 1\nHALF = RED / 2\nprint(X, HALF)",
    "from handheld.inks import RED\nif not RED:\n X = RED // 0\nY = RED << 70\nprint(Y)",
    "import handheld.inks as i\nX = 5\ni.NAME = X\nsetattr(i.NAME, 'x', 1) if not X else print(X)",
    "from handheld.inks import RED\nclass A:\n def f(self): self.RED = 1\nprint(dir(A)[-1], RED)",
    "from handheld.inks import NAME, RED\nX = not NAME\nY = RED * NAME\nprint(X, Y)",
    "from handheld.inks import RED\nlow = RED\nprint(getattr(load('handheld.user'), 'lo' + 'w'))",
    "from handheld.inks import RED\nX = Y = RED\nZ = Y + 1\nprint(X, Y, Z)",
    "from .areas import STAGE, halves\n_, A = halves(STAGE)\nA = A[:2]\nprint(A, _)",
    "from .areas import STAGE, halves\na, B = halves(STAGE)\nprint(a, B)",
    "A, *B = 1, 2\n(C, D), E = (3, 4), 5\nF, G = H = 6, 7\nprint(A, B, C, D, E, F, G, H)",
    "A, B = [], 1\nA.append(B)\nC = ([],)\nC[0].append(2)\nprint(A, C)",
    "from .areas import STAGE\nx = STAGE\nprint(x is STAGE)",
    "n = 1\ndef f(): return n\nA = f()\nn = 2\nB = f()\nprint(A, B)",
    "def f(seen=[]):\n seen.append(1)\n return len(seen)\nf()\nA = f()\nprint(A)",
    "def f():\n print('called')\n return 1\nA = f()\nprint(A)",
    "def f():\n global n\n n = 2\n return 1\nA = f()\nprint(A, n)",
    "def f(n): return n and f(n - 1)\nA = f(2)\nprint(A)",
    "def len(x): return x\nlen = max\nA = len((1, 7))\nprint(A)",
    "def twice(f): return lambda: 2 * f()\n@twice\ndef f(): return 1\nA = f()\nprint(A)",
    "T = (1, 2)\ndef f(T, at): return T[0], (3, 4)[at]\nprint(f((5,), 1), T[0])",
    "class A:\n 'Its note.'\n x = __qualname__\nprint(__file__, A.x, A.__module__, A.__name__)",
    "if not print:\n A = (1,)\ntry: print(A)\nexcept NameError: print('none')",
]


@pytest.mark.parametrize("source", WRITTEN_OUT + SHADOWED_OR_LOOKED_UP)
def test_a_program_prints_the_same_rewritten_and_compiles_both_ways(source):
    files = drive(source)
    assert printed(inline_constants(files)) == printed(files) != []
    assert compiled(files) and mpy.pinned_compiler().compile(USER, files[USER])


def names(made):
    """Return the names that a small .mpy file adds to the firmware's."""
    found, at = set(), 6
    for _ in range(made[4]):
        size = 0
        while made[at] & 128:
            size, at = size << 7 | made[at] & 127, at + 1
        size, at = size << 7 | made[at], at + 1
        if size % 2 == 0:
            found.add(made[at : at + size // 2].decode())
            at += size // 2 + 1
    return found


@pytest.mark.parametrize("source", WRITTEN_OUT)
def test_a_constant_leaves_no_name(source):
    watched = {"user", "RED", "LOW", "HEIGHT", "BOTTOM", "CARDS"}
    assert names(compiled(drive(source))) & watched == {"user"}


@pytest.mark.parametrize(
    "source",
    [
        "print('GP2', '%s!' % 'GP2', {'GP2': 1}['GP2'], ('GP2', print and 'a'), 'é'.upper())",
        "def f(x='GP2', y=('GP3', -1)):\n 'GP4'\n return x, y, f'{x!r:>7}.'\nprint(f())",
    ],
)
def test_a_short_string_of_a_board_leaves_no_name(source):
    files = {BOARD: source.encode(), "boards/__init__.py": b""}
    assert printed(inline_constants(files), "boards.mine") == printed(files, "boards.mine") != []
    assert names(compiled(files, BOARD)) & {"mine", "GP2", "GP3", "GP4"} == {"mine"}


def test_a_string_that_is_a_name_anyway_and_a_tuple_of_strings_stay_as_they_are():
    source = "x = ('inks', x, 'GP2', 'halves', ('GP3', 'GP4'))"
    made = inline_constants(drive("") | {BOARD: source.encode()})[BOARD]
    assert b"('inks', x, ('GP2',)[0], 'halves', ('GP3', 'GP4'))" in made


def test_labels_that_nothing_reads_are_dropped():
    assert rewritten("class A: pass").split() == [
        *b"del __file__ class A: del __module__ del __qualname__ pass".split()
    ]


def test_a_label_stays_for_our_own_modules_sake_but_not_for_the_firmwares():
    assert b"del __file__" in rewritten("import os\nx = os.__file__")
    assert b"del __file__" not in rewritten("x = load('handheld.inks').__file__")


def test_a_folder_stands_for_an_empty_package_of_the_app():
    files = drive("") | {"lib/handheld/screens/__init__.py": b"'Screens.'"}
    gone = files.keys() - inline_constants(files).keys()
    assert [path for path in gone if "__init__" in path] == ["lib/handheld/screens/__init__.py"]


REGISTER = """
ALL, count = [], 0
def add(x): ALL.append(x)
def take(): return ALL.pop() if ALL else ALL.append(1)
def bump():
    global count
    count += 1
def loud():
    import handheld.noisy
def down(n): return down(n - 1) if n else bump()
class Listed:
    def __init__(self): self.enter()
    def enter(self): add(1)
class Heir(Listed): pass
def halves(size):
    parts = []
    parts.append(abs(size))
    return parts
class Point:
    def __init__(self): self.x = halves(2)
    def show(self): print(self.x)
"""
HEADING = f"{CONST}from handheld import register\nN = const(1)\n"


@pytest.mark.parametrize(
    "act",
    [
        "def f(): print(1)\nx = f()",
        "def f(g): print(1)\n@f\ndef g(): pass",
        "def f(g): print(1)\n@f\nclass G: pass",
        "class A:\n x = print(1)",
        "register.count = 5",
        "def f(): print(1)\ndef g(): return f()\nx = g()",
        "register.ALL[:] = [5]",
        "same = register\nsame.count = 5",
        "setattr(register, 'count', 5)",
        "register.ALL.append(1)",
        *(f"x = register.{call}" for call in ("add(1)", "take()", "bump()", "loud()", "down(1)")),
        *(f"x = register.{call}" for call in ("Listed()", "Heir()", "ALL.append(1)")),
    ],
)
def test_an_import_that_does_something_stays(act):
    source = "from handheld import acts, register\nprint(acts.N, register.ALL, register.count)"
    files = drive(source, acts=HEADING + act, register=REGISTER)
    assert printed(inline_constants(files)) == printed(files) != ["(1, [], 0)"]


@pytest.mark.parametrize(
    "making",
    [
        "band = [0]\nband[0] = 1\nband.sort()\nlen(band)",
        "band = bytearray(2)\nband.reverse()\nlast = band.pop()",
        "names = {}\nnames['a'] = register.count",
        "with open('font') as file:\n file.seek(1)",
        "x = register.halves(4), register.Point()",
        "ALL = []\ndef add():\n global n\n n = ALL.append(1)\nx = add(), add()",
        "def down(n): return n and down(n - 1)\nx = down(2)",
        "import array\nx = array.array('b')",
        "class A:\n @property\n def x(self): print(1)",
    ],
)
def test_an_import_that_only_makes_objects_goes(making):
    files = drive("from handheld.makes import N\nx = N", makes=HEADING + making, register=REGISTER)
    assert b"import" not in inline_constants(files)[USER]


@pytest.mark.parametrize("expression", ["RED // 0", "1 << LOW", "RED @ RED", "X + 1"])
def test_what_cannot_be_worked_out_is_left_to_fail_on_the_board(expression):
    files = drive(f"from .inks import LOW, RED\nX = {expression}")
    with pytest.raises((ZeroDivisionError, ValueError, TypeError, NameError)):
        printed(inline_constants(files))


@pytest.mark.parametrize("flag", ["const(False)", "False"])
def test_typing_and_imports_that_served_only_constants_leave_nothing(flag):
    source = f"""from __future__ import annotations\n{CONST}
from handheld import buffers, rows
TYPE_CHECKING = {flag}
if TYPE_CHECKING:
    from handheld.layout import Sizes
    RED = 1
else:
    from handheld.inks import RED
def f(sizes: Sizes) -> rows.Row:
    from handheld import inks
    return rows.BOTTOM + inks.LOW + RED + buffers.SIZE
"""
    buffers = CONST + "SIZE = const(8)\nband = bytearray(SIZE)"
    assert compiled(drive(source, buffers=buffers)) == compiled(drive("def f(sizes): return 130"))


def test_a_const_that_is_no_integer_needs_no_import_either():
    made = compiled(drive(CONST + "_TUNE = const(b'C4')\nx = _TUNE"))
    assert made == compiled(drive("x = b'C4'"))


@pytest.mark.parametrize(
    ("source", "kept"),
    [
        ("class A:\n def f(self): self.HEIGHT = self.HEIGHT", False),
        ("from handheld import inks\nx = inks.NAME.upper, inks.HEIGHT", False),
        ("def f(layout): return layout.name, 'player layout'", False),
        ("def f(sizes): return sizes.HEIGHT", True),
        ("SCREENS = 'layout',", True),
    ],
)
def test_only_what_could_reach_a_constant_keeps_its_module(source, kept):
    assert ("lib/handheld/layout.py" in inline_constants(drive(source, again=""))) == kept


def test_a_package_of_the_app_drops_its_imports_of_constants():
    files = drive("") | {"lib/handheld/snap/__init__.py": b"from ..inks import RED\nx = RED"}
    assert b"RED" not in inline_constants(files)["lib/handheld/snap/__init__.py"]


def test_a_package_that_is_looked_up_keeps_no_import():
    assert b"RED" not in compiled(drive("from .inks import RED\nx = modules['handheld'], RED"))


def test_a_method_does_not_see_its_classs_names():
    source = "def f():\n from .inks import RED\n class A:\n  RED = 1\n  def g(self): return RED"
    assert b"return 4" in inline_constants(drive(source))[USER]


def test_a_module_with_no_constants_or_of_the_engine_stays():
    files = drive("", blank="'Loaded by a name that is worked out.'")
    files["engine/sizes.py"] = CONST.encode() + b"_N = const(1)"
    assert inline_constants(files).keys() >= {"lib/handheld/blank.py", "engine/sizes.py"}


def test_a_package_of_constants_alone_stays():
    files = drive("") | {"lib/handheld/snap/__init__.py": CONST.encode() + b"N = const(1)"}
    assert "lib/handheld/snap/__init__.py" in inline_constants(files)


def test_a_module_of_constants_alone_is_left_out_unless_it_is_the_engines():
    files = drive("from handheld.rows import BOTTOM\nfrom engine import rules", again="")
    after = inline_constants(files)
    assert files.keys() - after.keys() == {"lib/handheld/layout.py", "lib/handheld/rows.py"}
    assert b"RED" not in after["lib/handheld/inks.py"]


def test_other_programs_find_the_engines_constants():
    files = drive("") | {
        "engine/cards/__init__.py": b"from engine.rules import SEATS\nMOST = SEATS + 1",
        "engine/table.py": b"from engine.rules import CARDS, SEATS\nx = SEATS",
    }
    theirs = b"from engine import cards, rules, table\n"
    theirs += b"print(rules.SEATS, cards.SEATS, cards.MOST, table.CARDS)"
    after = inline_constants(files)
    assert printed(after | {"theirs.py": theirs}, "theirs") == ["(6, 6, 7, 30)"]
    assert b"SEATS" not in after["engine/table.py"] and b"_HAND" not in after["engine/rules.py"]


def test_only_other_programs_load_the_constants_of_a_package_of_the_engine():
    cards = CONST + "WILD = const(9)\nSUITS = (1, 2)\n_N = const(1)\ndef wild(): return WILD"
    files = drive("") | {
        "engine/cards/__init__.py": cards.encode(),
        "lib/handheld/app.py": b"from engine import cards\n"
        b"print(cards.WILD, cards.wild(), cards.SUITS, 'engine.cards._constants' in modules)",
    }
    after = inline_constants(files)
    assert printed(after, "handheld.app") == ["(9, 9, (1, 2), False)"]
    assert b"WILD" not in after["engine/cards/__init__.py"]
    theirs = {"theirs.py": b"from engine.cards import *\nprint(WILD, SUITS, wild())"}
    assert printed(after | theirs, "theirs") == ["(9, (1, 2), 9)"]
    with pytest.raises(UsageError, match="_constants.py: deploy writes"):
        inline_constants(files | {"engine/cards/_constants.py": b""})


def test_an_area_is_copied_to_other_modules_but_text_is_shared():
    made = rewritten("from . import areas\nx = areas.STAGE, areas.TUNE")
    assert b"((0, 0, 160, 120), areas.TUNE)" in made


@pytest.mark.parametrize("expression", ["int(2 / 1)", "tuple({2, 1})", "(0.5,)", "hash(b'a')"])
def test_what_a_board_might_work_out_differently_is_left_to_it(expression):
    assert f"A = {expression}".encode() in rewritten(f"A = {expression}")


def test_code_py_stays_as_it_is_and_finds_its_constants():
    files = drive("") | {"code.py": b"from handheld.layout import TOP\nprint(TOP, dir() and 1)"}
    after = inline_constants(files)
    assert after["code.py"] == files["code.py"] and printed(after, "code") == ["(8, 1)"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("from handheld.inks import *", "import \\*"),
        ("from ... import inks", "beyond top-level"),
        ("x = = 1", "invalid syntax"),
        ("from handheld import inks; inks.RED = 1", "RED is a constant"),
        ("from handheld import rows; del rows.BOTTOM", "BOTTOM is a constant"),
        ("load('handheld.inks').RED += 1", "RED is a constant"),
        ("from handheld import inks; setattr(inks, 'RED', 1)", "could change a constant"),
        ("print(globals()['RED'])", "globals"),
        ("print(eval('RED'))", "eval"),
        ("from engine.rules import _HAND", "drop its underscore"),
        ("from engine import rules; print(rules._HAND)", "drop its underscore"),
        ("X = const(1); X = 2", "another name"),
        ("X = const(1); f = lambda X: X", "another name"),
        ("X = const(1); X = const(2)", "once"),
        ("f = lambda: _X; _X = const(1)", "until its const"),
        ("class A: X = const(1)", "unindented"),
        ("if TYPE_CHECKING: X = const(1)", "unindented"),
        ("X: int = const(1)", "NAME = const"),
        ("X = const(1, 2)", "NAME = const"),
        ("from handheld import inks; delattr(inks, 'RED')", "could change a constant"),
        ("exec('RED = 1')", "exec"),
        ("X = const()", "NAME = const"),
    ],
)
def test_a_form_that_could_go_wrong_is_refused_by_its_line(source, cause):
    with pytest.raises(UsageError, match=f"^{USER} line 2: .*{cause}"):
        inline_constants(drive(CONST + source))


@pytest.mark.parametrize(
    "expression",
    ["inks.RED - 8", "RED", "DERIVED", "LATER", "len('a')", "b'a' + b'b'", "[1]", "(1, RED)"]
    + ["-RED", "not RED", "TEXT * 2", "(1,) * 2", "True + 1", "1 < 2"],
)
def test_a_const_that_the_boards_compiler_refuses_is_refused_with_what_to_write(expression):
    source = "from handheld import inks; from handheld.inks import RED\n"
    source += f"DERIVED = RED + 1; TEXT = const('a')\nX = const({expression})\nLATER = const(1)"
    with pytest.raises(UsageError, match="not a constant"):
        mpy.pinned_compiler().compile(USER, source.encode())
    with pytest.raises(UsageError, match="line 3: .* write `X = .*`; deploy folds it too"):
        inline_constants(drive(source))


@pytest.mark.parametrize("path", ["lib/handheld/screens/a.py", "lib/handheld/games/snap/aids.py"])
def test_a_relative_import_is_refused_where_it_would_fail_once_compiled(path):
    with pytest.raises(UsageError, match=f"^{path} line 1: .* give the full name"):
        inline_constants(drive("") | {path: b"from . import other"})


def test_source_is_checked_too_and_a_compile_error_has_the_sources_line(monkeypatch):
    monkeypatch.setattr(bundle, "sources", lambda board: drive("from handheld.inks import *"))
    with pytest.raises(UsageError, match="line 1"):
        bundle.build("pico", None)
    monkeypatch.setattr(bundle, "sources", lambda board: drive("# why\n\na = []\nb = [*a, 1]"))
    with pytest.raises(UsageError, match=f"{USER}: line 4"):
        bundle.build("pico", mpy.pinned_compiler())


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("lib/handheld/scene.py", "scene"),
        ("lib/handheld/screens/__init__.py", "screens"),
        ("lib/handheld/games/snap/scene.py", "handheld.games.snap.scene"),
        ("lib/handheld/games/snap/aids.py", "aids"),
        ("engine/snap/game.py", "engine.snap.game"),
    ],
)
def test_a_traceback_names_a_file_by_a_string_that_importing_made(path, name):
    assert mpy.pinned_compiler().compile(path, b"")[7:].startswith(name.encode() + b"\0")


def test_rewriting_alone_adds_no_bytecode():
    compiler = mpy.pinned_compiler()
    sources = {name: path.read_bytes() for name, path in device_files().items() if ".py" in name}
    for name, source in (sources | {USER: b"a, b = b, a\na, b, c = c, (a, b), 1"}).items():
        again = to_source(ast.parse(source))
        assert len(compiler.compile(name, again)) <= len(compiler.compile(name, source)), name


@pytest.mark.parametrize("game", GAMES)
def test_a_game_looks_and_sounds_the_same_with_the_constants_written_out(game):
    plain = bundle.sources("pybadge")
    desktop = b"from __future__ import annotations\n" + CONST.encode()
    files = {
        path: desktop + content
        for path, content in inline_constants(plain).items()
        if content != plain.get(path)
    }
    runs = []
    for changes in ({}, files):
        machine = start(game, "0,0,3", files=changes)
        play_until(machine, "rematch")
        runs.append((machine.screen(), machine.pixels_sent, machine.sounds, bytes(machine.nvm)))
    assert runs[0] == runs[1]
