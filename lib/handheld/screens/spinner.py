"""The spinner alone, for people who have the 1966 cards."""

from __future__ import annotations

from micropython import const

from boards.buttons import SELECT, A, B
from handheld import draw, eras, keys, layout, modules, roster, store, ui, wheel
from handheld.pictures import AVATAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from boards.base import Board
    from handheld.ui import Route, Script

_AREA = layout.row(layout.TABLE, 0, 2 * wheel.SIZE)
_NAME = (2 * wheel.SIZE, 40, layout.WIDTH - 2 * wheel.SIZE, 28)
_LEADER = (100, 87, layout.WIDTH - 100, 28)  # in the corner that the wheel leaves


class Tally:
    """The chips of a game with real cards, which the spinner keeps."""

    chips: list[int] = []  # by seat; replaced, never changed
    first = leader = spins = 0  # who led the deal and who leads now, and whether a spin is due


def run(board: Board) -> Script[Route]:
    tally = store.part(Tally, "tally")
    while True:
        draw.clear(store.prefs.large)
        spinner = wheel.Wheel(_AREA)
        name, leader = draw.Widget(_NAME, _paint), draw.Widget(_LEADER, _paint)
        footer = draw.Widget(layout.BUTTONS, ui.paint_buttons)
        while True:
            spins = not tally.chips or tally.spins
            footer.show((b"[A] spin" if spins else b"[A] score", b"[SEL] chips", b"[B] back"))
            if tally.chips:
                who = ui.clipped(roster.seat_name(tally.leader, 0), _LEADER[2])
                ink = draw.SEAT_INKS[store.prefs.colours[tally.leader]]
                leader.show(
                    [who, b"spins" if spins else b"leads" if name.values else b"no spin"], ink
                )
                if not name.values:
                    spinner.window.show(AVATAR, roster.faces()[store.prefs.players[tally.leader]])
            key = yield from ui.press(A | B | SELECT | keys.SLEEP)
            if key == B:
                return ("launcher",)
            if key != A or not spins:
                break
            name.hide()
            yield from spinner.wind_up()
            keys.calm()
            era = board.seed()[0] % len(eras.NAMES)
            yield from spinner.spin(era)
            name.show(eras.NAMES[era].replace(b"-", b"- ").split(), draw.CREAM)
            tally.spins = 0
            keys.guard()
        del spinner
        if key != keys.SLEEP:  # else the era is forgotten, or it would look like a new spin
            yield from modules.borrow("screens.tally").run(tally)


def _paint(lines: list[bytes], ink: int) -> None:
    for at in range(len(lines)):
        draw.centred(lines[at], at * (draw.letter + 1), ink)
