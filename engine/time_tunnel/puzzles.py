"""Time Tunnel with chance written down beforehand, rivals who follow one rule, and a goal."""

from __future__ import annotations

from engine import time_tunnel as tt
from engine.contract import NOBODY
from engine.time_tunnel.game import TimeTunnel


class Puzzle(TimeTunnel):
    """A position is the goal, its number, the seats, the leader, and how many cards are dealt.

    Then come five spins, which repeat, and the cards in order. All others have been played.
    """

    def __init__(self, data: bytes) -> None:
        self.goal, self.target, seats, first, dealt = data[:5]
        self.eras, self.cards = data[5:10], data[10:]
        self.score, self.solved = 0, False
        super().__init__(seats, 0, 0, bytes(sorted(self.cards)), first)
        self.phase = 0  # still dealing
        for at in range(sum(self.sizes), dealt):
            self._take(at % seats)
        self.phase = tt.SPIN
        self.could_hold = bytearray([dealt] * len(self.could_hold))  # more than four, perhaps

    def below(self, limit: int) -> int:
        """Stand in for the generator, with the number that gives the next card or spin."""
        if self.phase == tt.SPIN:
            self.eras = self.eras[1:] + self.eras[:1]
            return self.eras[-1]
        left = self.cards[-limit:]
        return sorted(left).index(left[0])

    def hand(self, seat: int) -> list[int]:
        """Return a hand from left to right. A rival's is in the order that it came."""
        held = list(self._cards_at(seat))
        return sorted(held, key=list(self.cards).index) if seat else held  # no ties: only equals

    def choose(self) -> int:
        """A rival plays the leftmost card that it can."""
        legal = list(self.legal())
        for card in self.hand(self.actor):
            if card in legal:
                return card
        return legal[0]

    def _start(self) -> None:
        self._rng = self  # type: ignore[assignment]
        super()._start()

    def _apply(self, action: int) -> None:
        goal, best = self.goal, self.best
        super()._apply(action)
        over = self.actor == NOBODY
        if goal in (tt.WIN_BY, tt.STAY_IN):
            self.score = self.chips[0] - max(self.chips[1:])
            self.solved = over and self.score >= self.target and (goal == tt.WIN_BY or self.out > 0)
        else:
            self.score += action == tt.PAY and (goal == tt.OUT_IN or best == 0)
            if self.score == self.target and (goal != tt.OUT_IN or self.out == NOBODY):
                self.actor, self.solved = NOBODY, goal == tt.TAKE
            else:
                self.solved = over and self.out == 0 and goal != tt.TAKE


GAME = Puzzle
