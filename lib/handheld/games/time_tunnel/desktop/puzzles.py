"""What tools/find_puzzles.py looks for in Time Tunnel."""

from collections.abc import Callable

from engine import time_tunnel as tt
from engine.rng import Rng
from engine.time_tunnel.game import card_to_beat
from engine.time_tunnel.puzzles import Puzzle
from tools.puzzles.finder import EASY, FIRST, HARD, LESSON, TRICKY, Book, Recipe, shuffled
from tools.puzzles.search import Step


def _deal(eras: int, seats: int, each: int, deck: int, *wilds: int) -> Callable[[Rng], bytes]:
    """Fewer eras give more choices. `wilds` are the seats that hold one.

    A rival's is its last card, or its rule would have to say what era it names on leading it.
    """

    def deal(rng: Rng) -> bytes:
        used = shuffled(rng, range(tt.ERAS))[:eras]
        cards = [card for card in Puzzle.STANDARD if card >> tt.ERA_SHIFT in used]
        cards = shuffled(rng, cards)[: seats * each + deck]
        for at, seat in enumerate(wilds):
            cards[seats * (each - 1 - wilds[:at].count(seat)) + seat] = tt.WILD
        spins = shuffled(rng, (used * 3)[:5])
        return bytes([seats, rng.below(seats), seats * each, *spins, *cards])

    return deal


def _numbered(puzzle: Puzzle) -> list[int]:
    """Return the numbered cards that may be played, from the lowest."""
    cards = [action for action in puzzle.legal() if action < tt.WILD]
    return sorted(cards, key=lambda card: card & tt.NUMBER_MASK)


def _highest(puzzle: Puzzle) -> int:
    """And a wild only in place of drawing."""
    return (_numbered(puzzle) or [puzzle.legal()[0]])[-1]


def _lowest(puzzle: Puzzle) -> int:
    return (_numbered(puzzle) or [puzzle.legal()[0]])[0]


def _just_enough(puzzle: Puzzle) -> int:
    """Take the round as cheaply as can be, or else throw the lowest card."""
    if puzzle.phase == tt.LEADING:
        return _highest(puzzle)
    winning = [card for card in _numbered(puzzle) if card > card_to_beat(puzzle)]
    return winning[0] if winning else _lowest(puzzle)


def _natural(puzzle: Puzzle) -> int:
    return _lowest(puzzle) if puzzle.goal == tt.DUCK else _just_enough(puzzle)


def _ducks(step: Step) -> bool:
    """The player loses a round that a higher card would have led."""
    puzzle, action, _ = step
    beat = card_to_beat(puzzle)
    return puzzle.actor == 0 and action < beat < max(_numbered(puzzle), default=0)


def _leads_low(step: Step) -> bool:
    puzzle, action, _ = step
    leading = puzzle.actor == 0 and puzzle.phase == tt.LEADING and len(_numbered(puzzle)) > 1
    return leading and action == _lowest(puzzle)


def _draws_by_choice(step: Step) -> bool:
    return step.before.actor == 0 and step.action == tt.DRAW and tt.WILD in step.before.legal()


def _spends_a_wild(step: Step) -> bool:
    """The player could have followed the era."""
    return step.action == tt.WILD and bool(_numbered(step.before))


def _names_an_era(step: Step) -> bool:
    return tt.WILD_AS <= step.action < tt.SPIN and step.before.sizes[0] > 1


def _rival_draws(step: Step) -> bool:
    return step.before.actor > 0 and step.action == tt.DRAW and step.before.leader == 0


def _rival_passes(step: Step) -> bool:
    return step.before.actor > 0 and step.action == tt.PASS


def _nothing_happens(step: Step) -> bool:
    """A spin is in vain, or the player sits out a round."""
    passes = step.before.actor == 0 and step.action == tt.PASS
    return passes or any(event == tt.SPUN_IN_VAIN for event, _, _ in step.events)


_CHIPS, _ROUNDS = range(6, 30), range(4, 8)

# Saved progress goes by a puzzle's place here: once released, add only at the end.
_RECIPES = (
    Recipe("First steps", FIRST, tt.TAKE, [3], _deal(2, 2, 4, 2), [], 154,
           "The highest card takes the round. Play no higher than you must."),
    Recipe("Keep the lead", LESSON, tt.OUT_IN, [4], _deal(4, 2, 4, 3), [_leads_low], 22,
           "Lead and win, and you pick the next era."),
    Recipe("Duck!", LESSON, tt.OUT_IN, [4], _deal(4, 2, 4, 3), [_ducks], 3773,
           "A new leader must spin. Look at the next spin."),
    Recipe("Wild thing", EASY, tt.TAKE, [4], _deal(4, 2, 4, 3, 0), [_spends_a_wild], 490),
    Recipe("Go fish", EASY, tt.WIN_BY, _CHIPS, _deal(3, 2, 4, 4), [_rival_draws], 84),
    Recipe("Tiptoe", EASY, tt.DUCK, [1], _deal(3, 3, 4, 3, 0), [], 6608,
           "Empty your hand without taking a round."),
    Recipe("Patience", EASY, tt.WIN_BY, _CHIPS, _deal(4, 2, 4, 3, 0), [_draws_by_choice], 86),
    Recipe("A crowd", EASY, tt.OUT_IN, [5, 4], _deal(3, 3, 4, 4, 0), [_names_an_era], 91),
    Recipe("Name the day", TRICKY, tt.WIN_BY, _CHIPS, _deal(3, 2, 5, 3, 0), [_names_an_era], 24),
    Recipe("Give and take", TRICKY, tt.TAKE, _ROUNDS, _deal(3, 3, 5, 3, 0, 1), [_rival_draws], 2),
    Recipe("Last to leave", TRICKY, tt.STAY_IN, [1], _deal(4, 3, 4, 3, 0), [], 151,
           "Have the most chips when a rival goes out."),
    Recipe("Getaway", TRICKY, tt.OUT_IN, [6], _deal(3, 2, 6, 4, 0), [_leads_low], 2),
    Recipe("Dry well", TRICKY, tt.WIN_BY, _CHIPS, _deal(4, 3, 5, 2, 0), [_rival_passes], 9),
    Recipe("The long way", HARD, tt.TAKE, [5], _deal(3, 2, 5, 4, 0), [_draws_by_choice], 1),
    Recipe("Two tunnels", HARD, tt.WIN_BY, _CHIPS, _deal(4, 2, 5, 5, 0, 0), [_names_an_era], 13),
    Recipe("Clockwork", HARD, tt.OUT_IN, [6], _deal(3, 3, 6, 5, 0), [], 352),
    Recipe("Paradox", HARD, tt.WIN_BY, _CHIPS, _deal(3, 3, 5, 3, 0, 2), [], 305),
)  # fmt: skip

BOOK = Book(
    Puzzle,
    {
        tt.OUT_IN: "Go out in {} rounds",
        tt.WIN_BY: "Win by {} chips",
        tt.TAKE: "Take {} rounds",
        tt.DUCK: "Go out, take none",
        tt.STAY_IN: "Win, but stay in",
    },
    (_natural, _highest, _lowest),
    _RECIPES,
    _nothing_happens,
)
