"""What tools/pace.py needs to know of Superman."""

from engine.contract import Game


def ends_a_turn(actor: int, game: Game, events: list[tuple[int, int, int]]) -> bool:
    return game.actor != actor
