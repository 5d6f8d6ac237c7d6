"""Run Fast: its options, its pack and its refusals. The climbing family does the rest."""

from typing import ClassVar

from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.core.moments import Deed, Emblem, Highlight
from tablegui.core.options import Topic, choice, hands_option, yes_no
from tablegui.core.pieces import DECK, card, cards
from tablegui.core.results import Feat
from tablegui.core.round import Start
from tablegui.games.cards.run_fast.plays import SHORTEST, ladder_for, shape_of, tariff_for
from tablegui.games.mechanics.climbing.cardset import TWOS, CardSet, of_rank, places_held
from tablegui.games.mechanics.climbing.names import KIND_NAMES
from tablegui.games.mechanics.climbing.options import GUARD_OPTION
from tablegui.games.mechanics.climbing.plays import Kind, Ladder
from tablegui.games.mechanics.climbing.round import BOMB_BONUS, FAMILY_HIGHLIGHTS, Climbing
from tablegui.games.mechanics.climbing.tariff import Tariff

_OUT_WITH_THREE = cards("2C 2D 2H AS")

OPTIONS = (
    yes_no(
        "must_beat",
        msg("You must beat a play if you can"),
        msg("If on, you may pass only when nothing in your hand beats it, not even a bomb."),
    ),
    hands_option(),
    GUARD_OPTION,
    choice(
        "scoring",
        msg("What cards left cost"),
        msg("Graded, each costs up to 4; plain, each costs 1, or 2 if you never played."),
        {"graded": msg("Graded by how few were played"), "plain": cmsg("scoring", "Plain")},
        topic=Topic.SCORING,
        added=True,
    ),
    choice(
        "bomb_bonus",
        BOMB_BONUS.name,
        msg("What each other player pays for a bomb that nobody beats."),
        {0: cmsg("bomb bonus", "None"), 10: verbatim(10), 20: verbatim(20)},
        topic=Topic.SCORING,
        added=True,
    ),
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
HIGHLIGHTS = (BOMBED, TOOK_OFF, *FAMILY_HIGHLIGHTS, BOMB_BONUS)


class RunFast(Climbing):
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
        return ladder_for(self.rules.flag("must_beat"), self.rules.flag("guard"))

    @property
    def tariff(self) -> Tariff:
        return tariff_for(self.rules["scoring"] == "graded", self.rules.number("bomb_bonus"))

    def first_card(self, dealt: CardSet) -> CardSet:
        return self.ladder.ranking.bit(card("3S"))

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
