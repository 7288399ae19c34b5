"""What to say about a line of settings.toml: the cause, and then the line to write."""

from __future__ import annotations

import board


def write(why: str, key: str, value: str) -> str:
    return "%s. Write POCKET66_%s = %s" % (why, key, value if value.isdigit() else '"%s"' % value)


def no_pin(name: str, label: str, default: str) -> str:
    """A bare number may count the board's legs, so it is not taken for a pin, only offered back."""
    number = "".join([letter for letter in label if letter.isdigit()])
    guesses = [kind + number for kind in ("GP", "D") if hasattr(board, kind + number)]
    return write("this board has no pin " + label, name + "_PIN", (guesses + [default])[0])


def no_key(line: str, key: str, value: str, keys: list[str]) -> str:
    """Offer the key that has most pairs of letters in common with this one."""
    nearest = min([(len(_pairs(key) ^ _pairs(known)), known) for known in keys])[1]
    if "=" in line or ":" in line:
        return write("there is no key POCKET66_" + key[:24], nearest, value)
    return write("a line has no = sign", nearest, " ".join(line.split()[1:]).strip("\"'"))


def _pairs(text: str) -> set[str]:
    return {text[at : at + 2] for at in range(len(text))}
