"""Adafruit's PyBadge, PyBadge LC and EdgeBadge, which share one firmware."""

from __future__ import annotations

import analogio
import audioio
import board as pins
import digitalio
import keypad
import neopixel
from micropython import const

from boards import parts
from boards.base import Board
from boards.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from boards.speaker import Speaker

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from boards.settings import Settings


def set_up(settings: Settings) -> Board:
    buttons = bytes((B, A, START, SELECT, RIGHT, DOWN, UP, LEFT))
    return fit(Board(), settings, buttons, _strip_pixels())


def fit(board: Board, settings: Settings, buttons: bytes, pixels: int) -> Board:
    """Set up what a PyGamer has too."""
    parts.fit_display(board, pins.DISPLAY)
    board.doze_ms = 6  # a quick answer is worth more than the little that a longer doze saves
    board.key_buttons = buttons
    board.keys = keypad.ShiftRegisterKeys(
        clock=pins.BUTTON_CLOCK,
        data=pins.BUTTON_OUT,
        latch=pins.BUTTON_LATCH,
        key_count=len(buttons),
        value_when_pressed=True,
        interval=parts.SCAN_SECONDS,
        debounce_threshold=parts.AGREEING_SCANS,
        max_events=parts.QUEUED_CHANGES,
    )
    board.strip = neopixel.NeoPixel(pins.NEOPIXEL, pixels, auto_write=False)
    board.battery = analogio.AnalogIn(pins.A6)
    amplifier = digitalio.DigitalInOut(pins.SPEAKER_ENABLE)
    amplifier.switch_to_output(False)
    output = settings.claim("SPEAKER", "SPEAKER", audioio.AudioOut)
    parts.fit_speaker(board, Speaker(), output, amplifier)
    return parts.finish(board, settings, "D2")


def _strip_pixels() -> int:
    """An LC has one pixel, and gives itself away by having no accelerometer."""
    try:
        bus = pins.I2C()
    except RuntimeError:  # some have no pull-ups on the bus either
        return 1
    bus.try_lock()
    found = bus.scan()
    bus.unlock()
    return 5 if 0x18 in found or 0x19 in found else 1
