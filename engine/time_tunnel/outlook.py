"""What the hard player notices, as inputs for its network. Chances are out of ONE.

The game's desktop/fitting.py works out the same numbers in numpy: change both, and refit.
"""

from __future__ import annotations

from micropython import const

from engine import time_tunnel as tt
from engine.network import ONE, clamp
from engine.time_tunnel.game import card_to_beat, era_led, is_swap

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.time_tunnel.game import TunnelView


class Outlook:
    """One seat's reading of the cards that it has not seen."""

    def __init__(self, view: TunnelView) -> None:
        self.view = view
        seats = view.seats
        self.rivals = [(view.seat + step) % seats for step in range(1, seats)]
        self.later = [seat for seat in self.rivals if not view.table[seat]]
        self.shortest_hand = min(self.rivals, key=lambda seat: view.sizes[seat])
        self.unseen = max(1, view.deck + sum(view.sizes) - len(view.hand))
        # above[card]: unseen cards of its era that beat it. An era's "0" has all of them above it.
        above = self.above = bytearray(tt.WILD + 1)
        for card in view.components:
            above[card - 1] += 1
        for card in view.hand + view.played:
            above[card - 1] -= 1
        self.wilds, above[tt.WILD - 1] = above[tt.WILD - 1], 0
        for card in range(tt.WILD - 2, -1, -1):
            if ~card & tt.NUMBER_MASK:
                above[card] += above[card + 1]

    def position(self) -> list[int]:
        """Describe what is the same whichever action is taken."""
        view = self.view
        size, fewest = len(view.hand), view.sizes[self.shortest_hand]
        inputs = [
            ONE * flag
            for flag in (
                view.seats == 2,
                view.deck == 0,
                size == 1,
                size == 2,
                fewest == 1,
                fewest == 2,
                not self.later,
                view.seat == view.leader,
                view.best == view.leader,
                view.best == self.shortest_hand,
                view.rules & tt.FINISH_ROUND > 0,
            )
        ]
        inputs += [
            16 * (view.seats - 2),
            16 * len(self.later),
            2 * min(view.deck, 36),
            12 * min(size, 12),
            12 * min(fewest, 12),
            min(12 * (sum(view.sizes) - size) // len(self.rivals), 144),
            16 * min(self.wilds, 4),
        ]
        nothing = bytes(view.seats)
        for winner, owed in (
            (view.seat, nothing),
            (view.seat, view.sizes),
            (self.shortest_hand, view.sizes),
        ):
            lead = self._chip_lead(winner, owed)
            inputs += [8 * clamp(lead, 20), 24 * clamp(lead, 3)]
        best = view.best if view.best < view.seats else self.rivals[0]
        inputs.append(8 * clamp(self._chip_lead(best, b"\1" * view.seats), 20))
        return inputs

    def after(self, action: int) -> list[int]:
        """Describe how the round and the hand would stand after this action."""
        view, above = self.view, self.above
        card, era = min(action, tt.WILD), view.era
        if view.phase == tt.LEADING:
            era = era_led(action)
        in_era = above[era << tt.ERA_SHIFT]
        to_beat = card_to_beat(view) or era << tt.ERA_SHIFT
        drawing = action == tt.DRAW
        if drawing:  # a card that will be middling, or the least that wins
            card, ahead = 0, ONE * above[to_beat] // max(1, in_era)
            higher, wilds = above[to_beat] // 2, self.wilds
        else:
            ahead = ONE * (card > to_beat and not is_swap(view, card))
            higher, wilds = above[card] if ahead else 0, self.wilds * (card != tt.WILD)
        stays_ahead, rivals_drawing, shortest_must_draw = ahead, 0, 0
        for seat in self.later:
            could_hold = view.could_hold[seat * tt.SUITS + era]
            stays_ahead = stays_ahead * self._holds_none(higher, could_hold) // ONE
            could_hold_wilds = view.could_hold[seat * tt.SUITS + tt.ERAS]
            stays_ahead = stays_ahead * self._holds_none(wilds, could_hold_wilds) // ONE
            must_draw = self._holds_none(in_era, could_hold)
            rivals_drawing += must_draw
            if seat == self.shortest_hand:
                shortest_must_draw = must_draw
        cards_to_draw = min(8 * self.unseen // (in_era + 1), 8 * view.deck, 128)
        return [
            ONE * drawing,
            ONE * (card == tt.WILD),
            ahead,
            stays_ahead,
            ahead * all_miss(higher + wilds // 2, in_era + wilds // 2, len(self.later)) // ONE,
            rivals_drawing,
            shortest_must_draw,
            cards_to_draw,
            rivals_drawing * cards_to_draw // (2 * ONE),
        ] + self._hand_without(card, era)

    def _hand_without(self, played: int, era: int) -> list[int]:
        tops = [0] * tt.ERAS
        total = wilds = same_era = 0
        weakest = ONE
        for card in self.view.hand:
            if card == played:
                played = 0
            elif card == tt.WILD:
                wilds += 1
            else:
                strength = ONE - ONE * self.above[card] // (self.above[card & ~tt.NUMBER_MASK] + 1)
                tops[card >> tt.ERA_SHIFT] = strength  # the hand is in ascending order
                total += strength
                weakest = min(weakest, strength)
                same_era += card >> tt.ERA_SHIFT == era
        return [
            32 * min(wilds, 4),
            32 * sum([top > 0 for top in tops]),
            sum(tops) // 2,
            max(tops),
            tops[era],
            min(total // 2, 192),
            weakest,
            24 * min(same_era, 4),
        ]

    def _chip_lead(self, winner: int, owed: bytes) -> int:
        """Return our chips less the best rival's, were every seat to pay the winner this much."""
        view = self.view
        # What earlier deals of a match brought counts for less while more are to come.
        to_come = view.seats - 1 - view.deal if view.rules & tt.MATCH else 0
        chips = [
            view.chips[seat] - owed[seat] - view.stakes[seat] * to_come // (to_come + 1)
            for seat in range(view.seats)
        ]
        chips[winner] += sum(owed)
        return chips.pop(view.seat) - max(chips)

    def _holds_none(self, cards: int, held: int) -> int:
        return all_miss(cards, self.unseen, held)


def all_miss(cards: int, among: int, picks: int) -> int:
    """Return the chance that so many picks all miss these cards."""
    chance = ONE << 8
    for _ in range(min(picks, 12) if cards else 0):
        chance = chance * (among - cards) // among
    return chance >> 8
