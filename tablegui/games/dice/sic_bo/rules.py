"""Sic Bo: everyone bets at once on three dice that the house shakes under a cover."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.options import Topic, rounds_option, yes_no
from tablegui.core.pieces import Die
from tablegui.core.piles import Pile, faces_of
from tablegui.core.results import Feat, Line, itemised
from tablegui.core.round import Hold, Round, Start
from tablegui.games.dice.sic_bo.boxes import BOXES, BY_ID, Box, Kind, is_triple, verdict
from tablegui.games.mechanics.dice import THROW, Faces

STARTING_CHIPS = 1000
CHIPS = (10, 50, 100)
DICE = 3
THROWS_LISTED = 10
# Chips could otherwise go on and off for ever.
MOST_TAKE_BACKS = 200
_MOST_WINS_ITEMISED = 2

REPEAT = Move("repeat")
CLEAR = Move("clear")

OPTIONS = (
    yes_no(
        "triples_lose",
        msg("A triple loses Big and Small"),
        msg("If on, three alike lose both Big and Small, whatever their total."),
        default=True,
        topic=Topic.SCORING,
    ),
    rounds_option(10),
)
CALLED_TRIPLE = Feat("sic-bo-triple", msg("Called the Triple"), msg("Win a bet on a triple"))
BIG_BET = Highlight(Deed.DARE, cmsg("sic bo", "High roller"), Size.SMALL)
BIG_WIN = Highlight(Deed.HAUL, cmsg("sic bo", "A fine haul"), emblem=Emblem.INGOT)
LOST_TO_A_TRIPLE = Highlight(
    Deed.STUCK, cmsg("sic bo", "A triple takes all"), emblem=Emblem.LEOPARD
)
WON_ON_A_TRIPLE = Highlight(Deed.JACKPOT, CALLED_TRIPLE.name, Size.GREAT, Emblem.LEOPARD)
HIGHLIGHTS = (BIG_BET, BIG_WIN, LOST_TO_A_TRIPLE, WON_ON_A_TRIPLE)
# A stake or a gain of so many chips turns heads.
_HANDSOME = 300

Bets = tuple[tuple[Box, int], ...]


@dataclass(frozen=True)
class Past:
    throws: tuple[Faces, ...]
    # What each seat staked when it last did.
    bets: tuple[Bets, ...]


def bet(box: Box, chip: int) -> Move:
    return make("bet", box.id, chip)


@cache
def remove(box: Box) -> Move:
    return make("remove", box.id)


def box_of(move: Move) -> Box:
    return BY_ID[move.words[0]]


_BETS = {chip: tuple(bet(box, chip) for box in BOXES) for chip in CHIPS}


class SicBo(Round):
    # `throw` closes a seat's betting; the dice are shaken once every seat has played it.
    notation = ("bet WORD N", "remove WORD", "repeat", "clear", "throw")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.triples_lose = self.rules.flag("triples_lose")
        self.past = start.carry if isinstance(start.carry, Past) else Past((), ((),) * self.players)
        self.cup: Pile[Die] = Pile("cup")
        self.bets: list[dict[Box, int]] = [{} for _ in range(self.players)]
        self.take_backs = [0] * self.players
        self.betting = tuple(seat for seat, chips in enumerate(start.scores) if chips)
        self.paid = False

    def begin(self) -> None:
        self.note(msg("Place your bets"))

    def to_act(self) -> tuple[int, ...]:
        return self.betting

    @property
    def throws_to_come(self) -> int:
        """After this one."""
        return self.rules.number("rounds") - self.start.number - 1

    def behind(self, seat: int) -> int:
        """How far the seat trails the best rival; alone, its own starting stack."""
        rivals = [self.start.scores[other] for other in self.others(seat)]
        return max(rivals, default=STARTING_CHIPS) - self.start.scores[seat]

    def staked(self, seat: int) -> int:
        return sum(self.bets[seat].values())

    def free_chips(self, seat: int) -> int:
        return self.start.scores[seat] - self.staked(seat)

    def gain(self, seat: int, faces: Faces) -> int:
        bets = self.bets[seat].items()
        return sum(stake * box.gain(faces, self.triples_lose) for box, stake in bets)

    def candidates(self, seat: int) -> Iterator[Move]:
        yield from (THROW, REPEAT, CLEAR)
        yield from map(remove, self.bets[seat])
        for bets in _BETS.values():
            yield from bets

    def legal(self, seat: int) -> Sequence[Move]:
        """A chip may go on every box or on none, so one bet answers for all fifty."""
        kinds = [
            (THROW,),
            (REPEAT,),
            (CLEAR,),
            tuple(map(remove, self.bets[seat])),
            *_BETS.values(),
        ]
        allowed = (moves for moves in kinds if moves and self.refusal(seat, moves[0]) is None)
        return [move for moves in allowed for move in moves]

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move.words and move.words[0] not in BY_ID:
            return msg("The layout has no box called {name}", name=move.words[0])
        match move.verb:
            case "bet" if move.number not in CHIPS:
                return msg("Chips are worth 10, 50 or 100")
            case "bet" if move.number > self.free_chips(seat):
                return msg("You have only {chips} left to stake", chips=self.free_chips(seat))
            case "repeat":
                return self._refuse_repeat(seat)
            case "remove" if box_of(move) not in self.bets[seat]:
                return msg("You have no chips on that box")
            case "clear" if not self.bets[seat]:
                return msg("You have no chips on the layout")
            case "remove" | "clear" if self.take_backs[seat] >= MOST_TAKE_BACKS:
                return msg("The house has waited long enough: these bets stand")
        return None

    def _refuse_repeat(self, seat: int) -> Message | None:
        last = self.past.bets[seat]
        if not last:
            return msg("You have no earlier bets to repeat")
        if sum(stake for _, stake in last) > self.free_chips(seat):
            return msg("You have only {chips} left to stake", chips=self.free_chips(seat))
        return None

    def apply(self, seat: int, move: Move) -> None:
        match move.verb:
            case "bet":
                self._place(seat, box_of(move), move.number)
            case "repeat":
                for box, stake in self.past.bets[seat]:
                    self._place(seat, box, stake)
            case "remove":
                self._take_back(seat, self.bets[seat].pop(box_of(move)))
            case "clear":
                self._take_back(seat, self.staked(seat))
                self.bets[seat] = {}
            case _:
                self._close(seat)

    def _place(self, seat: int, box: Box, stake: int) -> None:
        self.bets[seat][box] = self.bets[seat].get(box, 0) + stake
        line = msg("{who} put {stake} on {box}", who=Who(seat), stake=stake, box=box.name)
        self.note(line, sound="chip")

    def _take_back(self, seat: int, stake: int) -> None:
        self.take_backs[seat] += 1
        self.note(msg("{who} took back {stake}", who=Who(seat), stake=stake), sound="chip")

    def _close(self, seat: int) -> None:
        self.betting = tuple(other for other in self.betting if other != seat)
        if self.bets[seat]:
            self.note(msg("{who} staked {stake} in all", who=Who(seat), stake=self.staked(seat)))
            if self.staked(seat) >= _HANDSOME:
                self.report(BIG_BET, seat)
        else:
            self.note(msg("{who} sat this throw out", who=Who(seat)))
        if not self.betting:
            self._shake()

    def _shake(self) -> None:
        # The house has no seat, so the seats take turns to make its calls.
        self.say(self.dealer, cmsg("sic bo", "No more bets!"))
        self.beat(Hold.GLANCE)
        self.throw(self.cup, DICE)
        self.beat(Hold.GLANCE)
        self.turn_up(self.cup)
        faces = tuple(sorted(faces_of(self.cup)))
        dice = tuple(map(Die, faces))
        headline = msg("The dice showed {dice}: {verdict}", dice=dice, verdict=verdict(faces))
        self.note(headline)
        self.say(self.dealer, verdict(faces))
        self.past = replace(self.past, throws=(*self.past.throws, faces)[-THROWS_LISTED:])
        self.beat(Hold.READ)
        self._pay(faces)
        lines = [line for seat in range(self.players) for line in self._lines(seat, faces)]
        result = itemised(self.players, headline, lines)
        bets = (tuple(self.bets[s].items()) or self.past.bets[s] for s in range(self.players))
        past = replace(self.past, bets=tuple(bets))
        all_broke = sum(self.start.scores) + sum(result.scores) == 0
        self.result = replace(
            result, carry=past, match_winners=self.clockwise(0) if all_broke else ()
        )

    def _wins(self, seat: int, faces: Faces) -> dict[Box, int]:
        """The seat's winning boxes, each with how many times its stake it pays."""
        gains = {box: box.gain(faces, self.triples_lose) for box in self.bets[seat]}
        return {box: times for box, times in gains.items() if times > 0}

    def _pay(self, faces: Faces) -> None:
        self.paid = True
        gains = [self.gain(seat, faces) for seat in range(self.players)]
        for seat, gain in enumerate(gains):
            if gain > 0:
                self.note(msg("{who} won {chips} chips", who=Who(seat), chips=gain), sound="chip")
        callers = [seat for seat in range(self.players) if self._called_triple(seat, faces)]
        for seat in callers:
            self.achieve(seat, CALLED_TRIPLE)
        if callers:
            self.report(WON_ON_A_TRIPLE, max(callers, key=gains.__getitem__))
        elif max(gains) >= _HANDSOME:
            self.report(BIG_WIN, gains.index(max(gains)))
        elif is_triple(faces) and self.triples_lose and min(gains) < 0:
            # Once is enough: the leopard goes to whoever lost the most.
            self.report(LOST_TO_A_TRIPLE, gains.index(min(gains)))
        self.beat(Hold.STUDY)

    def _called_triple(self, seat: int, faces: Faces) -> bool:
        return any(box.kind in (Kind.TRIPLE, Kind.ANY_TRIPLE) for box in self._wins(seat, faces))

    def _lines(self, seat: int, faces: Faces) -> Iterator[Line]:
        bets, wins = self.bets[seat], self._wins(seat, faces)
        if wins:
            items = tuple(
                msg("{box}: {stake} × {odds}", box=box.name, stake=bets[box], odds=times)
                for box, times in wins.items()
            )
            text = msg("Won {bets}", bets=items)
            if len(wins) > _MOST_WINS_ITEMISED:
                text = nmsg("Won on {n} box", "Won on {n} boxes", len(wins))
            yield Line(seat, text, sum(bets[box] * times for box, times in wins.items()))
        if lost := [box for box in bets if box not in wins]:
            text = msg("Lost on {box}", box=lost[0].name)
            if len(lost) > 1:
                text = nmsg("Lost on {n} box", "Lost on {n} boxes", len(lost))
            yield Line(seat, text, -sum(bets[box] for box in lost))
        if not bets:
            yield Line(seat, msg("No bet") if self.start.scores[seat] else msg("No chips left"))
