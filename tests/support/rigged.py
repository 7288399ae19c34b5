"""Games set up card by card, and odd components, for the engine's tests."""

from engine import superman as sm
from engine import time_tunnel as tt
from engine.contract import NOBODY
from engine.rng import Rng
from engine.superman.game import Superman
from engine.time_tunnel.game import _GONE, _IN_DECK, TimeTunnel
from handheld.games.time_tunnel.desktop.staging import card, lay_out

ERAS = "CFMP"


def cards(names):
    return bytes(sorted(card(name) for name in names.split()))


class Fixed:
    """Stands in for the generator for one action."""

    def __init__(self, number):
        self.number = number

    def below(self, limit):
        assert self.number < limit
        return self.number


def apply_with(game, action, number):
    real, game._rng = game._rng, Fixed(number)
    try:
        return game.apply(action)
    finally:
        game._rng = real


class Tunnel(TimeTunnel):
    """These hands, and this deck from the top down. Seat 0 is about to spin."""

    def __init__(self, *hands, deck="", rules=0, components=None):
        super().__init__(len(hands), 0, rules, components, first=0)
        self.coming = [card(name) for name in deck.split()]
        lay_out(self, hands, deck)

    def do(self, script):
        """Take actions such as "spin:F F7 draw W swap:M2 pass pay W:P"; return their events."""
        events = []
        for word in script.split():
            name, _, era = word.partition(":")
            if name == "spin":
                events += apply_with(self, tt.SPIN, ERAS.index(era))
            elif name == "draw":
                place = self._cards_at(_IN_DECK).index(self.coming.pop(0))
                events += apply_with(self, tt.DRAW, place)
            elif name == "swap":
                place = self._cards_at(_IN_DECK).index(self.coming.pop(0))
                events += apply_with(self, card(era), place)
            elif name.islower():
                events += self.apply(getattr(tt, name.upper()))
            else:
                events += self.apply(tt.WILD_AS + ERAS.index(era) if era else card(name))
        return events


class Race(Superman):
    """Pegs at this progress. Seat 0 is about to draw."""

    def __init__(self, *progress, rules=0, components=None):
        super().__init__(len(progress), 0, rules, components, first=0)
        self.progress[:] = progress

    def do(self, script):
        """Take actions such as "perry take lois decline stop"; return their events."""
        events = []
        for word in script.split():
            value = getattr(sm, word.upper())
            if word in ("stop", "take", "decline"):
                events += self.apply(value)
            else:
                assert self.left[value]
                events += apply_with(self, sm.DRAW, sum(self.left[:value]))
        return events


def odd_components(game_class, rng):
    """Return components from anywhere within an edition's limits, for at least two seats."""
    if game_class is TimeTunnel:
        top = (3, 10, 30)[rng.below(3)]
        numbered = [
            era << tt.ERA_SHIFT | 1 + rng.below(top)
            for era in range(tt.ERAS)
            for _ in range(2 + rng.below(15))
        ]
        return bytes(sorted(numbered) + [tt.WILD] * (0, 1, 4, 12)[rng.below(4)])
    track = [sm.BLANK] + [(0, 1, 2, 3, sm.BLANK)[rng.below(5)] for _ in range(15 + rng.below(25))]
    kinds = [
        (rng.below(4), 1 + rng.below(9), rng.below(10), 1 + rng.below(20))
        for _ in range(1 + rng.below(16))
    ]
    forward = sum(move * copies for _, move, _, copies in kinds)
    kinds += [(sm.SUPERMAN, 5, 0, 2 + rng.below(3) if forward < 30 else rng.below(3))]
    kinds += [(sm.KRYPTONITE, 5, 0, rng.below(1 + min(20, forward // 10)))]
    return bytes([len(track), *track, *(number for kind in kinds for number in kind)])


def varied_games(game_class, count):
    """Yield new games with every seat count and house rule; every third has odd components."""
    rng = Rng(count)
    for seed in range(count):
        components = odd_components(game_class, rng) if seed % 3 == 2 else game_class.STANDARD
        seats = 2 + rng.below(game_class.most_seats(components) - 1)
        rules = seed % (1 << len(game_class.RULES))
        if game_class is TimeTunnel and seed % 7 == 6:
            rules |= tt.MATCH
        yield game_class(seats, seed, rules, components)


def random_play(game, seed=0):
    """Yield each action of a random game, just before it is taken."""
    rng = Rng(seed)
    for _ in range(20_000):
        if game.actor == NOBODY:
            return
        legal = game.legal()
        action = legal[rng.below(len(legal))]
        yield action
        game.apply(action)
    raise AssertionError("the game does not end")


def with_other_secrets(game, seat, rng):
    """Return a copy in which whatever the seat cannot see is different."""
    twin = type(game).from_bytes(game.to_bytes())
    twin._rng = Rng(rng.below(65536))
    if isinstance(twin, TimeTunnel):
        hidden = [at for at, place in enumerate(twin._places) if place not in (seat, _GONE)]
        places = [twin._places[at] for at in hidden]
        for at in hidden:
            twin._places[at] = places.pop(rng.below(len(places)))
    return twin
