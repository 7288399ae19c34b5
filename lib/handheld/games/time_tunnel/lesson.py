"""The guided game: each action of one deal, with what is read before it."""

from engine.time_tunnel import COLLECT, DRAW, ERA_SHIFT, PAY, SPIN, WILD

_CENTURY = 0 << ERA_SHIFT
_MIDDLE_AGES = 2 << ERA_SHIFT
_PRE_HISTORIC = 3 << ERA_SHIFT

SEED = 16203
STEPS = (
    (
        SPIN,
        b"Whoever ends with the [most] [chips] wins. Everybody starts with 35.",
        b"Your four cards are below. You lead, so you [spin] for this round's era.",
    ),
    (_MIDDLE_AGES | 9, b"Each plays one card of that era. The one that fits is [raised]."),
    (_MIDDLE_AGES | 8,),
    (PAY, b"The [highest] number takes a chip from each player, and leads next."),
    (_PRE_HISTORIC | 8, b"You kept the lead, so there is [no] [spin]. Your card sets the era."),
    (_PRE_HISTORIC | 9,),
    (PAY,),
    (SPIN, b"A [new] leader always spins."),
    (DRAW, b"With no card of the era, a player [draws] until one comes, and keeps the rest."),
    (DRAW,),
    (DRAW,),
    (WILD, b"Your W is a [wild]. It fits any era and beats any number. Play it!"),
    (PAY,),
    (SPIN,),
    (DRAW, b"Now you have none of this era. Press A to draw."),
    (DRAW,),
    (DRAW,),
    (PAY,),
    (_PRE_HISTORIC | 10, b"The deal [ends] as soon as a hand is empty. You have two cards to go."),
    (_PRE_HISTORIC | 7,),
    (PAY,),
    (_CENTURY | 1,),
    (COLLECT, b"You are out! Every [card] [left] in another hand pays you a chip."),
)
