"""The six rivals, weakest first. They are the levels above HARD of a game's computer player."""

NAMES = (b"Pip", b"Gogo", b"Mabel", b"Bruno", b"Dash", b"Quasar")
