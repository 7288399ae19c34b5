"""The players that `selfplay` can seat: the handheld's levels and rivals, and fixed yardsticks."""

from functools import partial
from typing import Any

from engine.contract import View
from engine.rng import Rng
from sim.desktop import Choose, Player
from sim.games import GAMES, LEVELS, desktop


def _random_action(view: View, rng: Rng) -> int:
    return view.legal[rng.below(len(view.legal))]


def _without_pausing(choose: Choose[View], level: int, view: View, rng: Rng) -> int:
    thinking = choose(view, level, rng)
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        return int(done.value)


def _players(game_name: str) -> dict[str, Player[Any]]:
    own = desktop(game_name)
    levels = {name: partial(_without_pausing, own.choose, level) for name, level in LEVELS.items()}
    return {**levels, "random": _random_action, **own.yardsticks}


PLAYERS = {game_name: _players(game_name) for game_name in GAMES}
