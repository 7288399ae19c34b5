"""A medal is presented."""

from __future__ import annotations

from micropython import const

from handheld import draw, keys, layout, motion, page, pictures, sound, store, ui

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.table import Seating
    from handheld.ui import Script

_TUNE = const(b"G61 C71 E71 G74")


def run(seating: Seating, news: list[tuple[int, bytes, bytes]]) -> Script[None]:
    """Each is a seat, a title, and how it was won."""
    figures, name, below = layout.stack(layout.inset(page.BODY, ui.MARGIN, 6), 42, 18, 32)
    for seat, title, how in news:
        page.start(seating.names[seat] + b"'s medal", b"[A] go on", store.prefs.large)
        page.figures(figures, ((pictures.AVATAR, seating.face(seat)), (pictures.MEDAL, 0)))
        ui.Caption(name).say(title, draw.YELLOW)
        ui.Caption(below).say(how)
        keys.calm()
        keys.guard(2 * keys.GUARD_MS)
        yield ui.SHOW
        sound.play(_TUNE)
        yield from motion.wait(2500)
