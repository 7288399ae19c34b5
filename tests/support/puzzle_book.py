"""The puzzles as they are on the drive."""

from typing import NamedTuple

import pytest

from sim import games
from sim.paths import device_files


class Stored(NamedTuple):
    game: str
    place: int
    grade: int
    title: str
    goal: str
    position: bytes
    solutions: tuple[bytes, ...]

    def start(self):
        return book(self.game).puzzle(self.position)


def book(name):
    return games.desktop_module(name, "puzzles").BOOK


def data(name):
    return device_files()[f"lib/handheld/games/{games.folder_name(name)}/puzzles.bin"].read_bytes()


def _read(name):
    for place, record in enumerate(data(name).split(b"\xff")[:-1]):
        title, goal, _, position, *lines = record.split(b"\xfe")
        yield Stored(name, place, title[0], title[1:].decode(), goal.decode(), position, (*lines,))


PUZZLES = [*_read("time-tunnel"), *_read("superman")]
every_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.title)
