"""Notes, played by looping one short wave from RAM at each one's pitch. Nothing waits for them.

The firmware cuts a note off wherever its wave has got to. So that this makes no click, a wave
starts at the output's resting level, and is never further from it than its own steepest edge.
"""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from array import array

    from audiobusio import I2SOut
    from audiocore import RawSample
    from audioio import AudioOut
    from audiopwmio import PWMAudioOut
    from digitalio import DigitalInOut

_AMPLIFIER_MS = const(1500)  # it stays on between sounds that come close, as switching clicks
_SWINGS = (0, 250, 700, 1700, 4000)  # by volume


class Speaker:
    """boards/parts.py fills in the attributes. With no output it does nothing."""

    output: AudioOut | PWMAudioOut | I2SOut | None
    amplifier: DigitalInOut | None
    shape: bytes  # one cycle, in levels from 0 to 16
    wave: array[int]  # its first sample is the resting level
    sample: RawSample

    _cycle = 16  # samples
    _swing = _left = 0

    def set_volume(self, volume: int) -> None:
        """From 0, which is mute, to 4."""
        self.off()
        self._swing = _SWINGS[volume]
        for at in range(1, 16):
            self.wave[at] = self.wave[0] + (self.shape[at] - self.shape[0]) * self._swing

    def tone(self, frequency: int, ms: int) -> None:
        """Start a note in place of any other. tick() ends it."""
        if self.output is not None and self._swing:
            self.output.stop()
            self.sample.sample_rate = frequency * self._cycle
            if self.amplifier is not None:
                self.amplifier.value = True
            self.output.play(self.sample, loop=True)
            self._left = _AMPLIFIER_MS + max(1, ms)

    def rest(self) -> None:
        if self.output is not None:
            self.output.stop()
        self._left = min(self._left, _AMPLIFIER_MS)

    def off(self) -> None:
        self._left = 0
        self.rest()
        if self.amplifier is not None:
            self.amplifier.value = False

    def tick(self, elapsed: int) -> None:
        """Let time pass. In a frame, call this before tone()."""
        if self._left:
            sounding = self._left > _AMPLIFIER_MS
            self._left -= elapsed
            if self._left <= 0:
                self.off()
            elif sounding and self._left <= _AMPLIFIER_MS:
                self.rest()
