"""The lessons of Big Two."""

from tablegui.core.lessons import Lesson, Step, moves
from tablegui.core.messages import Who, cmsg, msg
from tablegui.games.mechanics.climbing.lessons import AIM, ALL_PASS, TO_BEAT
from tablegui.games.mechanics.shedding_lessons import BEST_OF_FOUR
from tablegui.games.mechanics.stacked_deals import stacked

_SINGLES_AND_PAIRS = Lesson(
    title=cmsg("lesson", "Singles and pairs"),
    intro=AIM,
    deck=stacked(
        "3C 3D 5D 5H 9S TC TS QD QH KD KH AH 2S",
        "3H 4C 4H 5C 6D 6H 8H 9H JC KS AC AD 2H",
        "3S 4S 6C 7C 7D 8S 9C TD JD JH QC KC 2C",
        "4D 5S 6S 7H 7S 8C 8D 9D TH JS QS AS 2D",
    ),
    steps=(
        Step(
            0,
            "play 3C 3D",
            msg(
                "Whoever holds 3♣ leads, which means plays first, and must include it. Cards go "
                "singly, or as a pair of one rank. Select both your 3s, and play them."
            ),
        ),
        *moves("1 play 4C 4H, 2 play 7C 7D, 3 play 8C 8D"),
        Step(
            0,
            "play QD QH",
            msg(
                "On your turn, beat the last play with a higher one of the same kind, or pass. "
                "Only a pair answers a pair. Beat these 8s with any higher pair."
            ),
            also=("play KD KH", "play TC TS"),
            about=TO_BEAT,
        ),
        *moves("1 play AC AD, 2 pass, 3 pass"),
        Step(
            0,
            "pass",
            msg(
                "You can't beat two aces, so pass, and sit out until the next lead. When all the "
                "others have passed, whoever played last leads anything."
            ),
            about=TO_BEAT,
        ),
        *moves("1 play 3H, 2 play 6C, 3 play 9D"),
        Step(
            0,
            "play 9S",
            msg(
                "Now it is single cards. Between equal ranks the suit decides: ♣ ♦ ♥ ♠, from low "
                "to high. So your 9♠ is just enough to beat this 9♦."
            ),
            about=TO_BEAT,
        ),
        *moves("1 play KS, 2 play 2C, 3 play 2D"),
        Step(
            0,
            "play 2S",
            msg("Your 2♠ is the highest card in the pack. Play it, and win the lead."),
            about=TO_BEAT,
        ),
        *ALL_PASS,
        Step(
            0,
            "play 5D 5H",
            msg(
                "The lead is your chance to be rid of low cards. Play your lowest pair, and we "
                "will hurry on through your other pairs."
            ),
        ),
        *moves("1 play 6D 6H, 2 play JD JH, 3 pass", quick=True),
        Step(0, "play KD KH", also=("play QD QH",), quick=True),
        *moves("1 pass, 2 pass", quick=True),
        Step(0, "play TC TS", also=("play QD QH",), quick=True),
        *moves("1 pass, 2 pass, 3 pass", quick=True),
        Step(0, "play AH", msg("Everyone passed, so the lead is yours. Play your last card!")),
    ),
    outro=msg(
        "The others pay you 1 for each card left, doubled for each 2 among them, and doubled "
        "for 8 cards or more: 10 + 7 + 18 = 35. {match}",
        match=BEST_OF_FOUR,
    ),
)

_FIVE_CARDS = Lesson(
    title=cmsg("lesson", "Five cards at once"),
    intro=msg(
        "Five cards can go at once. A straight is five ranks in a row, in any suits. A full house "
        "is three of one rank with a pair. Three of a rank can't be played alone."
    ),
    deck=stacked(
        "3C 4D 5H 6S 7C 9C 9S JD JH KC KD KH 2S",
        "3D 3H 4C 4H 4S 6C 7D 8C 9D TC KS 2C 2H",
        "5S 6D 6H 7H 7S 9H TH TS JS QH QS AH AS",
        "3S 5C 5D 8D 8H 8S TD JC QC QD AC AD 2D",
    ),
    steps=(
        Step(0, "play 3C 4D 5H 6S 7C", msg("Lead your five lowest cards: a straight, 3 to 7.")),
        *moves("1 play 6C 7D 8C 9D TC, 2 pass, 3 pass"),
        Step(
            0,
            "pass",
            msg(
                "This straight ends higher than yours. You hold a full house, but that is another "
                "kind of play, and can't answer a straight. Pass."
            ),
            about=TO_BEAT,
        ),
        *moves("1 play 4C 4H 4S 3D 3H, 2 pass, 3 play 8D 8H 8S 5C 5D"),
        Step(
            0,
            "play KC KD KH 9C 9S",
            msg(
                "Full houses are compared by their three, and the pair doesn't matter. Beat these "
                "8s with your three kings and either pair."
            ),
            also=("play KC KD KH JD JH",),
            about=TO_BEAT,
        ),
        *moves("1 pass, 3 pass"),
        Step(
            0,
            "play 2S",
            msg(
                "You have two plays left. Lead the surer one first, so that the lead comes back "
                "to you: no single card beats 2♠."
            ),
        ),
        *ALL_PASS,
        Step(
            0,
            "play JD JH",
            msg("Play your last pair, and you are out of cards."),
            also=("play 9C 9S",),
        ),
    ),
    outro=msg(
        "Doublings pile up. {who} never played, so 13 cards were doubled for being 8 or more, and "
        "again for never playing: 52. You collect 12 + 52 + 32 = 96.",
        who=Who(2),
    ),
)

_BOMBS = Lesson(
    title=cmsg("big two lesson", "Bombs"),
    intro=msg(
        "Two plays are bombs, which beat every other kind: four of a kind with any fifth card, "
        "and a straight flush, which is a straight all in one suit. You hold both."
    ),
    deck=stacked(
        "4C 6C 6D 6H 6S 7D 8H 9H TH JH QH KC KD",
        "3C 3D 4D 4H 5C 7H 8D 9D TS JC QD KH 2D",
        "3H 5D 7C 7S 8C 9C QC AC AD AH AS 2C 2S",
        "3S 4S 5H 5S 8S 9S TC TD JD JS QS KS 2H",
    ),
    before=moves("1 play 3C 3D, 2 play 7C 7S, 3 play TC TD, 0 play KC KD, 1 pass"),
    steps=(
        *moves("2 play 2C 2S, 3 pass"),
        Step(
            0,
            "play 6C 6D 6H 6S 4C",
            msg(
                "No pair beats these 2s, but a bomb does. Play your four 6s with a spare card, "
                "the 4 or the 7."
            ),
            also=("play 6C 6D 6H 6S 7D",),
            about=TO_BEAT,
        ),
        Step(2, "play AC AD AH AS 3H"),
        Step(
            0,
            "play 8H 9H TH JH QH",
            msg(
                "Only a higher bomb answers a bomb. Any straight flush beats any four of a kind, "
                "even aces. Play your five hearts!"
            ),
            about=TO_BEAT,
        ),
        Step(2, "pass"),
        Step(0, "play *", msg("Everyone passed, so the lead is yours. Play your last card!")),
    ),
    outro=msg(
        "A bomb scores nothing itself, but it ends a hand early. Two players were caught with 11 "
        "cards and a 2 among them: 11 × 2 × 2 = 44 each. You collect 44 + 4 + 44 = 92."
    ),
)

LESSONS = (_SINGLES_AND_PAIRS, _FIVE_CARDS, _BOMBS)
