"""Superman on the desktop. This folder is never deployed."""

from engine import superman as sm
from engine.rng import Rng
from engine.superman.game import RaceView, Superman
from engine.superman.players import choose
from engine.superman.rivals import may_bump
from handheld.games.superman.desktop import edition
from handheld.games.superman.desktop.transcript import RaceScribe
from sim.desktop import Desktop


def _always_draw(view: RaceView, rng: Rng) -> int:
    return sm.TAKE if view.phase == sm.BONUS else sm.DRAW


def _leads(view: RaceView) -> bool:
    return view.progress[view.seat] == max(view.progress)


DESKTOP = Desktop(
    Superman,
    choose,
    yardsticks={"always-draw": _always_draw},
    habits={
        "stop-ahead": lambda view: [sm.STOP] if _leads(view) else [],
        "stop-behind": lambda view: [] if _leads(view) else [sm.STOP],
        "bonus": lambda view: [sm.TAKE],
        "bump": lambda view: [sm.DRAW, sm.TAKE] if may_bump(view) else [],
    },
    scribe=RaceScribe,
    edition=edition,
)
