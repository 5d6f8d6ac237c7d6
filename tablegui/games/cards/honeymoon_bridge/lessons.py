"""The lessons of Honeymoon Bridge, both on one deal."""

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import cmsg, msg
from tablegui.core.pieces import HEARTS
from tablegui.core.table import plate_of
from tablegui.games.cards.honeymoon_bridge.rules import CONTRACTS, Contract
from tablegui.games.mechanics.stacked_deals import stacked
from tablegui.games.mechanics.tricks.lessons import tricks, what_trumps_are

_DECK = stacked(
    "AH KH JH 8H 5H 4H AS 7S KD 6D 2D AC 4C",
    "TS 8D 4S QC JC QS 3H TD TC JS 9H TH 2S",
    then="6S 4D QD AD 7C 6C KC 7D 8C 3C 5C 6H 5S 8S 2H 7H 9C 9S KS 5D 2C 3D QH JD 3S 9D",
)
_FIRST_PRIZES = (
    "0 2D 8D, 1 QS 7S, 1 2S AS, 0 KD TD, 0 4C 6C, 1 4S 3C, 1 5C 7C, 0 AD 7D, 0 4D QD, "
    "1 QC KC, 0 5S 6S"
)
_LOWEST_GAMES = tuple(
    each.name
    for each in CONTRACTS
    if each.is_game and not Contract(each.level - 1, each.strain).is_game
)
_TOP_HEART = "play [AKQJ]H"
_AFTER_A_TOP_HEART = (
    Step(1, "play 3H"),
    *tricks("0 [AKQJ]H 7H, 0 [AKQJ]H 9H, 0 [AKQJ]H TH, 0 AC 2C, 0 9S TS", quick=True),
    Step(1, "play JC", quick=True),
)
_AFTER_TRUMPING = tricks("0 6D JD, 1 TC ?H, 0 9D 3S, 0 ?H 8S, 0 ?H 8C", quick=True)

_PLAY = Lesson(
    title=cmsg("lesson", "Prizes, then tricks"),
    intro=msg(
        "A round of one card each is a trick. One player promises a number of the last 13 tricks, "
        "and scores by winning at least that many. The best total after the last hand wins."
    ),
    deck=_DECK,
    before=(*moves("1 bid 1 s, 0 bid 2 h, 1 pass"), *tricks(_FIRST_PRIZES)),
    steps=(
        Say(
            msg(
                "In a trick, one of you leads by playing a card. The other adds one, of the same "
                "suit if possible. The higher card of that suit takes the trick, aces high, and "
                "its player leads next."
            )
        ),
        what_trumps_are(HEARTS),
        Say(
            msg(
                "The promise is called the contract, and its number counts only the tricks beyond "
                "six. Yours is {bid}: you have promised 6 + 2 = 8 tricks, with ♥ as trumps.",
                bid=Contract(2, "h").name,
            ),
            about=(plate_of(0),),
        ),
        Say(
            msg(
                "First, 13 tricks are played only to improve your cards. The winner of each takes "
                "the face-up prize, and the loser draws from the face-down stock. Two of these "
                "tricks are left."
            ),
            about=("stock", "prize"),
        ),
        Step(1, "play JS"),
        Step(
            0,
            "play KS",
            msg("The prize is Q♥, a high trump, and well worth winning. Beat the J♠ with your K♠."),
            about=("prize", "trick"),
        ),
        Step(
            0,
            "play 3D",
            msg(
                "The queen is yours, but the next prize is a mere 3♠. Lead your weakest card, 3♦, "
                "to lose on purpose and draw the unseen card."
            ),
            about=("prize",),
        ),
        Step(1, "play 5D"),
        Step(
            0,
            _TOP_HEART,
            msg(
                "The stock is gone, and now the tricks count. Lead A♥, K♥, Q♥ or J♥ to draw out "
                "your opponent's trumps, and we will hurry on."
            ),
        ),
        *_AFTER_A_TOP_HEART,
        Step(
            0,
            "play ?H",
            msg(
                "You have five tricks, and no clubs. Any trump beats this jack: play a heart, and "
                "we will hurry on to the end."
            ),
            about=("trick",),
        ),
        *_AFTER_TRUMPING,
        Step(
            0,
            "play ?H",
            msg(
                "That is ten tricks, two more than you promised, and extra ones score too. Take "
                "the last!"
            ),
        ),
        Step(1, "play 9C"),
    ),
    outro=msg(
        "You won 11 tricks, 5 more than six, at 30 each in ♥: 5 × 30 = 150. Keeping a small "
        "contract, a part score, adds 50, for 200. Your opponent loses as much. Falling short "
        "costs 50 a trick."
    ),
)

_AUCTION = Lesson(
    title=cmsg("lesson", "The auction"),
    intro=msg(
        "A hand begins with bids for the right to name trumps. A bid is a number and a "
        "suit, and promises six tricks more than its number. So {bid} promises 7 tricks, "
        "with ♠ as trumps.",
        bid=Contract(1, "s").name,
    ),
    deck=_DECK,
    steps=(
        Step(1, "bid 1 s"),
        Say(
            msg(
                "Each bid must beat the last, by its number or else by its suit: ♣, ♦, ♥, ♠, then "
                "NT, no trumps. When the other player passes, the last bid is the contract."
            ),
            about=("trumps",),
        ),
        Say(
            msg(
                "A high contract is called a game, and earns a bonus of 300 in place of 50. The "
                "lowest games are {games}. Any contract that fails costs 50 for each trick short.",
                games=_LOWEST_GAMES,
            )
        ),
        Step(
            0,
            "bid 4 h",
            msg(
                "With six hearts and three aces, go for the lowest game in hearts. Choose 4, then "
                "{bid}, to promise 10 tricks. We will hurry through the play.",
                bid=Contract(4, "h").name,
            ),
        ),
        Step(1, "pass"),
        *tricks(f"{_FIRST_PRIZES}, 1 JS KS, 0 3D 5D", quick=True),
        Step(
            0,
            _TOP_HEART,
            msg(
                "The prizes have brought you to nine trumps. Now for the 10 tricks: lead A♥, K♥, "
                "Q♥ or J♥."
            ),
        ),
        *_AFTER_A_TOP_HEART,
        Step(0, "play ?H", quick=True),
        *_AFTER_TRUMPING,
        *tricks("0 ?H 9C"),
    ),
    outro=msg(
        "Your 11 tricks score 5 × 30 = 150, and the game that you bid adds 300, for 450. "
        "The same tricks in a contract of {bid} score only 200.",
        bid=Contract(2, "h").name,
    ),
)

LESSONS = (_PLAY, _AUCTION)
