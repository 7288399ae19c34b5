"""Plays compiled games with a network in some of the seats, and notes each of its decisions."""

import random
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.contract import NOBODY
from engine.network import ONE
from tools.fitting.compiler import compiled, seed_dice

Array = NDArray[Any]

SHARPNESS = 2  # scores are multiplied by this, so that small weights can make firm choices
_LONGEST = 600  # actions; an odd deck may never get anybody home


class Games(NamedTuple):
    """So many games at one table. The network has seat 0, and the game's yardstick the others."""

    number: int
    seats: int
    rules: int
    components: bytes
    against_itself: float  # the share of them in which the network has every seat


class Decisions(NamedTuple):
    """A row for each decision; in `actions` and `chances`, for each of its `counts` actions."""

    positions: Array
    actions: Array
    secrets: Array  # inputs that only the critic is given
    chances: Array
    counts: Array
    taken: Array  # which of them
    following: Array  # how many rows on the same player decides again, or 0
    rewards: Array  # that player's, when the game ended


class Play:
    """Call it to play. It compiles the game on first use.

    `table` is a compiled Game, made from seats, rules and components. It also has reward(seat) and
    yardstick(legal). `observe(table, legal)` gives the inputs: position, actions and secrets.
    """

    def __init__(self, table: Any, observe: Any) -> None:
        @compiled
        def sizes(seats: int, rules: int, components: Array) -> tuple[int, int, int]:
            game = table(seats, rules, list(components))
            while len(game.legal()) == 1:
                game._apply(game.legal()[0])
            position, actions, secret = observe(game, game.legal())
            return len(position), len(actions[0]), len(secret)

        @compiled
        def play(games: Any, components: Array, weights: Any, seed: int) -> Any:
            seed_dice(seed)
            # numba needs to see what each list will hold.
            positions, actions, secrets = [0][:0], [0][:0], [0][:0]
            counts, taken, following, players = [0][:0], [0][:0], [0][:0], [0][:0]
            chances, rewards = [0.0][:0], [0.0][:0]
            number, seats, rules, against_itself = games
            for _ in range(number):
                game, last = table(seats, rules, list(components)), [-1] * seats
                learners = seats if random.random() < against_itself else 1
                for _ in range(_LONGEST):
                    seat = game.actor
                    if seat == NOBODY:
                        break
                    legal = game.legal()
                    if len(legal) == 1 or seat >= learners:
                        game._apply(game.yardstick(legal))
                        continue
                    position, options, secret = observe(game, legal)
                    odds = _chances(weights, position, options)
                    pick = _draw_lots(odds)
                    positions.extend(position)
                    secrets.extend(secret)
                    for at in range(len(legal)):
                        actions.extend(options[at])
                        chances.append(odds[at])
                    if last[seat] >= 0:
                        following[last[seat]] = len(taken) - last[seat]
                    last[seat] = len(taken)
                    counts.append(len(legal))
                    taken.append(pick)
                    following.append(0)
                    players.append(seat)
                    game._apply(legal[pick])
                results = [game.reward(seat) for seat in range(seats)]
                for seat in players[len(rewards) :]:
                    rewards.append(results[seat])
            return (
                np.array(positions, np.int16).reshape(len(taken), -1),
                np.array(actions, np.int16).reshape(len(chances), -1),
                np.array(secrets, np.int16).reshape(len(taken), -1),
                np.array(chances, np.float32),
                np.array(counts),
                np.array(taken),
                np.array(following),
                np.array(rewards, np.float32),
            )

        self._sizes, self._play = sizes, play

    def sizes(self, like: Games) -> tuple[int, int, int]:
        """Return how many inputs a position, an action and the secrets have."""
        return self._sizes(like.seats, like.rules, np.array(list(like.components)))

    def __call__(self, tables: Iterable[Games], weights: tuple[Array, ...], seed: int) -> Decisions:
        played = [
            self._play(
                (int(games.number), int(games.seats), int(games.rules), games.against_itself),
                np.array(list(games.components)),
                weights,
                (seed + at) % (1 << 32),
            )
            for at, games in enumerate(tables)
        ]
        return Decisions(*map(np.concatenate, zip(*played)))


@compiled
def _chances(weights: tuple[Array, ...], position: list[int], actions: list[list[int]]) -> Array:
    """engine/network.py in floating point. Return how likely each action is to be picked."""
    shared = _weigh(position, 1 / ONE, weights[0])
    scores = np.empty(len(actions))
    for at in range(len(actions)):
        sums = _weigh(actions[at], 1 / ONE, weights[1])
        sums += shared
        for layer in range(2, len(weights)):
            for unit in range(len(sums)):
                sums[unit] = max(sums[unit], 0)
            sums = _weigh(sums, 1.0, weights[layer])
        scores[at] = SHARPNESS * sums[0]
    odds = np.exp(np.maximum(scores - scores.max(), -20))
    chances: Array = odds / odds.sum()
    return chances


@compiled
def _weigh(inputs: Any, scale: float, weights: Array) -> Array:
    sums: Array = weights[0].copy()
    for at in range(len(inputs)):
        value = np.float32(inputs[at] * scale)
        for unit in range(len(sums) if value else 0):
            sums[unit] += value * weights[at + 1, unit]
    return sums


@compiled
def _draw_lots(chances: Array) -> int:
    pick, lot = 0, random.random() - chances[0]
    while lot > 0 and pick + 1 < len(chances):
        pick += 1
        lot -= chances[pick]
    return pick
