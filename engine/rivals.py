"""The six rivals, weakest first. They are the levels above HARD of a game's computer player."""

NAMES = (b"Dizzy", b"Dash", b"Magpie", b"Bruno", b"Quark", b"Countess")
