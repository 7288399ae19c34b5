"""A game's illustrated pages, from How to play or from the pause menu."""

from __future__ import annotations

from micropython import const

from boards.buttons import LEFT, RIGHT, A, B
from handheld import draw, layout, page, store, ui

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld import protocols
    from handheld.shelf import Box
    from handheld.ui import Script

_LINES = const(7)  # of large print
_FIGURES, _, _PROSE = layout.stack(layout.inset(page.BODY, ui.MARGIN - 1), 38, 2, layout.REST)


def run(box: Box) -> Script[None]:
    book: protocols.Pages = box.part("pages")
    box.open()
    large, at, first = store.prefs.large, 0, 0
    while 0 <= at < len(book.PAGES):
        title, figures, prose = book.PAGES[at]
        page.start(title, b"[A] next  [<] previous  [B] close", large)
        page.corner(b"%d/%d" % (at + 1, len(book.PAGES)))
        lines = ui.wrap(prose, _PROSE[2])
        if large:  # it has no pictures, and a page takes a few screens
            lines = [line for line in lines if line]
            shown = lines[first : first + _LINES]
            draw.put(layout.inset(page.BODY, ui.MARGIN - 1, 4), ui.paint_lines, shown, draw.CREAM)
        else:
            page.figures(_FIGURES, figures)
            draw.put(_PROSE, ui.paint_lines, lines, draw.CREAM)
        key = yield from ui.press(A | B | LEFT | RIGHT)
        first = first + _LINES if large and key & (A | RIGHT) and first + _LINES < len(lines) else 0
        if not first:
            at = -1 if key == B else at + (-1 if key == LEFT else 1)
