"""Packs files as MicroPython's read-only file system.

The app imports a module for most screens. From this that takes a fraction of the time that it does
from Emscripten's file system, which is written in JavaScript.
"""

_IMAGE, _PADDING, _DATA, _FOLDER, _FILE = 0x14A6B1, 1, 2, 4, 5  # kinds of record


def image(files: dict[str, bytes]) -> bytes:
    records = _folder(files)
    packed = (_record(_IMAGE, records + _record(_PADDING, bytes(spare))) for spare in range(3))
    return next(each for each in packed if len(each) % 2 == 0)  # as the format requires


def _folder(files: dict[str, bytes]) -> bytes:
    records = b""
    for name in sorted({path.partition("/")[0] for path in files}):
        if name in files:
            kind, content = _FILE, _record(_DATA, files[name])
        else:
            inside = [path for path in files if path.startswith(f"{name}/")]
            kind = _FOLDER
            content = _folder({path.partition("/")[2]: files[path] for path in inside})
        records += _record(kind, _sized(name.encode()) + content)
    return records


def _record(kind: int, payload: bytes) -> bytes:
    return _number(kind) + _sized(payload)


def _sized(data: bytes) -> bytes:
    return _number(len(data)) + data


def _number(value: int, more: int = 0) -> bytes:
    """Seven bits a byte, the highest first. A byte's top bit says that more follow."""
    return (_number(value >> 7, 0x80) if value >> 7 else b"") + bytes([value & 0x7F | more])
