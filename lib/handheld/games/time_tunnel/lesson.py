"""The guided game: each action of one deal, with what is read before it."""

from engine.time_tunnel import COLLECT, DRAW, ERA_SHIFT, PAY, SPIN, WILD

_CENTURY = 0 << ERA_SHIFT
_MIDDLE_AGES = 2 << ERA_SHIFT
_PRE_HISTORIC = 3 << ERA_SHIFT

SEED = 16203
STEPS = (
    (
        SPIN,
        b"You have 35 chips. The [most] [chips] will win.",
        b"You lead, so you [spin] for this round's era.",
    ),
    (_MIDDLE_AGES | 9, b"Everybody plays one card of that [era]."),
    (_MIDDLE_AGES | 8,),
    (PAY, b"The [highest] card wins a chip from each rival."),
    (
        _PRE_HISTORIC | 8,
        b"The winner leads the next round.",
        b"You kept the lead: [no] [spin]. You set the era.",
    ),
    (_PRE_HISTORIC | 9,),
    (PAY,),
    (SPIN, b"A [new] leader always spins."),
    (DRAW, b"No card of the era? [Draw] until one comes."),
    (DRAW,),
    (DRAW,),
    (WILD, b"Your W is a [wild]. It fits any era.", b"It beats any number, too. Play it!"),
    (PAY,),
    (SPIN,),
    (DRAW, b"Now you have none of this era. Draw!"),
    (DRAW,),
    (DRAW,),
    (PAY,),
    (_PRE_HISTORIC | 10, b"The deal [ends] as soon as a hand is empty."),
    (_PRE_HISTORIC | 7,),
    (PAY,),
    (_CENTURY | 1,),
    (
        COLLECT,
        b"You are out of cards, so play stops.",
        b"Rivals pay you a chip for each [card] [left].",
    ),
)
