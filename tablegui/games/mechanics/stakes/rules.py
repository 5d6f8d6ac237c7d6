"""Everyone but the banker bets at once, and each bet is then settled with the banker alone."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import IntEnum

from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moments import Deed, Highlight
from tablegui.core.moves import Move, make
from tablegui.core.results import Line, itemised
from tablegui.core.round import Round, Start
from tablegui.core.state import Answers

STARTING_CHIPS = 1000
BETS = range(10, 101, 10)
# In a match of the usual length.
TURNS_OF_THE_BANK = 2

BANK_TOOK_ALL = Highlight(Deed.SWEEP, cmsg("stakes", "Clean Sweep"))
BANK_PAID_ALL = Highlight(Deed.BUST, cmsg("stakes", "The bank pays all"))
BANK_HIGHLIGHTS = (BANK_TOOK_ALL, BANK_PAID_ALL)
_FEWEST_SWEPT = 3

BETS_ARE_IN = msg("The bets are in: throw the dice")


class Outcome(IntEnum):
    """Of a player's bet: so many times the stake."""

    LOST = -1
    PUSH = 0
    WON = 1
    DOUBLE = 2


def bet(chips: int) -> Move:
    return make("bet", chips)


class Staking(Round):
    """The dealer is the banker. A round that doesn't `call_for_bets` is played without chips."""

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        # The bets while they are still secret.
        self.offers = Answers()
        self.bets: dict[int, int] = {}
        self.outcomes: dict[int, Outcome] = {}

    # The round once the bets are in, as `to_act`, `candidates`, `refusal` and `apply` would say.

    def to_play(self) -> tuple[int, ...]:
        return (self.turn,)

    @abstractmethod
    def plays(self, seat: int) -> Iterable[Move]: ...

    @abstractmethod
    def refuse_play(self, seat: int, move: Move) -> Message | None: ...

    @abstractmethod
    def play(self, seat: int, move: Move) -> None: ...

    # Betting

    def call_for_bets(self) -> None:
        self.offers.ask(self.others(self.dealer))

    @property
    def betting(self) -> bool:
        return bool(self.offers.asked)

    def behind(self, seat: int) -> int:
        """How far the seat trails the best of the others. Below 0 it leads."""
        scores = self.start.scores
        return max(scores[other] for other in self.others(seat)) - scores[seat]

    @property
    def rounds_left(self) -> int:
        """Counting this one."""
        return self.rules.number("hands" if "hands" in self.rules else "rounds") - self.start.number

    def bets_left(self, seat: int) -> int:
        """Counting this round's."""
        until_it_banks = (seat - self.dealer) % self.players
        return self.rounds_left - len(range(until_it_banks, self.rounds_left, self.players))

    def last_deficit(self, seat: int) -> int:
        """How far the seat is behind the leader, if this is its last chance to bet."""
        return max(0, self.behind(seat)) if self.bets_left(seat) == 1 else 0

    def to_act(self) -> tuple[int, ...]:
        return self.offers.waiting or self.to_play()

    def candidates(self, seat: int) -> Iterable[Move]:
        return map(bet, BETS) if self.betting else self.plays(seat)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if not self.betting:
            return self.refuse_play(seat, move)
        if move.verb != "bet":
            return msg("Place your bet first")
        return None if move.number in BETS else msg("Bet from 10 to 100 chips, in tens")

    def apply(self, seat: int, move: Move) -> None:
        if not self.betting:
            self.play(seat, move)
            return
        self.offers.give(seat, move)
        if self.offers.waiting:
            return
        for player, offer in self.offers.collect().items():
            self.bets[player] = offer.number
            line = cmsg("stakes", "{who} bet {chips}", who=Who(player), chips=offer.number)
            self.note(line, sound="chip")

    # Settling

    def gain(self, seat: int) -> int:
        return self.outcomes[seat] * self.bets[seat]

    def decide(self, seat: int, outcome: Outcome) -> None:
        self.outcomes[seat] = outcome
        who, chips = Who(seat), abs(self.gain(seat))
        lines = {
            Outcome.LOST: msg("{who} lost {chips} to the banker", who=who, chips=chips),
            Outcome.PUSH: msg("{who} pushed, and kept the stake", who=who),
            Outcome.WON: msg("{who} won {chips} from the banker", who=who, chips=chips),
            Outcome.DOUBLE: msg("{who} won double from the banker: {chips}", who=who, chips=chips),
        }
        self.note(lines[outcome])

    def settle(
        self, bankers_hand: Message, reasons: Mapping[int, Message], outright: bool = False
    ) -> Highlight | None:
        """Ends the round once every bet is decided, and returns any sweep that it reported.

        `outright` is whether the banker's hand decided them all by itself.
        """
        players = self.others(self.dealer)
        sweep = self._sweep() if outright or len(players) >= _FEWEST_SWEPT else None
        if sweep:
            self.report(sweep, self.dealer, players if sweep is BANK_TOOK_ALL else ())
        takings = -sum(map(self.gain, players))
        lines = [Line(self.dealer, msg("Banker: {hands}", hands=bankers_hand), takings)]
        lines += [Line(seat, reasons[seat], self.gain(seat)) for seat in players]
        result = itemised(self.players, _headline(Who(self.dealer), takings, sweep), lines)
        self.result = replace(result, banker=self.dealer)
        return sweep

    def _sweep(self) -> Highlight | None:
        if max(self.outcomes.values()) is Outcome.LOST:
            return BANK_TOOK_ALL
        return BANK_PAID_ALL if min(self.outcomes.values()) >= Outcome.WON else None


def _headline(who: Who, takings: int, sweep: Highlight | None) -> Message:
    if sweep is BANK_TOOK_ALL:
        return msg("{who} took every stake: {chips} chips", who=who, chips=takings)
    if sweep is BANK_PAID_ALL:
        return msg("{who} paid every stake: {chips} chips", who=who, chips=-takings)
    if takings > 0:
        return msg("{who} took in {chips} chips as banker", who=who, chips=takings)
    if takings < 0:
        return msg("{who} paid out {chips} chips as banker", who=who, chips=-takings)
    return msg("{who} broke even as banker", who=who)
