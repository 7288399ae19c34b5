"""The tool that counts a game's presses."""

from sim import games
from tools import pace


def test_open_hands_save_the_curtain_at_every_turn_and_nothing_else():
    own = games.desktop_module("time-tunnel", "pace")
    shut, open_hands = (
        pace.play("time-tunnel", own, pace.Table("", open_hands=option), 1) for option in (0, 1)
    )
    assert shut.curtains == shut.turns == open_hands.turns > 0 == open_hands.curtains
    assert shut.presses - open_hands.presses == shut.turns and open_hands.seconds < shut.seconds
