"""Run Fast: its option, its pack and its refusals. The climbing family does the rest."""

from typing import ClassVar

from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.moments import Deed, Emblem, Highlight
from tablegui.core.options import hands_option, yes_no
from tablegui.core.pieces import DECK, card, cards
from tablegui.core.results import Feat
from tablegui.core.round import Start
from tablegui.games.cards.run_fast.plays import SHORTEST, ladder_for, shape_of
from tablegui.games.mechanics.climbing.cardset import TWOS, CardSet, of_rank, places_held
from tablegui.games.mechanics.climbing.plays import KIND_NAMES, Kind, Ladder
from tablegui.games.mechanics.climbing.round import FAMILY_HIGHLIGHTS, Climbing

_OUT_WITH_THREE = cards("2C 2D 2H AS")

OPTIONS = (
    yes_no(
        "must_beat",
        msg("You must beat a play if you can"),
        msg("You may then pass only when nothing in your hand beats it, not even a bomb."),
    ),
    hands_option(),
)

BOMB = Feat("run-fast-bomb", KIND_NAMES[Kind.FOUR], msg("Play a bomb in Run Fast"))
PLANE = Feat("run-fast-plane", KIND_NAMES[Kind.PLANE], msg("Play consecutive triples in Run Fast"))
SHUTOUT = Feat(
    "run-fast-shutout",
    cmsg("climbing", "Shutout"),
    msg("Go out in Run Fast before anyone else has played"),
)
FEATS = (BOMB, PLANE, SHUTOUT)
BOMBED = Highlight(Deed.BOMB, BOMB.name)
TOOK_OFF = Highlight(Deed.BOMB, PLANE.name, emblem=Emblem.PLANE)
HIGHLIGHTS = (BOMBED, TOOK_OFF, *FAMILY_HIGHLIGHTS)


class RunFast(Climbing):
    first_card = card("3S")
    first_card_opens = False
    kind_feats: ClassVar = {Kind.FOUR: BOMB, Kind.PLANE: PLANE, Kind.WINGED_PLANE: PLANE}
    kind_highlights: ClassVar = {
        Kind.FOUR: BOMBED,
        Kind.PLANE: TOOK_OFF,
        Kind.WINGED_PLANE: TOOK_OFF,
    }
    bomb_name = cmsg("run fast", "bomb")
    shutout = SHUTOUT

    def __init__(self, start: Start) -> None:
        left_out = _OUT_WITH_THREE if start.players == 3 else ()
        super().__init__(start, [each for each in DECK if each not in left_out])

    @property
    def ladder(self) -> Ladder:
        return ladder_for(self.rules.flag("must_beat"))

    def why_no_play(self, cards: CardSet) -> Message:
        if places_held(cards, 4):
            return msg("A bomb is played on its own")
        if cards.bit_count() == 2:
            return msg("A pair is two cards of one rank")
        width, length, _ = shape_of(cards)
        if length > 1 and of_rank(cards, TWOS).bit_count() == width:
            return msg("Sequences run from 3 to A, and hold no 2")
        if width == 3:
            return msg("Triples must be consecutive, and go alone or with one pair each")
        if width == 2:
            return msg("A run of pairs is two or more consecutive pairs, and nothing else")
        if length < SHORTEST[1]:
            return msg("A straight needs five cards or more")
        return msg("A straight can't skip a rank")
