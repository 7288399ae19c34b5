"""What the rivals say in Time Tunnel."""

from __future__ import annotations

from micropython import const

from engine import time_tunnel as tt
from engine.contract import NOBODY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.time_tunnel.game import TunnelView
    from handheld.protocols import Events

# It takes a round; its high card is beaten; it plays a wild; it has had to draw and draw.
LINES = (
    b"Was that good?|Oops! Silly me.|Ooh, swirly!|So many cards!",
    b"Zoom! Mine!|Hey, no overtaking!|Short cut!|A traffic jam!",
    b"One more for my hoard.|My lovely chip!|If I really must.|Too many, even for me.",
    b"Bruno pins you!|Oof! Good throw.|Body slam!|Bruno's hands are full.",
    b"Just as predicted.|An anomaly!|Time is relative.|Most improbable!",
    b"Naturally.|How very rude.|Surprise, darling.|How tiresome.",
)
_LONG_DRAW = const(4)  # cards


def moment(view: TunnelView, events: Events, seat: int) -> int:
    event, who, value = events[-1]
    if event == tt.ROUND_WON and who != NOBODY:
        return 0 if who == seat else 1 if view.last_table[seat] & tt.NUMBER_MASK >= 7 else -1
    if event == tt.PLAYED and who == seat:
        return 3 if view.drew[seat] >= _LONG_DRAW else 2 if value == tt.WILD else -1
    return -1
