"""What Superman's table says, plays and moves, for each thing that can happen."""

import itertools

import pytest

from engine import superman as sm
from handheld.games.superman.desktop.staging import race
from pilot import (
    EASY,
    PERSON,
    after_a,
    continued,
    difference,
    film,
    flights,
    in_order,
    ink_of,
    notes,
    shows,
    start,
    stays,
    story,
    without_tips,
)
from sim.machine import Machine
from tools.manual.staging import staged, storage

CARD = (24, 31, 60, 77)
BUZZ = "G5"  # the first note of that seat's jingle
DRAWN = "G5 D6"


def two(*progress, only):
    return staged(race(*progress, only=only), [PERSON, PERSON])


def counts(machine):
    return [int(text.string) for text in machine.texts() if 40 <= text.y < 60 and 62 < text.x < 140]


def standings(machine):
    return [int(text.string) for text in machine.texts() if 60 <= text.y < 78 and 62 < text.x < 140]


def test_a_card_turns_over_and_the_peg_hops_its_spaces_with_a_tick_for_each():
    machine = two(0, 9, only=sm.CLARK)
    back, paths = machine.screen().crop(CARD), flights(machine)
    told, tune = after_a(machine, "Draw again?")
    assert in_order(told, "Ace draws", "+4", "Clark Kent: +4", "Draw again?")
    assert tune == DRAWN + " C6" * 4 and standings(machine) == [4, 9]
    assert machine.screen().crop(CARD) != back and shows(machine, "A draw B stop ^ hint")
    ((times, xs, ys, _),) = [zip(*path) for path in paths]
    assert list(xs) == sorted(xs) and (xs[0], ys[0]) == (3, 2) and 79 <= xs[-1] <= 83
    rises = [rise for rise, _ in itertools.groupby(y <= -2 for y in ys)]
    assert rises.count(True) == 4 and min(ys) >= -3 and max(ys) == 2
    assert times[-1] - times[0] == pytest.approx(4 * 130, abs=20)


def test_the_card_narrows_to_an_edge_before_its_face_shows():
    machine = two(0, 9, only=sm.CLARK)
    ground = machine.screen().getpixel((21, 50))

    def width(machine):
        row = [x for x in range(CARD[0], CARD[2]) if machine.screen().getpixel((x, 60)) != ground]
        return row[-1] + 1 - row[0], shows(machine, "+4")

    machine.press("A")
    widths, faces = zip(*film(machine, 400, width))
    edge = widths.index(min(widths))
    assert widths[edge] < 14 and widths[-1] == 36 and faces.index(True) in (edge, edge + 1)
    assert list(widths[edge:]) == sorted(widths[edge:]) and sorted(faces) == list(faces)


@pytest.mark.parametrize("progress", [5, 9, 16, 21])
def test_superman_flies_along_the_track_round_any_corner(progress):
    machine = two(progress, 0, only=sm.SUPERMAN)
    paths = flights(machine)
    told, tune = after_a(machine, "Buzz, draw")
    assert in_order(told, "Superman: +5", "Superman always ends the turn.", "Buzz's turn")
    assert tune.startswith(DRAWN + " C6 E6 G6 C7 E7 G7") and tune.endswith(BUZZ)
    (path,) = paths
    assert all(x in (3, 143) or y in (2, 97) for _, x, y, _ in path)
    steps = [abs(b[1] - a[1]) + abs(b[2] - a[2]) for a, b in itertools.pairwise(path)]
    assert min(steps) >= 2 and max(steps) <= 6 and sum(steps) > 80


def test_kryptonite_drags_a_peg_back_and_takes_its_disc():
    machine = two(26, 9, only=sm.KRYPTONITE)
    with_disc, paths = machine.screen().crop((85, 62, 95, 71)), flights(machine)
    told, tune = after_a(machine, "Buzz, draw")
    assert in_order(
        told, "Kryptonite: -5", "Ace loses the disc", "Kryptonite always ends the turn."
    )
    assert tune == DRAWN + " F#5 F5 E5 D#5 D5 C#5 F#4 " + BUZZ and standings(machine) == [21, 9]
    assert machine.screen().crop((85, 62, 95, 71)) != with_disc
    (drag,) = paths
    assert "Kryptonite!" in told and drag[0][1:3] == (43, 2)
    assert drag[-1][1] == 3 and 55 < drag[-1][2] < 65


def test_a_lap_earns_a_disc_and_the_last_one_earns_none():
    told, tune = after_a(two(22, 9, only=sm.JIMMY), "Draw again?")
    assert "Ace earns a disc!" in told and tune.endswith("E6 G6 C7")
    told, tune = after_a(two(46, 9, only=sm.JIMMY), "wins")
    assert not any("disc" in words for words in told)


def test_a_bumped_peg_is_struck_and_thrown_on():
    machine = two(1, 3, only=sm.JIMMY)
    paths = flights(machine)
    told, tune = after_a(machine, "Buzz, draw")
    assert "Buzz is bumped!" in told and "C4 G3 C4" in tune and standings(machine) == [3, 4]
    hop, _, throw = (min(y for _, _, y, _ in path) for path in paths)
    assert throw < hop - 5


@pytest.mark.parametrize(
    ("button", "words", "tune", "progress"),
    [("A", "Ace takes *4", "G6 B6 D7 G7", 5), ("B", "Ace skips the bonus", "", 1)],
)
def test_a_bonus_is_taken_or_skipped(button, words, tune, progress):
    machine = two(0, 10, only=sm.PERRY)
    machine.run_script("A until:Bonus wait:400 LEFT")
    assert shows(machine, "Choose with A or B")
    machine.wait(300)
    began = machine.now
    machine.press(button)
    assert words in story(machine, "Draw again?")
    assert notes(machine, began).startswith(tune) and standings(machine) == [progress, 10]


def test_stopping_hands_the_turn_on_after_a_moment_to_read():
    machine = two(0, 9, only=sm.CLARK)
    machine.run_script("A until:again wait:400")
    began = machine.now
    machine.press("B")
    assert in_order(story(machine, "Buzz, draw"), "Ace stops", "A faster", "~ undo", "Buzz's turn")
    assert machine.now - began == pytest.approx(750, abs=60) and shows(
        machine, "A draw ~ undo SEL odds"
    )
    machine.tap("UP")
    assert shows(machine, "A turn starts with one card")


def test_the_counts_follow_the_deck_and_a_shuffle_is_announced():
    game = race(0, 9)
    game.left[:] = bytes((0, 0, 0, 1, 0, 0))
    machine = staged(game, [PERSON, PERSON])
    assert shows(machine, "Cards left: 1") and counts(machine) == [0, 0, 0, 1, 0, 0]
    told, tune = after_a(machine, "Draw again?")
    assert "The deck is shuffled" in told and "G5 A5 G5 A5 D6" in tune
    left = machine.app.table.game.left
    assert shows(machine, f"Cards left: {sum(left)}") and counts(machine) == list(left)


def test_without_aids_only_the_total_is_shown_and_up_gives_no_hint():
    game = race(0, 9, only=sm.CLARK)
    game.card, game.phase = sm.CLARK, sm.MAY_STOP
    machine = continued(game, [PERSON, PERSON], aids=0)
    assert counts(machine) == [] and shows(machine, "Cards left")
    machine.tap("UP")
    assert shows(machine, "Choose with A or B")


@pytest.mark.parametrize(
    ("levels", "quick", "ms"),
    [([PERSON, EASY], 0, 650), ([PERSON, PERSON], 1, 300), ([PERSON, EASY], 1, 300)],
)
def test_the_first_card_needs_no_press_alone_or_at_a_quick_table(levels, quick, ms):
    machine = Machine(nvm=storage(race(0, 9), levels, quick=quick))
    machine.run_script("A:20 until:Ace,_here_is_your_card")
    machine.until("Ace draws")
    assert machine.now - machine.sounds[0][0] == pytest.approx(ms, abs=50)


def test_the_race_opens_with_its_length():
    machine = start("superman", "0,0")
    machine.until("Two laps to win: 48 spaces")
    began = machine.now
    machine.until("draw a card")
    assert machine.now - began == pytest.approx(1500, abs=80)


def test_a_moving_peg_leaves_its_space_and_is_on_its_new_one_afterwards():
    machine, empty = two(2, 9, only=sm.CLARK), two(14, 9, only=sm.CLARK).screen()
    space = (40, 0, 60, 20)
    assert difference(machine.screen().crop(space), empty.crop(space))
    machine.run_script("A wait:400")
    assert not shows(machine, "again") and machine.screen().crop(space) == empty.crop(space)
    machine.until("again")
    top = (0, 0, 160, 20)
    assert machine.screen().crop(top) == two(6, 9, only=sm.CLARK).screen().crop(top)


@pytest.mark.parametrize(
    ("progress", "only", "how", "rest"),
    [
        ((44, 30), sm.CLARK, "home on a +4", "Ace home\nBuzz 18 to go"),
        ((45, 47), sm.JIMMY, "bumped over the line", "Buzz home\nAce 1 to go"),
    ],
)
def test_the_results_say_how_the_race_was_won(progress, only, how, rest):
    machine = two(*progress, only=only)
    machine.run_script("A until:rematch")
    assert shows(machine, f"Two laps, {how}\n{rest}")


def test_a_race_won_on_a_bonus_says_so():
    game = race(46, 3)
    game.card, game.phase = sm.PERRY, sm.BONUS
    machine = staged(game, [PERSON, PERSON])
    machine.run_script("A until:rematch")
    assert shows(machine, "home on a bonus")


@pytest.mark.parametrize(
    ("progress", "only", "words", "ink", "ms"),
    [
        ((0, 9), sm.CLARK, "Ace draws", "CREAM", 220),
        ((0, 9), sm.CLARK, "Clark Kent", "CREAM", 4 * 130),
        ((0, 9), sm.SUPERMAN, "Superman:", "CREAM", 5 * 80 + 350),
        ((7, 9), sm.KRYPTONITE, "Kryptonite:", "LIME", 600 + 5 * 120 + 350),
        ((1, 3), sm.JIMMY, "Buzz is bumped", "ORANGE", 400 + 600 + 200 + 350),
        ((26, 9), sm.KRYPTONITE, "Ace loses", "YELLOW", 600 + 350),
        ((46, 9), sm.JIMMY, "Jimmy", "CREAM", 2 * 130 + 900),
    ],
)
def test_each_thing_that_happens_has_its_ink_and_stays_to_be_read(progress, only, words, ink, ms):
    machine = without_tips(two(*progress, only=only))
    machine.press("A")
    machine.until(words, 5000)
    assert ink_of(machine, words) == ink
    assert stays(machine, words) == pytest.approx(ms + 30, abs=70)


def test_a_tip_lasts_two_and_a_half_seconds_among_computers_too():
    machine = staged(race(0, 9, only=sm.SUPERMAN), [EASY, EASY])
    assert stays(machine, "always ends") == pytest.approx(2400, abs=60)
