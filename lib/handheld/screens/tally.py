"""Keeps the chips and the lead for people who play with the real cards."""

from __future__ import annotations

from micropython import const

from boards.buttons import A, B
from handheld import menus, roster, sound, store

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.screens.spinner import Tally
    from handheld.ui import Script

_STARTING_CHIPS = const(35)
_MOST_CARDS = const(40)  # in a hand
_MOST_SEATS = const(6)


def run(tally: Tally) -> Script[None]:
    """Ask how the round went, and return to the spinner."""
    if not tally.chips:
        yield from _begin(tally)
        return
    seats = len(tally.chips)
    menus.start(b"Who took the round?")
    rows = [_row(seat, (b"%d" % tally.chips[seat],)) for seat in range(seats)]
    rows.append(menus.Row(b"Nobody: all passed"))
    note = b"If that card ended a round,", b"say first who took it."
    rows.append(menus.Row(b"A hand is empty", note=note))
    rows.append(menus.Row(b"Correct the chips", note=(b"And who leads.",)))
    rows.append(menus.Row(b"Stop keeping chips"))
    menu = menus.Menu(rows, tally.leader)
    yield from menus.save()
    if (yield from menu.run()) == B:
        return
    choice = menu.cursor
    if choice < seats:
        _pay(tally, choice, [1] * seats)
        tally.leader, tally.spins = choice, int(choice != tally.leader)
    elif choice == seats:
        tally.spins = 1
    elif choice == seats + 1:
        yield from _settle(tally)
    elif choice == seats + 2:
        yield from _correct(tally)
    elif (
        yield from menus.confirm(
            b"Chips", b"Forget everybody's chips?", b"Keep them", b"Forget them"
        )
    ):
        tally.chips = []


def _row(seat: int, choices: tuple[bytes, ...] | range, value: int = 0) -> menus.Row:
    return menus.Row(roster.seat_name(seat, 0), choices, value, (), store.prefs.colours[seat])


def _form(title: bytes, rows: list[menus.Row]) -> Script[bool]:
    """Let the values be changed. Return whether A was then pressed, and not B."""
    menus.start(title, b"[<>] change  [A] go on  [B] back")
    menu = menus.Menu(rows)
    while (key := (yield from menu.run())) == menus.CHANGED:
        pass
    return key == A


def _begin(tally: Tally) -> Script[None]:
    note = b"The names are those of the", b"seats in a game's set-up."
    count = menus.Row(b"Players", range(2, _MOST_SEATS + 1), store.prefs.seats - 2, note)
    if (yield from _form(b"Keep the chips", [count, menus.Row(b"Go on")])):
        seats = count.value + 2
        menus.start(b"Who leads first?")
        menu = menus.Menu([_row(seat, ()) for seat in range(seats)])
        if (yield from menu.run()) == A:
            tally.chips, tally.spins = [_STARTING_CHIPS] * seats, 1
            tally.first = tally.leader = menu.cursor


def _pay(tally: Tally, winner: int, owed: list[int]) -> None:
    chips = [had - owes for had, owes in zip(tally.chips, owed)]
    chips[winner] += sum(owed)
    tally.chips = chips
    sound.play(sound.CONFIRM)


def _settle(tally: Tally) -> Script[None]:
    """The player who went out takes a chip for each card that the others hold."""
    seats = len(tally.chips)
    menus.start(b"Who went out?")
    menu = menus.Menu([_row(seat, ()) for seat in range(seats)], tally.leader)
    if (yield from menu.run()) == B:
        return
    out = menu.cursor
    rows = [_row(seat, range(1, _MOST_CARDS + 1)) for seat in range(seats)]
    if not (yield from _form(b"Cards left in hand", rows[:out] + rows[out + 1 :])):
        return
    _pay(tally, out, [0 if seat == out else rows[seat].value + 1 for seat in range(seats)])
    tally.first = tally.leader = (tally.first + 1) % seats
    tally.spins, chips = 1, tally.chips
    order = sorted(range(seats), key=lambda seat: (-chips[seat], seat))  # no ties
    tied = chips[order[0]] == chips[order[1]]
    title = b"A tie!" if tied else roster.seat_name(order[0], 0) + b" has most"
    menus.start(title, b"[A] next deal")
    menu = menus.Menu([_row(seat, (b"%d" % chips[seat],)) for seat in order])
    yield from menus.save()
    yield from menu.run()


def _correct(tally: Tally) -> Script[None]:
    seats, least = len(tally.chips), min(0, min(tally.chips)) - _MOST_CARDS
    values = range(least, max(tally.chips) + _MOST_CARDS)
    rows = [_row(seat, values, tally.chips[seat] - least) for seat in range(seats)]
    leader = menus.Row(b"Leader", [row.label for row in rows], tally.leader)
    spins = menus.Row(b"Spins", (b"No", b"Yes"), tally.spins)
    if (yield from _form(b"Correct the chips", rows + [leader, spins, menus.Row(b"Done")])):
        tally.chips = [row.value + least for row in rows]
        tally.leader, tally.spins = leader.value, spins.value
