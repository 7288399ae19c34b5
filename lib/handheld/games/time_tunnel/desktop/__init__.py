"""Time Tunnel on the desktop. This folder is never deployed."""

from engine import time_tunnel as tt
from engine.rng import Rng
from engine.time_tunnel.game import TimeTunnel, TunnelView, is_swap
from engine.time_tunnel.players import choose
from handheld.games.time_tunnel.desktop import edition
from handheld.games.time_tunnel.desktop.transcript import TunnelScribe
from sim.desktop import Desktop


def _random_card(view: TunnelView, rng: Rng) -> int:
    """Two copies of a numbered card are two choices, though `legal` lists the card once."""
    choices = [
        action
        for action in view.legal
        for _ in range(view.hand.count(action) if action < tt.WILD else 1)
    ]
    return choices[rng.below(len(choices))]


def _highest(view: TunnelView) -> list[int]:
    """Return the highest numbers that may be played, if a lower one may be too."""
    cards = [card for card in view.legal if card < tt.WILD and not is_swap(view, card)]
    numbers = {card & tt.NUMBER_MASK for card in cards}
    return [card for card in cards if len(numbers) > 1 and card & tt.NUMBER_MASK == max(numbers)]


DESKTOP = Desktop(
    TimeTunnel,
    choose,
    yardsticks={"random": _random_card},
    habits={
        "highest": _highest,
        "wild": lambda view: range(tt.WILD, tt.SPIN),
        "draw": lambda view: [tt.DRAW] if tt.WILD in view.legal else [],
    },
    scribe=TunnelScribe,
    edition=edition,
)
