"""What the rivals say in Superman."""

from __future__ import annotations

from micropython import const

from engine import superman as sm

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.superman.game import RaceView
    from handheld.protocols import Events

# It bumps a peg; it meets Kryptonite; it flies; another flies past it.
LINES = (
    b"Sorry! Was that you?|Green is not my colour.|Wheee!|Wait for me!",
    b"Beep beep!|A flat tyre!|Top gear!|Hey, that's speeding!",
    b"I'll have that spot.|Not the gem I wanted.|Up like a bird!|Such a hurry.",
    b"BUMP! Ha ha!|Bruno feels weak.|Off the top rope!|Come back here!",
    b"A perfect collision.|It was a fair risk.|Escape velocity!|Within my estimate.",
    b"Do excuse me.|Poison. How dull.|First class, of course.|Enjoy it while it lasts.",
)


def moment(view: RaceView, events: Events, seat: int) -> int:
    event, who, value = events[0]
    if who == seat and sm.BUMPED in [each[0] for each in events]:
        return 0
    character = view.kinds[value][sm.CHARACTER] if event == sm.DREW else sm.BLANK
    if who == seat:
        return 1 if character == sm.KRYPTONITE else 2 if character == sm.SUPERMAN else -1
    return 3 if character == sm.SUPERMAN and view.progress[who] > view.progress[seat] else -1
