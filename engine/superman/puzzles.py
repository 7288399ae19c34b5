"""Superman with the deck's order written down, rivals who follow one rule, and a goal."""

from __future__ import annotations

from engine import superman as sm
from engine.contract import NOBODY
from engine.superman.game import Superman


class Puzzle(Superman):
    """A position is the goal, its number, the house rules, the cards that a rival draws in a turn,
    and the seats. Then come each seat's progress, and the kinds of the cards left, in order.
    """

    def __init__(self, data: bytes) -> None:
        self.goal, self.target, rules, self.limit, seats = data[:5]
        super().__init__(seats, 0, rules, None, 0)
        self._rng = self  # type: ignore[assignment]
        self.progress[:], self.cards = data[5 : 5 + seats], data[5 + seats :]
        self.left = bytearray([list(self.cards).count(kind) for kind in range(len(self.left))])
        self.drew = b""  # who drew each card so far
        self.count = self.score = 0  # cards in this turn; progress towards the goal
        self.solved = False

    def below(self, limit: int) -> int:
        """Stand in for the generator, with the number that gives the next card."""
        self.drew += bytes([self.actor])
        self.count += 1
        return sum(self.left[: self.cards[-limit]])

    def choose(self) -> int:
        """A rival takes every star, and stops after so many cards."""
        return (
            sm.STOP if self.phase == sm.MAY_STOP and self.count == self.limit else self.legal()[0]
        )

    def _apply(self, action: int) -> None:
        goal, seat = self.goal, self.actor
        super()._apply(action)
        if self.actor != seat:
            self.count = 0
            self.score += goal == sm.WIN_IN and seat == 0
        for event, rival, _ in self._events:
            if event == sm.BUMPED:
                self.score += goal == sm.BUMP and seat == 0 or goal == sm.BE_BUMPED and rival == 0
        over = self.actor == NOBODY or len(self.drew) == len(self.cards) and self.phase != sm.BONUS
        if goal == sm.LEAD_BY:
            self.score = self.progress[0] - max(self.progress[1:])
            self.solved = over and self.score >= self.target
        elif goal in (sm.BUMP, sm.BE_BUMPED):
            self.solved = self.score == self.target
        else:
            self.solved = self.winners() == [0] and (goal == sm.WIN_IN or seat > 0)
            over = over or self.score == self.target
        if over or self.solved:
            self.actor = NOBODY


GAME = Puzzle
