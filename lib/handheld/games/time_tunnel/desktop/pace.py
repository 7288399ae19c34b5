"""What tools/pace.py needs to know of Time Tunnel."""

from engine import time_tunnel as tt
from engine.contract import Game
from tools.pace import Table

TABLES = (
    Table("Four people, open hands", open_hands=1),
    Table("A four-deal match", rules=tt.MATCH),
    Table("The same, with open hands", open_hands=1, rules=tt.MATCH),
)


def ends_a_turn(actor: int, game: Game, events: list[tuple[int, int, int]]) -> bool:
    return events[-1][0] in (tt.PLAYED, tt.PASSED)
