"""The card that a tip is written on, at the top of the table."""

from __future__ import annotations

from micropython import const

from handheld import draw, layout, pictures, ui

_WORDS = const(18)  # their left edge
_BULB = const(8)  # its frame of BUTTON


def put(message: bytes, height: int) -> draw.Widget:
    """It is at least this high."""
    lines = ui.wrap(message, layout.WIDTH - _WORDS - 2)
    height = max(height, len(lines) * (draw.letter + 1) + 1)
    return draw.put(layout.row(layout.TABLE, 0, height), _paint, lines)


def _paint(lines: list[bytes]) -> None:
    height = draw.painting.height
    draw.fill(draw.DUSK)
    draw.box(0, height - 1, layout.WIDTH, 1, draw.TEAL)
    draw.picture(pictures.BUTTON, _BULB, 2, (height - layout.LARGE) // 2)
    ui.paint_lines(lines, draw.CREAM, _WORDS, (height + 1 - len(lines) * (draw.letter + 1)) // 2)
