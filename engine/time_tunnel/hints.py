"""Why an action is worth taking, in at most 30 characters that are true of the position."""

from __future__ import annotations

from micropython import const

from engine import time_tunnel as tt
from engine.time_tunnel.game import card_to_beat, is_swap

_FEW_THREATS = const(3)  # a card that no more than this can beat is played to win

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.time_tunnel.game import TunnelView


def reason(view: TunnelView, action: int) -> bytes:
    """Return the reason for any legal action, going only by what the view shows."""
    to_beat = card_to_beat(view)
    if action == tt.DRAW:
        if view.hand[-1] == tt.WILD:
            return b"Keeps your wild for later"
        if not view.rules & tt.SWAP:
            return b"You hold none of this era"
        if _count_above(view, to_beat, view.era):
            return b"Drawing could take the round"
        return b"Keeps every card you hold"
    if is_swap(view, action):
        if _count_above(view, to_beat, view.era):
            return b"A swap keeps your hand small"
        return b"Swap: no number can win now"
    if action == tt.PASS:
        return b"No card fits, none to draw"
    if action >= tt.SPIN:
        return b"Spin to choose the era" if action == tt.SPIN else b"There is nothing to choose"
    if len(view.hand) == 1:
        return b"Your last card: you go out"
    card = min(action, tt.WILD)
    return _when_ahead(view, card) if card > to_beat else _when_behind(view, card, to_beat)


def _when_ahead(view: TunnelView, card: int) -> bytes:
    later = [seat for seat in range(view.seats) if seat != view.seat and not view.table[seat]]
    if not later:
        return b"You play last, and it wins"
    era = card >> tt.ERA_SHIFT
    higher, wilds = _count_above(view, card, era), _count_above(view, card, tt.ERAS)
    if not higher:
        return b"Only a wild can beat it" if wilds else b"Nobody can beat it now"
    if higher + wilds <= _FEW_THREATS:
        if higher + wilds == 1:
            return b"Only 1 unseen card beats it"
        return b"Only %d unseen cards beat it" % (higher + wilds)
    if len(view.legal) == 1:
        return b"The only card you can play"
    all_could_follow = all(view.could_hold[seat * tt.SUITS + era] for seat in later)
    if view.phase == tt.LEADING and not all_could_follow:
        return b"A rival has none of this era"
    numbers = [other & tt.NUMBER_MASK for other in view.legal if other < tt.WILD]
    if card & tt.NUMBER_MASK < max(numbers):
        return b"Saves a higher card for later"
    if view.legal[-1] >= tt.WILD:
        return b"Keeps your wild for later"
    return b"Your highest card that fits"


def _when_behind(view: TunnelView, card: int, to_beat: int) -> bytes:
    if len(view.legal) == 1:
        return b"The only card you can play"
    if card == tt.WILD:
        if view.legal[-1] == tt.DRAW:
            return b"Saves you from drawing"
        return b"Keeps your card of this era"
    if view.legal[-1] <= to_beat:
        return (
            b"Can't win: shed your lowest" if card == view.legal[0] else b"No card of yours can win"
        )
    if view.legal[-1] == tt.WILD:
        return b"Keeps your wild for later"
    return b"Saves a higher card for later"


def _count_above(view: TunnelView, card: int, era: int) -> int:
    """Count the unseen cards of that era (wilds being a fifth) that rank above this one."""
    count = 0
    for cards, step in (view.components, 1), (view.hand + view.played, -1):
        for other in cards:
            if other > card and other >> tt.ERA_SHIFT == era:
                count += step
    return count
