"""What stands in for the firmware inside MicroPython. All but this file run there."""

from pathlib import Path

FOLDER = Path(__file__).parent


def loadable(drive: dict[str, bytes]) -> dict[str, bytes]:
    """MicroPython's .mpy files differ from CircuitPython's only in their first byte."""
    return {
        name: b"M" + data[1:] if name.endswith(".mpy") else data for name, data in drive.items()
    }
