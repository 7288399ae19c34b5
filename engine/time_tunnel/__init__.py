"""Time Tunnel's vocabulary: cards, actions, phases, events and house rules."""

from micropython import const

# A card is era << ERA_SHIFT | number. The eras are 20th Century, The Future, Middle Ages and
# Pre-Historic; wilds make a fifth, with no number.
ERAS = const(4)
SUITS = const(5)  # the eras and the wilds
ERA_SHIFT = const(5)
NUMBER_MASK = const(31)
WILD = const(128)
NO_ERA = const(5)

# Playing a card is the action of the same value. These are the others.
WILD_AS = const(129)  # plus an era: lead a wild and name that era
SPIN = const(160)
DRAW = const(161)
PASS = const(162)  # also stands on the table in place of a passer's card
PAY = const(163)  # settle the round
COLLECT = const(164)  # the player who went out is paid for the cards left
DEAL = const(165)  # start the next deal of a match

# In any other phase the only legal action has the phase's own value: SPIN, PAY, COLLECT or DEAL.
LEADING = const(1)  # the leader kept the lead, and may play any card
FOLLOWING = const(2)
OVER = const(3)

# Events, and the value that comes with each.
SPUN = const(0)  # the era
SPUN_IN_VAIN = const(1)  # an era that nobody can play
DREW = const(2)
PLAYED = const(3)  # the card; under SWAP, one of another era has been replaced from the deck
PASSED = const(4)
ROUND_WON = const(5)  # chips gained; the seat is NOBODY if all passed or swapped
WENT_OUT = const(6)  # chips gained
DEALT = const(7)

# Bits of `rules`.
PASS_PAYS_TWO = const(1)
FINISH_ROUND = const(2)
WILD_LAST_RESORT = const(4)
SWAP = const(8)
MATCH = const(128)  # one deal for each player, instead of one in all

# A puzzle's goals.
OUT_IN = const(0)  # go out within so many rounds
WIN_BY = const(1)  # so many chips
TAKE = const(2)  # so many rounds
DUCK = const(3)  # go out, having taken no round
STAY_IN = const(4)  # win, though a rival goes out
