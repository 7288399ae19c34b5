"""The printable dials."""

import io
import math
import re

import pygame
import pytest

from pilot import preferring
from sim.machine import Machine
from sim.window.casing import Look
from tools import make_dial


def test_the_dials_in_the_manual_are_up_to_date_and_fit_a_page():
    for path, drawing in make_dial.files().items():
        assert path.read_text() == drawing, "run tools/make_dial.py"
        size = re.search(r'width="(.*?)mm" height="(.*?)mm" viewBox="\S+ \S+ (\S+) (\S+)"', drawing)
        assert size.group(1, 2) == size.group(3, 4)  # so a unit is a millimetre
        assert float(size[1]) <= 190 and float(size[2]) <= 250


@pytest.mark.parametrize("pixels", make_dial.RINGS)
def test_each_pixel_lies_on_the_colour_that_it_shows(pixels):
    bright = preferring(led_light=4)  # any dimmer, and 60 pixels have too few steps for a yellow
    machine = Machine(nvm=bright, files={"lib/handheld/ring.bin": bytes([pixels])})
    machine.wait(100)
    lights = Look.of(machine).ring
    drawing = make_dial.Dial(pixels).svg()
    width = float(re.search(r'width="(.*?)mm"', drawing)[1])
    picture = pygame.image.load_sized_svg(io.BytesIO(drawing.encode()), (round(4 * width), 2000))
    radius = 4 * (make_dial.RINGS[pixels][1] / 2 + 0.7)
    papers = []
    for place in range(pixels):
        angle = math.tau * place / pixels
        x, y = 2 * width + radius * math.sin(angle), 2 * width - radius * math.cos(angle)
        papers.append(tuple(picture.get_at((round(x), round(y))))[:3])
    assert len(lights) == pixels and len(set(papers)) == 4
    for light, paper in zip(lights, papers):
        assert paper == min(papers, key=lambda other: math.dist(hue(other), hue(light)))


def hue(colour):
    return [(value - min(colour)) / (max(colour) - min(colour)) for value in colour]
