"""Pai Gow: bet, take tiles from the wall, set them and compare with the banker."""

from collections.abc import Iterator
from dataclasses import replace

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg, verbatim
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.options import choice, hands_option
from tablegui.core.results import Feat, Line, itemised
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
from tablegui.games.mechanics.wall import WallRound

STARTING_CHIPS = 1000
BETS = range(10, 101, 10)
_TURNS_OF_THE_BANK = 2

OPTIONS = (
    choice(
        "game",
        cmsg("pai gow", "Game"),
        msg("In the big game you set four tiles as two hands. In the small game you get two."),
        {"big": msg("Big Pai Gow"), "small": msg("Small Pai Gow")},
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
        derive=lambda players, rules: _TURNS_OF_THE_BANK * players,
    ),
)

SUPREME_PAIR = Feat("pai-gow-supreme", SUPREME_NAME, msg("Show 1-2 with 2-4 in Pai Gow"))
TWO_PAIRS = Feat(
    "pai-gow-two-pairs", cmsg("pai gow", "Two Pairs"), msg("Set two pairs in one Pai Gow hand")
)
CLEAN_SWEEP = Feat(
    "pai-gow-sweep",
    cmsg("pai gow", "Clean Sweep"),
    msg("As banker in Pai Gow, beat every one of three or more players"),
)
FEATS = (SUPREME_PAIR, TWO_PAIRS, CLEAN_SWEEP)
SHOWED_SUPREME = Highlight(Deed.JACKPOT, SUPREME_NAME, Size.GREAT, Emblem.INGOT)
SHOWED_PAIR = Highlight(Deed.JACKPOT, cmsg("pai gow", "A pair"), Size.SMALL)
BANK_TOOK_ALL = Highlight(Deed.SWEEP, CLEAN_SWEEP.name)
BANK_PAID_ALL = Highlight(Deed.BUST, cmsg("pai gow", "The bank pays all"))
HIGHLIGHTS = (SHOWED_SUPREME, SHOWED_PAIR, BANK_TOOK_ALL, BANK_PAID_ALL)
_FEWEST_SWEPT = 3

_VERDICTS = {1: cmsg("pai gow", "Won"), 0: cmsg("pai gow", "Push"), -1: cmsg("pai gow", "Lost")}


def arrange(setting: Setting) -> Move:
    high, low = setting
    return make("arrange", *high, *low)


class PaiGow(WallRound):
    # In `arrange`, the first two tiles are one hand and the last two the other.
    notation = ("bet N", "throw", "arrange TILE TILE TILE TILE")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.big = self.rules["game"] == "big"
        self.any_seven = self.rules["high_nine"] == "any_seven"
        self.answers = Answers()
        self.answers.ask(self.others(self.dealer))
        self.bets: dict[int, int] = {}
        # The hands that have been turned up, the high one first.
        self.shown: dict[int, tuple[TilePair, ...]] = {}

    def to_act(self) -> tuple[int, ...]:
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

    def last_deficit(self, seat: int) -> int:
        """How far the seat is behind the leader, if this is its last chance to bet."""
        hands_after = self.rules.number("hands") - self.start.number - 1
        banks_next = self.after(self.dealer) == seat
        scores = self.start.scores
        return max(scores) - scores[seat] if hands_after <= banks_next else 0

    def candidates(self, seat: int) -> Iterator[Move]:
        if self.dealt:
            yield from map(arrange, self.settings(seat))
        elif self.bets:
            yield THROW
        else:
            yield from (make("bet", amount) for amount in BETS)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if self.dealt:
            if move.verb != "arrange":
                return msg("Set your four tiles as two hands")
            return self.hands[seat].lacks(move.tiles)
        if self.bets:
            return None if move == THROW else msg("The bets are in: throw the dice")
        if move.verb != "bet" or move.number not in BETS:
            return msg("Bet from 10 to 100 chips, in tens")
        return None

    def apply(self, seat: int, move: Move) -> None:
        if move == THROW:
            self._deal()
            return
        self.answers.give(seat, move)
        if self.answers.waiting:
            return
        if self.dealt:
            # The answers stay where they are, so that each seat still sees its own setting.
            given = self.answers.given.items()
            self._show_down({s: set_as(way.tiles, self.any_seven) for s, way in given if way})
            return
        for bettor, bet in self.answers.collect().items():
            self.bets[bettor] = bet.number
            line = cmsg("pai gow", "{who} bet {chips}", who=Who(bettor), chips=bet.number)
            self.note(line, sound="chip")

    def _deal(self) -> None:
        self.throw_and_take(4 if self.big else 2)
        if self.big:
            self.answers.ask(self.clockwise(self.eldest))
        else:
            self.beat(Hold.READ)
            self._show_down({seat: ((hand[0], hand[1]),) for seat, hand in enumerate(self.hands)})

    def outcome(self, seat: int) -> int:
        """1, 0 or -1, for a player whose hands are shown, as the banker's are."""
        won = [
            worth(own, self.any_seven) > worth(bankers, self.any_seven)
            for own, bankers in zip(self.shown[seat], self.shown[self.dealer], strict=True)
        ]
        return all(won) + any(won) - 1

    def verdict(self, seat: int) -> Message:
        return _VERDICTS[self.outcome(seat)]

    def _show_down(self, hands: dict[int, tuple[TilePair, ...]]) -> None:
        # The banker shows last, so that every bet hangs on the last tiles turned.
        for seat in self.clockwise(self.eldest):
            self._turn_over(seat, hands[seat])
        players = self.others(self.dealer)
        lines = [self._line(seat) for seat in players]
        takings = -sum(line.points or 0 for line in lines)
        text = msg("Banker: {hands}", hands=self.names(hands[self.dealer]))
        outcomes = {self.outcome(seat) for seat in players}
        if len(players) >= _FEWEST_SWEPT and outcomes == {-1}:
            self.achieve(self.dealer, CLEAN_SWEEP)
            self.report(BANK_TOOK_ALL, self.dealer, players)
        elif len(players) >= _FEWEST_SWEPT and outcomes == {1}:
            self.report(BANK_PAID_ALL, self.dealer)
        lines.insert(0, Line(self.dealer, text, takings))
        self.result = itemised(self.players, _headline(takings), lines)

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

    def _line(self, seat: int) -> Line:
        pairs = zip(self.shown[seat], self.shown[self.dealer], strict=True)
        text = tuple(self._comparison(own, bankers) for own, bankers in pairs)
        return Line(seat, verbatim(text), self.outcome(seat) * self.bets[seat])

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


def _headline(takings: int) -> Message:
    if takings > 0:
        return nmsg("The banker took in {n} chip", "The banker took in {n} chips", takings)
    if takings < 0:
        return nmsg("The banker paid out {n} chip", "The banker paid out {n} chips", -takings)
    return msg("The banker broke even")
