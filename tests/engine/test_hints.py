"""Every reason fits its line and is true. The claims are checked by playing on in the engine."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from engine import superman as sm
from engine import time_tunnel as tt
from engine.contract import NOBODY
from engine.superman import hints as superman_hints
from engine.superman.game import Superman
from engine.time_tunnel import hints as tunnel_hints
from engine.time_tunnel.game import TimeTunnel
from rigged import Race, apply_with, random_play, varied_games


def copy(game):
    return type(game).from_bytes(game.to_bytes())


def tried(game, action):
    game = copy(game)
    game.apply(action)
    return game


def tunnel_claims(game, action):
    me, legal = game.actor, game.legal()
    view, then = game.view(me), tried(game, action)
    kept, card = then.view(me).hand, then.table[me]
    unseen = list((Counter(game.components) - Counter(view.hand + view.played)).elements())
    beaters = [c for c in unseen if c > card and c >> tt.ERA_SHIFT in (then.era, tt.ERAS)]
    rivals = [game.view(seat).hand for seat in range(game.seats) if seat != me]
    numbers = [other & tt.NUMBER_MASK for other in legal if other < tt.WILD]
    ahead = then.best == me
    swapped = card == action and len(kept) == len(view.hand) and not ahead
    to_beat = 0 if view.best == NOBODY else view.table[view.best]
    numbers_that_lead = [c for c in unseen if c > to_beat and c >> tt.ERA_SHIFT == then.era]

    def has_era(hand):
        return any(other >> tt.ERA_SHIFT == then.era for other in hand)

    def hopeless():
        return all(tried(game, other).best != me for other in legal)

    return {
        "Spin to choose the era": lambda: action == tt.SPIN,
        "There is nothing to choose": lambda: len(legal) == 1,
        "You hold none of this era": lambda: not has_era(view.hand),
        "Drawing could take the round": lambda: action == tt.DRAW and numbers_that_lead,
        "Keeps every card you hold": lambda: Counter(kept) >= Counter(view.hand),
        "A swap keeps your hand small": lambda: swapped,
        "Swap: no number can win now": lambda: swapped and not numbers_that_lead,
        "No card fits, none to draw": lambda: not (has_era(kept) or tt.WILD in kept or game.deck),
        "Keeps your wild for later": lambda: kept.count(tt.WILD) >= view.hand.count(tt.WILD) > 0,
        "Your last card: you go out": lambda: not kept,
        "You play last, and it wins": lambda: ahead and then.phase == tt.PAY,
        "Nobody can beat it now": lambda: ahead and not beaters,
        "Only a wild can beat it": lambda: ahead and set(beaters) == {tt.WILD},
        "Only N unseen card beats it": lambda n: ahead and len(beaters) == n == 1,
        "Only N unseen cards beat it": lambda n: ahead and len(beaters) == n > 1,
        "The only card you can play": lambda: len(legal) == 1,
        "A rival has none of this era": lambda: not all(map(has_era, rivals)),
        "Saves a higher card for later": lambda: max(numbers) > card & tt.NUMBER_MASK,
        "Your highest card that fits": lambda: max(numbers) == card & tt.NUMBER_MASK,
        "Saves you from drawing": lambda: tt.DRAW in legal and then.deck == game.deck,
        "Keeps your card of this era": lambda: has_era(kept) and card == tt.WILD,
        "Can't win: shed your lowest": lambda: hopeless() and card == min(legal),
        "No card of yours can win": hopeless,
    }


def race_claims(game, action):
    me, cards = game.actor, sum(game.left)

    def next_cards(test):
        count = 0
        for kind, copies in enumerate(game.left):
            if copies:
                then = copy(game)
                apply_with(then, sm.DRAW, sum(game.left[:kind]))
                count += copies * test(then)
        return count, cards

    def is_kryptonite(then):
        return then.kinds[then.card][sm.CHARACTER] == sm.KRYPTONITE

    then = tried(game, action)
    bonus = tried(game, sm.TAKE) if game.phase == sm.BONUS else game
    moves = [after - before for before, after in zip(game.progress, bonus.progress)]
    gain, push = moves[me], sum(moves) - moves[me]
    return {
        "every turn begins with a card": lambda: len(game.legal()) == 1,
        "no Kryptonite is left in the deck": lambda: next_cards(is_kryptonite)[0] == 0,
        "N of the N cards left would win": lambda *n: n == next_cards(lambda g: me in g.winners()),
        "N of the N cards left move you on": lambda *n: (
            n == next_cards(lambda g: g.progress[me] > game.progress[me])
        ),
        "it uses up a Kryptonite card": lambda: next_cards(is_kryptonite)[0] == cards,
        "the next card is sure to be Kryptonite": lambda: next_cards(is_kryptonite)[0] == cards,
        "the chance of Kryptonite is N in N": lambda *n: n == next_cards(is_kryptonite),
        "a N in N chance of losing N spaces": lambda *n: (
            n[:2] == next_cards(lambda g: g.progress[me] == game.progress[me] - n[2])
        ),
        "the next player has to draw instead": lambda: then.phase == sm.MUST_DRAW,
        "it wins the race": lambda: then.winners() == [me],
        "the race goes on, though it would win": lambda: bonus.winners() == [me] != then.winners(),
        "it bumps a rival back": lambda: push < 0 and action == sm.TAKE,
        "its bump would end your turn": lambda: push and bonus.actor != me == then.actor,
        "it moves you N on, though it bumps": lambda n: n == gain and push > 0,
        "it would push a rival over the line": lambda: bonus.actor == NOBODY and push > 0,
        "it would push a rival on and end your turn": lambda: push > 0 and bonus.actor != me,
        "it moves you N on, and your turn goes on": lambda n: n == gain and then.actor == me,
        "you keep your space, and may still draw": lambda: (
            then.progress == game.progress and then.phase == sm.MAY_STOP
        ),
    }


def positions(game_class):
    for game in varied_games(game_class, 40):
        for _ in random_play(game):
            yield game
    if game_class is Superman:  # too rare to wait for
        game = Race(18, 47)
        game.do("lois")
        yield Superman.from_bytes(game.to_bytes())


@pytest.mark.parametrize(
    ("game_class", "hints", "claims_about", "width"),
    [(TimeTunnel, tunnel_hints, tunnel_claims, 30), (Superman, superman_hints, race_claims, 42)],
)
def test_every_reason_is_true_and_fits(game_class, hints, claims_about, width):
    given = set()
    for game in positions(game_class):
        for action in game.legal():
            text = hints.reason(game.view(game.actor), action).decode("ascii")
            assert len(text) <= width and text.isprintable() and not set(text) & set("<>^~*#@[]")
            wording, claims = re.sub(r"\d+", "N", text), claims_about(game, action)
            assert claims[wording](*map(int, re.findall(r"\d+", text))), text
            given.add(wording)
    assert given == set(claims)


def test_a_push_home_over_a_third_peg_is_called_that():
    game = Race(17, 46, 23)
    game.do("jimmy")
    assert superman_hints.reason(game.view(0), sm.DECLINE).endswith(b"a rival over the line")


def test_a_hint_does_not_load_the_players():
    script = "import sys, engine.superman.hints, engine.time_tunnel.hints; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2])
    assert b"hints" in loaded and b"players" not in loaded and b"weights" not in loaded
