"""The screens that the manual shows and the tests compare. Each game's gallery.py adds its own."""

from collections.abc import Callable

from engine import fields
from sim import games
from sim.machine import Machine
from tools.manual.staging import after, image


def _menu(keys: str) -> Callable[[], Machine]:
    return lambda: after(Machine(seed=1), keys + " wait:100")


def _cover() -> Machine:
    machine = after(Machine(seed=1), "A A to:Just_play")
    machine.press("A")
    machine.wait(100)
    return machine


def _spinner(keys: str) -> Callable[[], Machine]:
    """Four people are in the middle of a deal with the real cards."""
    tally: fields.Fields = {"chips": [33, 41, 33, 33], "leader": 1, "spins": 1}
    return lambda: after(Machine(seed=1, nvm=image({"tally": tally})), "to:Spinner A " + keys)


SCREENS: dict[str, Callable[[], Machine]] = {
    "launcher": _menu(""),
    "large-launcher": _menu("SELECT"),
    "set-up": _menu("A to:Seats RIGHT to:Robo"),
    "seat": _menu("A to:Ace A A DOWN A to:Portrait"),
    "naming": _menu("A to:Ace A A"),
    "cover": _cover,
    "guided": _menu("A A wait:400 A until:go_on"),
    "manual": _menu("to:How_to_play A A A"),
    "large-manual": _menu("SELECT to:How_to_play A A"),
    "spinner-mode": _spinner("A until:A_score"),
    "tally": _spinner("SELECT"),
    "records": _menu("to:Players A"),
    "settings": _menu("to:Settings A to:Game_speed"),
    "ring-set-up": _menu("to:Settings A to:Ring A"),
    "hardware-check": _menu("to:Settings A to:Hardware A LEFT"),
}
for game in games.GAMES:
    if gallery := games.desktop_module(game, "gallery"):
        SCREENS |= gallery.SCREENS
