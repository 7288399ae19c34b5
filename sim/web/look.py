"""The window's colours as CSS, and an icon drawn with its pen."""

import io
import math

from PIL import Image

from sim.window import casing

_COLOURS = "BACKDROP BEZEL CHARCOAL CREAM EDGE ENGRAVED MUSTARD SHADOW TEAL TOMATO UNLIT"
_SIDE = 64  # of the icon, whose corners a phone may cut off
_LEDS = 12


def css_colours() -> str:
    named = (f"--{name.lower()}: rgb{getattr(casing, name)};" for name in _COLOURS.split())
    return ":root { " + " ".join(named) + " }"


def icon(size: int) -> bytes:
    """Return the ring as a PNG."""
    pen, middle = casing.Pen(_SIDE, _SIDE, math.ceil(size / _SIDE)), _SIDE / 2
    pen.disc(middle, middle, 25.5, casing.BEZEL)
    for led in range(_LEDS):
        angle = math.tau * (led + 0.5) / _LEDS
        colour = (casing.TOMATO, casing.TEAL, casing.MUSTARD, casing.CREAM)[led * 4 // _LEDS]
        pen.disc(middle + 20 * math.sin(angle), middle - 20 * math.cos(angle), 3.4, colour)
    pen.text(middle, middle, "'66", 17, casing.CREAM)
    png = io.BytesIO()
    pen.finish().resize((size, size), Image.Resampling.LANCZOS).quantize(64).save(png, "PNG")
    return png.getvalue()
