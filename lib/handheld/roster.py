"""The people whom all games share: their names, their portraits and their records."""

from __future__ import annotations

from handheld import store


class Roster:
    """The people, then the computer's name for each seat."""

    names = b"Ace\nBuzz\nDot\nEcho\nFizz\nGem\nHalo\nIon\nBolt\nRobo\nCog\nVolt\nZap\nBeep"
    faces = b"\x09\x08\x07\x06\x05\x04\x03\x02"  # the people's frames of AVATAR


def names() -> list[bytes]:
    return store.part(Roster, "roster").names.split(b"\n")


def faces() -> bytes:
    return store.part(Roster, "roster").faces


def seat_name(seat: int, level: int) -> bytes:
    """Return who sits there at a new table. Level 0 is a person."""
    return names()[store.PEOPLE + seat if level else store.prefs.players[seat]]


def rename(index: int, name: bytes) -> None:
    roster = names()
    roster[index] = name
    store.part(Roster, "roster").names = b"\n".join(roster)


def set_face(person: int, face: int) -> None:
    store.part(Roster, "roster").faces = changed(faces(), person, face)


def changed(values: bytes, index: int, value: int) -> bytes:
    """Return a copy with one byte changed."""
    return values[:index] + bytes((value,)) + values[index + 1 :]


def set_record(ledger: store.Ledger, person: int, played: int, won: int, best: int) -> None:
    ledger.played, ledger.won = ledger.played[:], ledger.won[:]  # copies, not the defaults
    ledger.best = ledger.best[:]
    ledger.played[person], ledger.won[person], ledger.best[person] = played, won, best
