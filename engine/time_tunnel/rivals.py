"""How each of engine/rivals.py plays: a habit narrows its choices, and a level picks among them."""

from __future__ import annotations

from micropython import const

from engine import time_tunnel as tt
from engine.contract import EASY, HARD
from engine.time_tunnel.game import is_swap

_DIZZY = const(4)
_DASH = const(5)
_MAGPIE = const(6)
_BRUNO = const(7)
_QUARK = const(8)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.time_tunnel.game import TunnelView


def choose(view: TunnelView, level: int) -> tuple[bytes, int]:
    """Return the actions that the rival would consider, and the level that is to pick one."""
    legal = view.legal
    cards = [action for action in legal if action < tt.WILD and not is_swap(view, action)]
    numbers = [card & tt.NUMBER_MASK for card in cards]
    liked = bytearray()
    for action in legal:
        wild = tt.WILD <= action < tt.SPIN
        if level in (_DIZZY, _BRUNO) and action in cards:
            likes = action & tt.NUMBER_MASK == (min(numbers) if level == _DIZZY else max(numbers))
        elif level in (_DASH, _MAGPIE):
            likes = wild == (level == _DASH)
        else:
            likes = not (level == _QUARK and action == tt.DRAW and tt.WILD in legal)
        if likes:
            liked.append(action)
    return bytes(liked) or legal, EASY if level <= _DASH else HARD
