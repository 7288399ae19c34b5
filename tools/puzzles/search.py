"""Plays a puzzle every way that it can be played, with the game's own engine."""

import copy
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.contract import NOBODY

if TYPE_CHECKING:
    from handheld.protocols import Events

Policy = Callable[[Any], int]  # the player's action in a puzzle


class Step(NamedTuple):
    before: Any  # the puzzle
    action: int
    events: "Events"


def endings(puzzle: Any, line: bytes = b"") -> Iterator[tuple[bytes, bool]]:
    """Yield every line, which is the player's choices, and whether it solves the puzzle."""
    while puzzle.actor != NOBODY and not is_a_choice(puzzle):
        puzzle.apply(puzzle.choose())
    if puzzle.actor == NOBODY:
        yield line, puzzle.solved
        return
    for action in puzzle.legal():
        branch = _copied(puzzle)
        branch.apply(action)
        yield from endings(branch, line + bytes([action]))


def solves(puzzle: Any, policy: Policy) -> bool:
    while puzzle.actor != NOBODY:
        puzzle.apply(policy(puzzle) if is_a_choice(puzzle) else puzzle.choose())
    return bool(puzzle.solved)


def play(puzzle: Any, policy: Policy) -> list[Step]:
    """Play it to its end, and return every step, the rivals' too."""
    steps = []
    while puzzle.actor != NOBODY:
        action = policy(puzzle) if is_a_choice(puzzle) else puzzle.choose()
        steps.append(Step(_copied(puzzle), action, puzzle.apply(action)))
    return steps


def following(line: bytes) -> Policy:
    actions = iter(line)
    return lambda _: next(actions)


def is_a_choice(puzzle: Any) -> bool:
    return puzzle.actor == 0 and len(puzzle.legal()) > 1


def _copied(puzzle: Any) -> Any:
    """Several times as fast as deepcopy. A puzzle is its own generator."""
    twin = copy.copy(puzzle)
    for name, value in vars(puzzle).items():
        if type(value) in (list, bytearray):
            setattr(twin, name, value[:])
    twin._rng = twin
    return twin
