"""The games that `python tools/fit.py time-tunnel` fits the hard player on."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from engine import network
from engine import time_tunnel as tt
from engine.time_tunnel import game, outlook
from engine.time_tunnel.game import _GONE, TimeTunnel
from tools.fitting.compiler import Dice, compile_class, compile_functions, compiled
from tools.fitting.learner import Recipe
from tools.fitting.playing import Games, Play

_OTHER_RULES = (tt.PASS_PAYS_TWO, tt.FINISH_ROUND, tt.WILD_LAST_RESORT)
_HOUSE_RULE = 0.1  # the share of games with each of them
_EDITION = 0.1  # the share with made-up cards
_CHIP_REWARD = 0.004  # beside 1 for a win, so that it plays on sensibly when the result is clear


class _Table(TimeTunnel):
    """The game, which after look() is also the actor's view."""

    _rng: Any

    def __init__(self, seats: int, rules: int, components: bytes) -> None:
        self.seats, self.rules, self.components, self._rng = seats, rules, components, Dice()
        self.first = self._rng.below(seats)
        self._start()

    def _tell(self, event: int, seat: int, value: int = 0) -> None:
        pass

    def look(self) -> None:
        self.seat = self.actor
        self.hand, self.played = self._cards_at(self.actor), self._cards_at(_GONE)

    def yardstick(self, legal: bytes) -> int:
        """Play at random, but leave swapping to the network, which so meets both kinds of rival."""
        action = legal[self._rng.below(len(legal))]
        return tt.DRAW if legal[-1] == tt.DRAW and action < tt.WILD else action

    def reward(self, seat: int) -> float:
        most = max(self.chips)
        share = (self.chips[seat] == most) / self.chips.count(most)
        return share + _CHIP_REWARD * (self.chips[seat] - self.stakes[seat])


compile_functions(game, outlook, network)
_EXAMPLE = TimeTunnel(2, 0)
Table = compile_class(_Table, vars(_EXAMPLE) | {"seat": 0, "hand": b"", "played": b""})
_Outlook = compile_class(outlook.Outlook, vars(outlook.Outlook(_EXAMPLE.view(0))), shown=Table)


@compiled
def observe(table: Any, legal: list[int]) -> tuple[list[int], list[list[int]], list[int]]:
    table.look()
    reading = _Outlook(table)
    tops, wilds = [0] * tt.SUITS, 0
    for index, card in enumerate(table.components):
        place = table._places[index]
        if place == reading.shortest_hand:
            tops[card >> tt.ERA_SHIFT] = (
                tops[tt.ERAS] + 1 if card == tt.WILD else card & tt.NUMBER_MASK
            )
        wilds += card == tt.WILD and place < table.seats and place != table.seat
    secrets = [
        32 * tops[tt.ERAS],
        32 * wilds,
        32 * (tt.ERAS - tops[: tt.ERAS].count(0)),
        4 * sum(tops),
        8 * tops[table.era] if table.phase == tt.FOLLOWING else 0,
        8 * network.clamp(table.chips[table.seat] - table.stakes[table.seat], 20),
        network.ONE * (table.phase == tt.LEADING),
    ]
    return reading.position(), [reading.after(action) for action in legal], secrets


def other_components(rng: np.random.Generator) -> bytes:
    """Return made-up cards for up to six, so that the player copes with somebody's real box."""
    sizes, top = rng.integers(7, 15) + rng.integers(-1, 3, tt.ERAS), rng.choice([6, 10, 13, 30])
    cards = [
        era << tt.ERA_SHIFT | int(number)
        for era, size in enumerate(sizes)
        for number in 1 + rng.choice(top, size, replace=size > top)
    ]
    return bytes(sorted(cards) + [tt.WILD] * int(rng.integers(9)))


def _round(
    seats: tuple[int, ...], rules: int, against_itself: float, number: int, rng: np.random.Generator
) -> Iterator[Games]:
    for _ in range(50):
        more_rules = sum(bit for bit in _OTHER_RULES if rng.random() < _HOUSE_RULE)
        cards = other_components(rng) if rng.random() < _EDITION else TimeTunnel.STANDARD
        table = seats[rng.integers(len(seats))]
        yield Games(number, table, rules | more_rules, cards, against_itself)


_START = Path(__file__).with_name("start.bin")
_MANY = (3, 4, 4, 4, 4, 4, 5, 6)
_recipe = partial(Recipe, Play(Table, observe), foresight=0.6, curiosity=0.01)
RECIPES = (  # in the order that players.py expects
    _recipe(partial(_round, (2,), 0, 0.1, 120), rounds=600),
    _recipe(partial(_round, (2,), tt.SWAP, 0.4, 60), rounds=120, rate=0.002),
    _recipe(
        partial(_round, _MANY, 0, 0.1, 160), rounds=100, rate=0.0005, start=_START, curiosity=0
    ),
    _recipe(partial(_round, _MANY, tt.SWAP, 0.3, 60), rounds=120, rate=0.002),
)
