"""A speaker behind a MAX98357A, which follows only certain sample rates."""

from __future__ import annotations

from micropython import const

from boards.speaker import Speaker

SAMPLES = const(384)
# Samples to a cycle: all divide SAMPLES; none is under 2/3 of the last.
_CYCLES = (192, 128, 96, 64, 48, 32, 24, 16, 12, 8)
_FASTEST = const(48000)  # so a note's rate is from 32 to 48 kHz; it takes 30.4 to 50.4


class I2SSpeaker(Speaker):
    def set_volume(self, volume: int) -> None:
        super().set_volume(volume)
        # A quarter as high, or the amplifier could overdrive a Sprig's 300 mW speaker.
        self._levels = [(3 * self.wave[0] + level) // 4 for level in self.wave[:16]]
        self._cycle = 0

    def tone(self, frequency: int, ms: int) -> None:
        for cycle in _CYCLES:
            if frequency * cycle <= _FASTEST:
                break
        if self._swing and cycle != self._cycle:
            self._cycle, wave = cycle, self.wave
            for at in range(cycle):
                wave[at] = self._levels[at * 16 // cycle]
            for at in range(cycle, SAMPLES):
                wave[at] = wave[at - cycle]
        super().tone(frequency, ms)
