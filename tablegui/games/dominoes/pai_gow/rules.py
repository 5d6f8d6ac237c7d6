"""Pai Gow: bet, take tiles from the wall, set them and compare with the banker."""

from collections.abc import Iterable
from dataclasses import replace

from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.options import Topic, choice, hands_option
from tablegui.core.results import Feat
from tablegui.core.round import Hold, Start
from tablegui.core.state import Answers
from tablegui.games.dominoes.pai_gow.hands import (
    LOWEST_PAIR_RANK,
    SUPREME_NAME,
    Setting,
    TilePair,
    hand_name,
    named_rank,
    set_as,
    settings,
    worth,
)
from tablegui.games.mechanics.dice import THROW
from tablegui.games.mechanics.stakes.rules import (
    BANK_HIGHLIGHTS,
    BANK_TOOK_ALL,
    BETS_ARE_IN,
    TURNS_OF_THE_BANK,
    Outcome,
    Staking,
)
from tablegui.games.mechanics.wall import WallRound

OPTIONS = (
    choice(
        "game",
        cmsg("pai gow", "Game"),
        msg("In the big game you set four tiles as two hands. In the small game you get two."),
        {"big": msg("Big Pai Gow"), "small": msg("Small Pai Gow")},
        topic=Topic.DEAL,
    ),
    choice(
        "high_nine",
        cmsg("pai gow", "High nines"),
        msg("Which sevens make a High Nine with Heaven or Earth."),
        {"named": msg("Heaven with 2-5, Earth with 1-6"), "any_seven": msg("Any seven")},
    ),
    replace(
        hands_option(8),
        values=(1, *range(2, 17, 2)),
        derive=lambda players, rules: TURNS_OF_THE_BANK * players,
        cycle=lambda players, rules: players,
    ),
)

SUPREME_PAIR = Feat("pai-gow-supreme", SUPREME_NAME, msg("Show 1-2 with 2-4 in Pai Gow"))
TWO_PAIRS = Feat(
    "pai-gow-two-pairs", cmsg("pai gow", "Two Pairs"), msg("Set two pairs in one Pai Gow hand")
)
CLEAN_SWEEP = Feat(
    "pai-gow-sweep",
    BANK_TOOK_ALL.name,
    msg("As banker in Pai Gow, beat every one of three or more players"),
)
FEATS = (SUPREME_PAIR, TWO_PAIRS, CLEAN_SWEEP)
SHOWED_SUPREME = Highlight(Deed.JACKPOT, SUPREME_NAME, Size.GREAT, Emblem.INGOT)
SHOWED_PAIR = Highlight(Deed.JACKPOT, cmsg("pai gow", "A pair"), Size.SMALL)
HIGHLIGHTS = (SHOWED_SUPREME, SHOWED_PAIR, *BANK_HIGHLIGHTS)


def arrange(setting: Setting) -> Move:
    high, low = setting
    return make("arrange", *high, *low)


class PaiGow(WallRound, Staking):
    # In `arrange`, the first two tiles are one hand and the last two the other.
    notation = ("bet N", "throw", "arrange TILE TILE TILE TILE")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.big = self.rules["game"] == "big"
        self.any_seven = self.rules["high_nine"] == "any_seven"
        self.call_for_bets()
        # Each seat's setting of its tiles.
        self.answers = Answers()
        # The hands that have been turned up, the high one first.
        self.shown: dict[int, tuple[TilePair, ...]] = {}

    def to_play(self) -> tuple[int, ...]:
        return self.answers.waiting or (self.dealer,)

    def canonical(self, move: Move) -> Move:
        return arrange(set_as(move.tiles, self.any_seven)) if len(move.tiles) == 4 else move

    def settings(self, seat: int) -> list[Setting]:
        return settings(self.hands[seat].pieces, self.any_seven)

    def names(self, hands: tuple[TilePair, ...]) -> tuple[Message, ...]:
        return tuple(hand_name(hand, self.any_seven) for hand in hands)

    def worths(self, setting: Setting) -> tuple[int, int]:
        high, low = setting
        return worth(high, self.any_seven), worth(low, self.any_seven)

    def plays(self, seat: int) -> Iterable[Move]:
        return map(arrange, self.settings(seat)) if self.dealt else [THROW]

    def refuse_play(self, seat: int, move: Move) -> Message | None:
        if not self.dealt:
            return None if move == THROW else BETS_ARE_IN
        if move.verb != "arrange":
            return msg("Set your four tiles as two hands")
        return self.hands[seat].lacks(move.tiles)

    def play(self, seat: int, move: Move) -> None:
        if move == THROW:
            self._deal()
            return
        self.answers.give(seat, move)
        if not self.answers.waiting:
            # The answers stay where they are, so that each seat still sees its own setting.
            given = self.answers.given.items()
            self._show_down({s: set_as(way.tiles, self.any_seven) for s, way in given if way})

    def _deal(self) -> None:
        self.throw_and_take(4 if self.big else 2)
        if self.big:
            self.answers.ask(self.clockwise(self.eldest))
        else:
            self.beat(Hold.READ)
            self._show_down({seat: ((hand[0], hand[1]),) for seat, hand in enumerate(self.hands)})

    def _outcome(self, seat: int) -> Outcome:
        won = [
            worth(own, self.any_seven) > worth(bankers, self.any_seven)
            for own, bankers in zip(self.shown[seat], self.shown[self.dealer], strict=True)
        ]
        return Outcome(all(won) + any(won) - 1)

    def _show_down(self, hands: dict[int, tuple[TilePair, ...]]) -> None:
        # The banker shows last, so that every bet hangs on the last tiles turned.
        for seat in self.clockwise(self.eldest):
            self._turn_over(seat, hands[seat])
        for seat in self.bets:
            self.decide(seat, self._outcome(seat))
        self.beat(Hold.GLANCE)
        reasons = {seat: self._reason(seat) for seat in self.bets}
        if self.settle(verbatim(self.names(hands[self.dealer])), reasons) is BANK_TOOK_ALL:
            self.achieve(self.dealer, CLEAN_SWEEP)

    def _turn_over(self, seat: int, hands: tuple[TilePair, ...]) -> None:
        self.turn_up(self.hands[seat])
        self.shown[seat] = hands
        self.note(cmsg("pai gow", "{who} showed {hands}", who=Who(seat), hands=self.names(hands)))
        ranks = [named_rank(hand, self.any_seven) for hand in hands]
        self.say(seat, verbatim(self.names(hands)))
        if ranks[0] and ranks[0] <= LOWEST_PAIR_RANK:
            self.report(SHOWED_SUPREME if ranks[0] == 1 else SHOWED_PAIR, seat)
        if 1 in ranks:
            self.achieve(seat, SUPREME_PAIR)
        elif self.big and all(rank and rank <= LOWEST_PAIR_RANK for rank in ranks):
            self.achieve(seat, TWO_PAIRS)
        self.beat(Hold.STUDY if seat == self.dealer else Hold.READ)

    def _reason(self, seat: int) -> Message:
        pairs = zip(self.shown[seat], self.shown[self.dealer], strict=True)
        return verbatim(tuple(self._comparison(own, bankers) for own, bankers in pairs))

    def _comparison(self, own: TilePair, bankers: TilePair) -> Message:
        name, rival = self.names((own, bankers))
        lead = worth(own, self.any_seven) - worth(bankers, self.any_seven)
        if lead == 0:
            return msg("{hand} ties, and the banker wins", hand=name)
        if name == rival and lead > 0:
            return msg("{hand} wins on the better tile", hand=name)
        if name == rival:
            return msg("{hand} loses to a better tile", hand=name)
        if lead > 0:
            return msg("{hand} beats {rival}", hand=name, rival=rival)
        return msg("{hand} loses to {rival}", hand=name, rival=rival)
