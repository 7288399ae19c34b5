"""A game's cover, which answers the press at once and stays while the game loads."""

from __future__ import annotations

from micropython import const

from engine.contract import NOBODY, NORMAL, PERSON
from handheld import clock, draw, layout, modules, page, store, ui

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from boards.base import Board
    from handheld.shelf import Box
    from handheld.table import Table
    from handheld.ui import Route, Script

_BAND = layout.centre(layout.STAGE, layout.WIDTH, 60)
_, _FIGURES, _TITLE, _ = layout.stack(_BAND, 4, 41, layout.LARGE, layout.REST)


def run(
    board: Board,
    box: Box,
    table: Table | None = None,
    levels: bytes = b"",
    rules: int = 0,
    then: Route = (),
) -> Script[Route]:
    """Play on at this table, or set a new one with these seats and rules, or continue the saved.

    Given somewhere to go then, it is the guided game.
    """
    box.open()
    draw.clear(store.prefs.large)
    draw.put(_BAND, _paint_stripes)
    page.figures(_FIGURES, box.cover)
    draw.put(_TITLE, draw.centred, box.title, 0, draw.YELLOW)
    began = clock.now
    yield ui.SHOW
    if table is None:
        if then:
            table = _guided(box, then)
        else:
            table = _new(box, levels, rules, board.seed()) if levels else _resume(box)
        yield ui.SHOW
    elif table.game.winners():
        _rematch(table, board.seed())
    return "play", table, began


def _seated(levels: bytes) -> store.Saved:
    """Return a table with no game yet, and with the people of the last set-up."""
    from handheld import roster

    saved, seats, prefs = store.Saved(), len(levels), store.prefs
    saved.names = b"\n".join([roster.seat_name(seat, levels[seat]) for seat in range(seats)])
    saved.levels, saved.players, saved.colours = (
        levels,
        prefs.players[:seats],
        prefs.colours[:seats],
    )
    saved.faces = bytes([roster.faces()[player] for player in saved.players])
    return saved


def _new(box: Box, levels: bytes, rules: int, seed: bytes) -> Table:
    from handheld.table import Table

    saved, seats, ledger = _seated(levels), len(levels), store.ledger(box.number)
    saved.quick, saved.open_hands, saved.choice_seed = ledger.quick, ledger.open_hands, seed[0]
    if any(store.prefs.head_starts[:seats]):
        saved.head_starts = store.prefs.head_starts[:seats]
    table = Table(box, saved, box.engine("game").GAME(seats, seed, rules, box.edition()), True)
    _give_head_starts(table)
    table.replaces_a_save = bool(store.saved(box.number).game)
    return table


def _rematch(table: Table, seed: bytes) -> None:
    """Play again, with the start one seat on."""
    old = table.game
    table.game = type(old)(old.seats, seed, old.rules, old.components, old.first + 1)
    _give_head_starts(table)
    table.seating.held, table.seating.behind, table.worth_keeping = NOBODY, 0, True


def _give_head_starts(table: Table) -> None:
    for seat, steps in enumerate(table.saved.head_starts):
        if steps:
            table.game.give_head_start(seat, steps)


def _guided(box: Box, then: Route) -> Table:
    from handheld.table import Table

    game = box.engine("game").GAME(2, box.part("lesson").SEED, first=0)
    table = Table(box, _seated(bytes((PERSON, NORMAL))), game, True)
    table.then = then
    return table


def _resume(box: Box) -> Table:
    from handheld.table import Table

    saved = store.saved(box.number)
    rules = box.engine("game").GAME
    kept = modules.loaded()
    game = rules.from_bytes(saved.game)
    modules.keep_only(kept)  # not the code that read it
    return Table(box, saved, game, False)


def _paint_stripes() -> None:
    for y, ink in (0, draw.RED), (2, draw.ORANGE):
        draw.box(0, y, layout.WIDTH, 1, ink)
        draw.box(0, _BAND[3] - 1 - y, layout.WIDTH, 1, ink)
