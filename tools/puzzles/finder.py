"""Deals positions from a seed until one is the puzzle that was asked for."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.rng import Rng
from tools.puzzles.search import Policy, Step, endings, following, is_a_choice, play, solves

if TYPE_CHECKING:
    from handheld.protocols import Puzzle

MOST_SOLUTIONS = 3
_MOST_SEEDS = 50_000
_END_OF_FIELD, _END_OF_PUZZLE = b"\xfe", b"\xff"


class Grade(NamedTuple):
    number: int  # in the data
    surprises: int  # at least this many moves of any solution are not the obvious one; or none is
    odds: int  # at most one line in this many succeeds
    most_lines: int  # so that a person can see through it


FIRST = Grade(0, 0, 3, 6)
LESSON = Grade(0, 1, 3, 12)
EASY = Grade(1, 1, 8, 50)
TRICKY = Grade(2, 2, 15, 200)
HARD = Grade(3, 3, 35, 500)


@dataclass(frozen=True)
class Recipe:
    title: str
    grade: Grade
    goal: int
    targets: Sequence[int]  # the goal's number, from the easiest
    deal: Callable[[Rng], bytes]  # the rest of the position
    ideas: Sequence[Callable[[Step], bool]]  # every solution has a step of each kind
    seed: int  # where the search starts
    tip: str = ""


@dataclass(frozen=True)
class Book:
    """What a game's desktop/puzzles.py names as BOOK."""

    puzzle: "Callable[[bytes], Puzzle]"
    goals: dict[int, str]  # in words, with {} for the number
    obvious: Sequence[Policy]  # what people try first, the likeliest first
    recipes: Sequence[Recipe]
    dull: Callable[[Step], bool] = lambda _: False  # no solution has such a step


class Found(NamedTuple):
    seed: int
    position: bytes
    solutions: list[bytes]
    lines: int


def find(book: Book, recipe: Recipe) -> Found:
    # A lesson need only defeat the likeliest line, and the first not even that.
    obvious = book.obvious if recipe.grade.number else book.obvious[: recipe.grade.surprises]
    for seed in range(recipe.seed, recipe.seed + _MOST_SEEDS):
        dealt = recipe.deal(Rng(seed))
        for target in recipe.targets:
            position = bytes([recipe.goal, target]) + dealt
            if any(solves(book.puzzle(position), policy) for policy in obvious):
                continue
            solutions, lines = _solve(book.puzzle(position), recipe.grade.most_lines)
            if not solutions or lines > recipe.grade.most_lines:
                break
            if len(solutions) <= min(MOST_SOLUTIONS, lines // recipe.grade.odds):
                if all(_is_worthy(book, recipe, position, line) for line in solutions):
                    return Found(seed, position, solutions, lines)
                break
    raise LookupError(f"none of {_MOST_SEEDS} seeds gives {recipe.title!r}; ask for less")


def pack(book: Book, found: Sequence[Found]) -> bytes:
    """Return puzzles.bin, as handheld/protocols.py describes it."""
    puzzles = []
    for recipe, (_, position, solutions, _) in zip(book.recipes, found, strict=True):
        title = bytes([recipe.grade.number]) + recipe.title.encode()
        goal = book.goals[recipe.goal].format(position[1])
        fields = [title, goal.encode(), recipe.tip.encode(), position, *solutions]
        puzzles.append(_END_OF_FIELD.join(fields) + _END_OF_PUZZLE)
    return b"".join(puzzles)


def shuffled(rng: Rng, items: Sequence[int]) -> list[int]:
    """Unlike the random module's, its order is the same in every version of Python."""
    left = list(items)
    return [left.pop(rng.below(len(left))) for _ in items]


def _solve(puzzle: Any, most_lines: int) -> tuple[list[bytes], int]:
    """Return the solutions and the number of lines, but give up at too many of either."""
    solutions, lines = [], 0
    for line, solved in itertools.islice(endings(puzzle), most_lines + 1):
        lines += 1
        solutions += [line] * solved
        if len(solutions) > MOST_SOLUTIONS:
            break
    return solutions, lines


def _is_worthy(book: Book, recipe: Recipe, position: bytes, line: bytes) -> bool:
    steps = play(book.puzzle(position), following(line))
    choices = [step for step in steps if is_a_choice(step.before)]
    surprises = sum(step.action != book.obvious[0](step.before) for step in choices)
    has_ideas = all(any(map(idea, steps)) for idea in recipe.ideas)
    fits = surprises >= recipe.grade.surprises if recipe.grade.surprises else not surprises
    return has_ideas and fits and not any(map(book.dull, steps))
