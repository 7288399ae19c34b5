"""Make the manual's pictures, which the tests also compare against, and the README's film."""

import sys
from pathlib import Path

from PIL import Image

sys.path.append(str(Path(__file__).resolve().parent.parent))

from sim import cli
from tools.manual.gallery import SCREENS

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
_ZOOM = 2
_FILM = (
    "wait:1200 A wait:500 DOWN RIGHT UP wait:300 A wait:300 DOWN A"
    " until:spin! wait:500 A:900 until:play_a_card wait:900 A until:takes_the_round wait:2200"
    " START wait:300 UP A wait:300 DOWN*2 A wait:300 A wait:300 DOWN A"
    " until:? wait:600 A until:? wait:600 A wait:4000"
)
_FILM_SEED = 145


def main() -> int:
    PICTURES.mkdir(exist_ok=True)
    for name, stage in SCREENS.items():
        with stage() as machine:
            screen = machine.screen()
        size = (screen.width * _ZOOM, screen.height * _ZOOM)
        screen = screen.resize(size, Image.Resampling.NEAREST).quantize(256)
        screen.save(PICTURES / f"{name}.png", optimize=True)
    film = str(PICTURES / "play.gif")
    return cli.main(["--headless", "--seed", str(_FILM_SEED), "--keys", _FILM, "--gif", film])


if __name__ == "__main__":
    sys.exit(main())
