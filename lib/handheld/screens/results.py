"""How a game, or one deal of a match, came out."""

from __future__ import annotations

from micropython import const

from boards.buttons import A, B
from engine.contract import NOBODY
from handheld import draw, keys, layout, leds, modules, page, pictures, roster, store, ui

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from boards.base import Board
    from handheld import protocols
    from handheld.table import Table
    from handheld.ui import Route, Script

_READING_MS = const(1500)  # the tap that hurried the last move must not close this screen
_MOST_GAMES = const(9999)  # that a record counts

_BANNER, _SUMMARY = layout.stack(layout.STAGE, 29, layout.REST)
_TROPHY, _BESIDE_IT = layout.split(_BANNER, 26, layout.REST)


def run(board: Board, table: Table) -> Script[Route]:
    game, seating = table.game, table.seating
    view, winners = game.view(NOBODY), game.winners()
    summary: protocols.Summary[Any] = table.box.part("summary")
    if winners and not table.then:
        for seat in seating.people():
            score = (
                summary.score(view, seat) if not table.saved.head_starts else 0
            )  # a head start sets no record
            _record(table, seating.players[seat], seat in winners, score)
        table.worth_keeping = False
        store.keep(table.box.number, store.Saved())
    yield ui.SHOW  # the table has stayed up while that loaded
    draw.clear(store.prefs.large)
    leds.fill(0)  # a scene's way of lighting them would keep it in memory
    from handheld import headline  # only now, as the table has made room for it

    if winners:
        cheering = modules.borrow("screens.cheer").run(seating, winners)
        yield next(cheering)
        table.save()  # now, as somebody may switch off
        yield from cheering
        del cheering
        draw.clear(store.prefs.large)
    draw.put(_BANNER, page.paint_heading, b"")
    area = layout.row(_SUMMARY, 0, layout.HEIGHT - draw.letter - _SUMMARY[1])
    words = summary.lay_out(area, view, seating, winners, table.events)
    if winners:
        words = seating.names[winners[0]] + b" wins!" if len(winners) == 1 else b"A tie!"
        page.figures(_TROPHY, ((pictures.TROPHY, 0),))
    headline.put(_BESIDE_IT if winners else _BANNER, words)
    then = b"[A] rematch" if winners else b"[A] next deal"
    if table.then:
        then = b"[A] now for real" if table.then[0] == "cover" else b"[A] done"
    footer = page.footer(then + b"  [B] menu")
    keys.guard(_READING_MS)
    yield ui.SHOW
    if table.save():
        footer.show([then, b"Not saved", b"[B] menu"])
    if (yield from ui.press(A | B)) == B:
        return ("launcher",)
    if table.then:
        return table.then
    if not winners:
        table.apply(game.legal()[0])
    table.dealing = True
    return "cover", table.box, table


def _record(table: Table, player: int, winner: bool, score: int) -> None:
    ledger = store.ledger(table.box.number)
    played, won = ledger.played[player], ledger.won[player]
    best = max(ledger.best[player], score) if played else score
    if played < _MOST_GAMES:
        played, won = played + 1, won + int(winner)
    roster.set_record(ledger, player, played, won, best)
