"""What a link may ask for: the values that `pocket66 play` takes, as a table for link.js."""

import contextlib

from sim.edition import Edition
from sim.errors import UsageError
from sim.games import GAMES, check_seats, rule_bits
from sim.machine import SEEDS
from sim.play import table

_MOST_TRIED = 16  # seats


def choices(box: Edition | None) -> dict[str, object]:
    return {
        "games": {
            name: {
                "rules": {rule: rule_bits(name, [rule]) for rule in game.RULES},
                "seats": _seat_counts(name, box),
            }
            for name, game in GAMES.items()
        },
        "seats": table.SEATS,
        "defaultSeats": table.DEFAULT_SEATS,
        "seeds": SEEDS,
    }


def _seat_counts(game: str, box: Edition | None) -> list[int]:
    counts = []
    for count in range(_MOST_TRIED):
        with contextlib.suppress(UsageError):
            check_seats(game, count, box.components[game] if box else None)
            counts.append(count)
    return counts
