"""A game as bytes, and back: Game.to_bytes() and from_bytes() load this when they need it."""

from __future__ import annotations

import struct

from micropython import const

from engine import fields

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from engine.contract import Game

_NAMED = const(0)  # the first byte; in format 1 that was the number of seats
_SHARED = ("seats", "rules", "first", "components", "actor", "phase")


def pack(game: Game) -> bytes:
    saved = {name.lstrip("_"): getattr(game, name) for name in _SHARED + game._SAVED}
    saved["rng"] = game._rng.to_bytes()
    data = fields.pack(saved)
    return struct.pack("<BH", _NAMED, len(data)) + data


def unpack(kind: type[Game], data: bytes) -> Game:
    """A field that the data lacks keeps the value that it has in a new game."""
    if data[:3] != struct.pack("<BH", _NAMED, max(0, len(data) - 3) & 0xFFFF):
        return _unpack_format_1(kind, data)
    saved: dict[str, Any] = fields.unpack(data[3:])
    try:
        game = kind(saved["seats"], 0, saved["rules"], saved["components"], saved["first"])
        state = saved.pop("rng")
        if len(state) != 8:
            raise TypeError
    except (LookupError, TypeError) as error:
        raise ValueError("the saved game is damaged") from error
    game._rng.restore(state)
    for name in _SHARED + game._SAVED:
        fresh = getattr(game, name)
        value = saved.pop(name.lstrip("_"), fresh)
        setattr(game, name, bytearray(value) if isinstance(fresh, bytearray) else value)
    if saved:
        raise ValueError("a newer version saved this game, with " + min(saved))
    return game


def _unpack_format_1(kind: type[Game], data: bytes) -> Game:
    """It has no names: the first values of _SAVED lie end to end, as long as in a new game."""
    if len(data) < 6 or data[0] == _NAMED or len(data) < 14 + data[5]:
        raise ValueError("the saved game has the wrong length")
    at = 6 + data[5]
    try:
        game = kind(data[0], 0, data[1], data[6:at], data[2])
    except LookupError as error:
        raise ValueError("the saved game is damaged") from error
    game.actor, game.phase = data[3], data[4]
    game._rng.restore(data[at : at + 8])
    at += 8
    for name in kind._SAVED[: kind._IN_FORMAT_1]:
        value = getattr(game, name)
        size = 1 if isinstance(value, int) else len(value) * (2 if isinstance(value, list) else 1)
        piece, at = data[at : at + size], at + size
        if len(piece) < size:
            break
        if isinstance(value, int):
            setattr(game, name, piece[0])
        elif isinstance(value, list):
            value[:] = list(struct.unpack("<%dh" % len(value), piece))
        else:
            value[:] = piece
    if at != len(data):
        raise ValueError("the saved game has the wrong length")
    return game
