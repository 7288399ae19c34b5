"""The games that `python tools/fit.py superman` fits the hard player on."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from engine import network
from engine import superman as sm
from engine.superman import game, outlook
from engine.superman.game import Superman
from tools.fitting.compiler import Dice, compile_class, compile_functions, compiled
from tools.fitting.learner import Recipe
from tools.fitting.playing import Games, Play

_SEATS = (2, 2, 2, 2, 2, 2, 3, 4, 4, 4)
_OTHER_RULES = (sm.BUMP_BACK, sm.STORM)
_HOUSE_RULE = 0.08  # the share of games with each of them


class _Race(Superman):
    """The game, which is also the actor's view once `seat` is set."""

    _rng: Any

    def __init__(self, seats: int, rules: int, components: Any) -> None:
        self.seats, self.rules, self._rng = seats, rules, Dice()
        self.actor, self.phase = self._rng.below(seats), sm.MUST_DRAW
        cards = 1 + components[0]
        components[-1] += 2 * (rules & sm.STORM > 0)
        self.track = components[1:cards]
        self.kinds: Any = [components[at : at + 4] for at in range(cards, len(components), 4)]
        self.progress, self.card, self.gain = bytearray(seats), 0, 0
        self._shuffle()

    def _tell(self, event: int, seat: int, value: int = 0) -> None:
        pass

    def legal(self) -> bytes:
        if self.phase == sm.BONUS:
            return bytes([sm.TAKE, sm.DECLINE])
        return bytes([sm.DRAW] if self.phase == sm.MUST_DRAW else [sm.DRAW, sm.STOP])

    def yardstick(self, legal: bytes) -> int:
        return legal[0]

    def reward(self, seat: int) -> float:
        return 1.0 * (self.progress[seat] == max(self.progress))


compile_functions(game, outlook, network)
Table = compile_class(_Race, vars(Superman(2, 0)) | {"seat": 0})


@compiled
def observe(race: Any, legal: list[int]) -> tuple[list[int], list[list[int]], list[int]]:
    seat = race.seat = race.actor
    leads = [
        race.progress[seat] - race.progress[(seat + step) % race.seats] for step in range(1, 4)
    ]
    actions = [outlook.after(race, action) for action in legal]
    return outlook.position(race), actions, [8 * lead for lead in leads]


def other_components(rng: np.random.Generator) -> bytes:
    """Return a made-up track and deck, so that the player copes with somebody's real box."""
    track = [0, *rng.integers(8, size=rng.integers(15, 40))]
    data = [len(track), *(space // 2 if space % 2 else sm.BLANK for space in track)]
    longest, copies, forward = rng.integers(4, 10), rng.integers(3, 9), 0
    for kind in range(rng.integers(3, 10)):
        data += [kind % 4, 1 + rng.integers(longest), rng.integers(7), 1 + rng.integers(copies)]
        forward += data[-3] * data[-1]
    kryptonite = min(20, 1 + int(rng.uniform(0.03, 0.17) * forward))  # so that the race ends
    return bytes(data + [sm.SUPERMAN, 5, 0, rng.integers(6), sm.KRYPTONITE, 5, 0, kryptonite])


def _round(
    rules: int, edition: float, against_itself: float, number: int, rng: np.random.Generator
) -> Iterator[Games]:
    for _ in range(50):
        more_rules = sum(bit for bit in _OTHER_RULES if rng.random() < _HOUSE_RULE)
        box = other_components(rng) if rng.random() < edition else Superman.STANDARD
        seats = _SEATS[rng.integers(len(_SEATS))]
        yield Games(number, seats, rules | more_rules, box, against_itself)


_START = Path(__file__).with_name("start.bin")
_recipe = partial(Recipe, Play(Table, observe), foresight=0.3, curiosity=0.002)
RECIPES = (  # in the order that players.py expects
    _recipe(partial(_round, 0, 0, 0.1, 60), rounds=60, rate=0.0001, start=_START, curiosity=0),
    _recipe(partial(_round, 0, 1, 0.4, 40), rounds=320, rate=0.002),
    _recipe(partial(_round, sm.BUST, 0.3, 0.4, 30), rounds=200, rate=0.002),
)
