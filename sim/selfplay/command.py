"""`pocket66 selfplay`: computer players meet many times, and we print who won how often."""

import argparse
import hashlib
import json
import math
import multiprocessing
import os
import signal
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tqdm import tqdm

from engine.contract import NOBODY, View
from engine.rng import Rng
from sim import edition
from sim.errors import UsageError
from sim.games import GAMES, RULE_HELP, check_seats, desktop, rule_bits, rule_names
from sim.selfplay.players import PLAYERS

_WIN = math.lcm(*range(1, 17))  # splits evenly, so totals do not depend on the order of adding
_BATCH = 250  # games that a process is given at a time
_MOST_ACTIONS = 1_000_000  # an edition's deck can be so bad that a race never ends
_QUIET_SECONDS = 2  # a shorter run shows no progress
_SECONDS_A_LOG_ENTRY = 10
_Z = 1.96  # standard deviations in a 95% interval

_Habits = Counter[tuple[int, str, bool]]  # choices, by entrant, habit and whether it showed
_Result = tuple[list[int], str, _Habits]  # wins by entrant, in _WINs; the transcript's lines


@dataclass(frozen=True)
class Contest:
    """Everything that decides how each numbered game goes."""

    game: str
    entrants: tuple[str, ...]
    seed: int = 0
    rules: tuple[str, ...] = ()
    box: edition.Edition | None = None
    transcribed: bool = False
    watched: bool = False  # for habits

    def play(self, numbers: range) -> _Result:
        wins, lines = [0] * len(self.entrants), []
        habits = _Habits()
        for number in numbers:
            winners, record = self._play_one(number, habits)
            for seat in winners:
                wins[self._entrant(number, seat)] += _WIN // len(winners)
            if self.transcribed:
                lines.append(json.dumps(record) + "\n")
        return wins, "".join(lines), habits

    def _entrant(self, number: int, seat: int) -> int:
        return (seat - number) % len(self.entrants)

    def _play_one(self, number: int, habits: _Habits) -> tuple[list[int], dict[str, Any]]:
        seats = [self.entrants[self._entrant(number, seat)] for seat in range(len(self.entrants))]
        # Hashed, so that runs with neighbouring seeds have no games in common.
        digest = hashlib.sha256(f"{self.seed} {number}".encode()).digest()
        components = self.box.components[self.game] if self.box else None
        game = GAMES[self.game](
            len(seats), digest[:6], rule_bits(self.game, self.rules), components
        )
        players, rng = PLAYERS[self.game], Rng(digest[6:12])
        scribe: Any = desktop(self.game).scribe(game) if self.transcribed else game
        for _ in range(_MOST_ACTIONS):
            if game.actor == NOBODY:
                break
            legal = game.legal()
            action = legal[0]
            if len(legal) > 1:
                view = game.view(game.actor)
                action = players[seats[game.actor]](view, rng)
                if self.watched:
                    self._watch(habits, self._entrant(number, game.actor), view, action)
            scribe.apply(action)
        else:
            raise UsageError(f"a game was still going after {_MOST_ACTIONS:,} moves")
        record: dict[str, Any] = {"game": self.game, "seats": seats, "rules": self.rules}
        if self.transcribed:
            record |= scribe.record() | ({"components": self.box.content} if self.box else {})
        return game.winners(), record

    def _watch(self, habits: _Habits, entrant: int, view: View, action: int) -> None:
        """Count a habit only where the player could both have shown it and not."""
        for name, signs in desktop(self.game).habits.items():
            showing = signs(view)
            if len({other in showing for other in view.legal}) == 2:
                habits[entrant, name, action in showing] += 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    every_player = "; ".join(f"{game}: {', '.join(known)}" for game, known in PLAYERS.items())
    add("game", type=str.lower, choices=GAMES)
    add(
        "--seats",
        required=True,
        metavar="NAME,NAME,...",
        help=f"rotated from game to game ({every_player})",
    )
    add("--games", type=int, default=1000, metavar="N", help="how many to play (default: 1000)")
    add("--seed", type=int, default=0, metavar="N", help="decides every game (default: 0)")
    add("--rule", action="append", default=[], metavar="NAME", help=RULE_HELP)
    add("--edition", type=Path, metavar="FILE", help="play with these components")
    add("--transcript", type=Path, metavar="FILE", help="write every game, a JSON object a line")
    add("--habits", action="store_true", help="also print how each player tends to choose")
    add("--jobs", type=int, metavar="N", help="processes to use (default: one for each core)")


def run(args: argparse.Namespace) -> int:
    contest = _checked_contest(args)
    wins, habits = [0] * len(contest.entrants), _Habits()
    progress = tqdm(
        total=args.games,
        unit=" games",
        leave=False,
        delay=_QUIET_SECONDS,
        mininterval=0.2 if sys.stderr.isatty() else _SECONDS_A_LOG_ENTRY,
    )
    try:
        with args.transcript.open("w", newline="\n") if args.transcript else nullcontext() as file:
            for batch_wins, lines, seen in _results(contest, args.games, args.jobs or _cores()):
                habits += seen
                wins = [total + more for total, more in zip(wins, batch_wins)]
                if file:
                    file.write(lines)
                progress.update(min(_BATCH, args.games - progress.n))
    except OSError as error:
        if not args.transcript or isinstance(error, BrokenPipeError):
            raise
        raise UsageError(f"cannot write {args.transcript}: {error.strerror}") from error
    finally:
        progress.close()
    _report(contest, args.games, wins)
    if args.habits:
        _report_habits(contest, habits)
    return 0


def interval(share: float, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval. Split ties lessen the spread, so it errs on the wide side."""
    middle = share + _Z**2 / (2 * games)
    half = _Z * math.sqrt(share * (1 - share) / games + _Z**2 / (4 * games**2))
    scale = 1 + _Z**2 / games
    return max(0, middle - half) / scale, min(1, (middle + half) / scale)


def _checked_contest(args: argparse.Namespace) -> Contest:
    known = PLAYERS[args.game]
    entrants = tuple(name.strip().lower() for name in args.seats.split(","))
    for name in entrants:
        if name not in known:
            raise UsageError(f"{args.game} has no player {name!r}; it has {', '.join(known)}")
    box = edition.load(args.edition) if args.edition else None
    check_seats(args.game, len(entrants), box.components[args.game] if box else None)
    for option, value, least in (
        ("games", args.games, 1),
        ("jobs", args.jobs, 1),
        ("seed", args.seed, 0),
    ):
        if value is not None and value < least:
            raise UsageError(f"--{option} must be {least} or more, not {value}")
    if (
        box
        and args.transcript
        and os.path.realpath(args.transcript) == os.path.realpath(args.edition)
    ):
        raise UsageError(f"the transcript would overwrite the edition {args.edition}")
    if args.habits and not desktop(args.game).habits:
        raise UsageError(f"--habits: {args.game} defines none")
    rules = rule_names(args.game, rule_bits(args.game, args.rule))
    transcribed = args.transcript is not None
    return Contest(args.game, entrants, args.seed, rules, box, transcribed, args.habits)


def _results(contest: Contest, games: int, jobs: int) -> Iterator[_Result]:
    batches = (range(first, min(first + _BATCH, games)) for first in range(0, games, _BATCH))
    jobs = min(jobs, math.ceil(games / _BATCH))
    if jobs == 1:
        yield from map(contest.play, batches)
        return
    # Ctrl-C is left to this process, which ends the others.
    context = multiprocessing.get_context("spawn")
    with context.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(contest.play, batches)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _report(contest: Contest, games: int, wins: list[int]) -> None:
    rules = "".join(f", {name}" for name in contest.rules)
    print(f"{contest.game}{rules}: {games:,} game{'s' * (games > 1)}, seed {contest.seed}")
    print(f"{'player':12}{'wins':>7}   95% interval")
    for name, total in zip(contest.entrants, wins):
        share = total / (_WIN * games)
        low, high = interval(share, games)
        print(f"{name:12}{share:7.1%}   {low:.1%} to {high:.1%}")


def _report_habits(contest: Contest, habits: _Habits) -> None:
    names = desktop(contest.game).habits
    print(f"\n{'player':12}" + "".join(f"{name:>13}" for name in names))
    for entrant, player in enumerate(contest.entrants):
        counts = [(habits[entrant, name, True], habits[entrant, name, False]) for name in names]
        shares = [
            f"{shown / (shown + other):.0%}" if shown + other else "-" for shown, other in counts
        ]
        print(f"{player:12}" + "".join(f"{share:>13}" for share in shares))
