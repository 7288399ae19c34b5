"""The guided game: each action of one race, with what is read before it."""

from engine.superman import DRAW, STOP, TAKE

SEED = 18489
STEPS = (
    (
        DRAW,
        b"The first peg to finish [two] [laps] wins.",
        b"A turn begins with a card, and your peg moves as far as it says.",
    ),
    (DRAW, b"You may [draw] [again] as often as you dare. Try it."),
    (DRAW, b"[Kryptonite] knocks you back five, and ends your turn."),
    (DRAW,),
    (DRAW, b"The green number is the Kryptonite left in the deck. Draw on!"),
    (TAKE, b"You landed on your card's own [picture]. That earns the bonus in its star."),
    (DRAW,),
    (DRAW,),
    (DRAW,),
    (DRAW,),
    (DRAW, b"[Superman] flies you on five, but he ends your turn too."),
    (TAKE,),
    (STOP, b"A player may [stop], with B. Do it when much of the deck is Kryptonite."),
    (DRAW,),
    (DRAW, b"A [disc] shows that you have done one lap."),
    (TAKE,),
    (DRAW, b"Landing on a peg [bumps] it on to the next free space, and ends your turn."),
    (DRAW,),
    (DRAW,),
    (DRAW,),
    (DRAW,),
    (DRAW,),
    (DRAW,),
    (TAKE,),
    (DRAW,),
    (DRAW,),
    (DRAW,),
    (DRAW, b"Nearly home. You need no exact count to finish."),
    (DRAW,),
)
