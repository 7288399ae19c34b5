"""Plays the web page as a person would, and looks at what it shows."""

import base64
import io

import pytest
from PIL import Image

from tools.measure import browser
from tools.measure.browser import SESSION

PHONE = browser.PHONE | {"device_scale_factor": 1}  # a ninth of the pixels, so much quicker
DESK = {"viewport": {"width": 1440, "height": 800}}
on_one_worker = pytest.mark.xdist_group("web")  # they share a page that takes seconds to build

WATCH_BUTTONS = f"""async () => {{
  const {{ machine }} = {SESSION}, setButton = machine.setButton.bind(machine);
  window.changes = [];
  machine.setButton = (button, down) => {{
    changes.push((down ? "+" : "-") + button);
    setButton(button, down);
  }};
}}"""


def button_changes(player):
    """Return a function that gives what has reached the handheld since it last did: "+A -A"."""
    player.page.evaluate(WATCH_BUTTONS)
    return lambda: player.page.evaluate("changes.splice(0).join(' ')")


def canvas(player, name="screen"):
    url = player.page.evaluate("id => document.getElementById(id).toDataURL()", name)
    return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGB")


def nvm(player):
    return bytes(player.page.evaluate(f"async () => [...{SESSION}.machine.nvm()]"))


def game(player):
    """Return the state of the game in play."""
    code = "import bridge; state = bridge._app.table.game.to_bytes().hex()"
    return player.page.evaluate(
        f"""async code => {{
          const {{ python }} = {SESSION}.machine;
          python.runPython(code);
          return python.globals.get("state");
        }}""",
        code,
    )


def cursor(player):
    return player.page.text_content("#chosen").removeprefix("Selected: ")


def choose(player, label):
    for _ in range(20):
        if cursor(player).startswith(label):
            return player.tap("A")
        player.tap("DOWN")
    raise AssertionError(f"no row {label!r} on:\n{player.text()}")


def begin(player, title):
    """From the launcher, start a game and play a little of it."""
    choose(player, title)
    player.tap("A " * 8)


def hide(player, hidden=True):
    """Playwright's tabs all think that they are in view."""
    player.page.evaluate(
        """hidden => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def reload(player):
    player.open(player.page.url)
    player.wait(320)


def notices(player):
    return "\n".join(player.page.locator("#notices p").all_text_contents())
