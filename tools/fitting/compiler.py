"""Compiles the engine's own classes with numba, so that fitting can play millions of games.

Bytes of any kind become lists of integers, and nobody is told of events.
"""

import inspect
import random
from collections.abc import Callable
from types import ModuleType
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.experimental import jitclass
from numba.extending import overload, register_jitable

from engine.rng import Rng

_Function = TypeVar("_Function", bound=Callable[..., Any])
_NUMBERS = types.List(types.int64)


def compiled(function: _Function) -> _Function:
    return cast(_Function, njit(function))


def _as_list(source: Any) -> Any:
    if isinstance(source, types.Integer):
        return lambda source: [0] * source
    return lambda source: source


overload(bytes, strict=False)(_as_list)
overload(bytearray, strict=False)(_as_list)


@jitclass([])
class Dice:
    """Stands in for a game's Rng."""

    def __init__(self) -> None:
        pass

    def below(self, limit: int) -> int:
        return int(random.random() * limit)


@compiled
def seed_dice(seed: int) -> None:
    """All compiled code shares one generator, which only compiled code can seed."""
    random.seed(seed)


def compile_functions(*modules: ModuleType) -> None:
    """Let compiled code call the functions that these modules define."""
    for module in modules:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__:
                register_jitable(function)


def compile_class(kind: type, fields: dict[str, object], **views: Any) -> Any:
    """Return the class compiled. `fields` has an example of each attribute, but for `views`."""
    spec = {name: _type_of(value) for name, value in fields.items()}
    spec |= {name: view.class_type.instance_type for name, view in views.items()}
    methods = dict(inspect.getmembers(kind, inspect.isfunction))
    return jitclass(type(kind.__name__, (), methods), spec)


def _type_of(value: object) -> Any:
    if isinstance(value, Rng):
        return cast(Any, Dice).class_type.instance_type
    if isinstance(value, tuple):
        return types.List(_NUMBERS)
    return types.int64 if isinstance(value, int) else _NUMBERS
