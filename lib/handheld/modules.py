"""Loading modules late, and giving their memory back."""

from __future__ import annotations

import os
import sys

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any


def load(name: str) -> Any:
    """Import a module by its full name.

    A board keeps every name and path that it imports by, for good. So a compiled module of
    `handheld` is imported from its own folder, where both are short, and listed by its full name.
    """
    package, _, child = name.rpartition(".")
    is_a_part = name.startswith("handheld.") and package != "handheld.games"
    if is_a_part and name not in sys.modules and __file__.endswith(".mpy"):
        __import__(package)
        os.chdir(sys.modules[package].__path__)  # type: ignore[arg-type]
        try:
            __import__(child)
        finally:
            os.chdir("/")
        if child in sys.modules:  # or else the firmware has a module of that name
            sys.modules[name] = sys.modules.pop(child)
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]


def borrow(name: str) -> Any:
    """Import a module of `handheld` that lasts only as long as the caller holds it."""
    name = "handheld." + name
    module = load(name)
    forget(name)
    return module


def loaded() -> tuple[str, ...]:
    return tuple(sys.modules)


def keep_only(names: tuple[str, ...]) -> None:
    """Unload every other module."""
    for name in set(sys.modules).difference(names):  # any order
        forget(name)


def forget(name: str) -> None:
    """Drop both references that importing makes: the list's, and the parent package's."""
    del sys.modules[name]
    parent, _, child = name.rpartition(".")
    if parent in sys.modules:
        try:
            delattr(sys.modules[parent], child)
        except (AttributeError, KeyError):  # its import failed half way
            pass
