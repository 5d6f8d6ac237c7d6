"""Chinese Poker: everyone arranges three rows in secret, then all are compared."""

from collections.abc import Iterator
from dataclasses import replace

from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.moves import Move
from tablegui.core.pieces import DECK, Card
from tablegui.core.piles import Pile, private_piles
from tablegui.core.results import Feat, Line
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import Answers
from tablegui.games.cards.chinese_poker.arrangements import (
    ARRANGE_FORM,
    HAND_SIZE,
    LegalMoves,
    arranging,
)
from tablegui.games.cards.chinese_poker.duels import MIDDLE_FULL_HOUSE, Duel, describe
from tablegui.games.cards.chinese_poker.options import payments_by, specials_by
from tablegui.games.cards.chinese_poker.rows import (
    ROW_NAMES,
    ROWS,
    Rows,
    for_show,
    row_name,
    split,
    strength,
    strengths,
)
from tablegui.games.cards.chinese_poker.specials import DRAGONS, Special, is_dragon, special_of
from tablegui.games.mechanics.winners import highest_wins

DECLARE = Move("declare")

DRAGON_FEAT = Feat(
    "dragon", msg("Dragon"), msg("Be dealt one card of every rank in Chinese Poker.")
)
HOME_RUN = Feat(
    "home-run", msg("Home run"), msg("Win every row against every opponent in Chinese Poker.")
)
SHOT = Highlight(Deed.STRIKE, cmsg("rows", "Sweep!"))
MONSTER = Highlight(Deed.BOMB, cmsg("rows", "A monster!"))
HIT_A_HOME_RUN = Highlight(Deed.SWEEP, HOME_RUN.name, Size.GREAT)
FULL_MIDDLE = Highlight(Deed.HAUL, msg("Middle full house"), Size.SMALL)
DECLARED = Highlight(Deed.JACKPOT, cmsg("rows", "A special hand!"))
DEALT = {each: Highlight(Deed.JACKPOT, each.name, Size.GREAT, Emblem.DRAGON) for each in DRAGONS}
HIGHLIGHTS = (SHOT, MONSTER, FULL_MIDDLE, DECLARED, HIT_A_HOME_RUN, *DEALT.values())


class ChinesePoker(Round):
    notation = (ARRANGE_FORM, "declare")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.wheel_second = self.rules["wheel"] == "second"
        self.payments = payments_by(self.rules, self.players)
        self.stock = self.new_pack("stock", DECK)
        self.hands: list[Pile[Card]] = private_piles("hand", self.players)
        # By row, then seat. The cards come here when all are ready.
        self.rows: list[list[Pile[Card]]] = [
            private_piles(name, self.players, ordered=True) for name in ("front", "middle", "back")
        ]
        self.answers = Answers()
        self.specials: dict[int, Special] = {}
        self.rows_shown = 0

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands), HAND_SIZE)
        for seat, hand in enumerate(self.hands):
            if is_dragon(hand.pieces) and (dragon := self.declarable(seat)):
                self.specials[seat] = dragon
                self.say(seat, dragon.name)
        self.answers.ask(tuple(self._comparing()))
        if not self.answers.waiting:
            self._show_down()

    def to_act(self) -> tuple[int, ...]:
        return self.answers.waiting

    def declarable(self, seat: int) -> Special | None:
        found = self._special_in(self.hands[seat])
        return found[0] if found else None

    def _special_in(self, hand: Pile[Card]) -> tuple[Special, Rows] | None:
        return special_of(hand.pieces, specials_by(self.rules))

    def candidates(self, seat: int) -> LegalMoves:
        extras = (DECLARE,) if self.declarable(seat) else ()
        return LegalMoves(tuple(self.hands[seat]), self.wheel_second, extras)

    def legal(self, seat: int) -> LegalMoves:
        return self.candidates(seat)

    def canonical(self, move: Move) -> Move:
        return arranging(split(move.cards)) if move.verb == "arrange" else move

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move != DECLARE:
            return self.hands[seat].lacks(move.cards) or self.foul(split(move.cards))
        if not self.rules.flag("special_hands"):
            return msg("This table doesn't play special hands")
        return None if self.declarable(seat) else msg("Your cards make no special hand")

    def foul(self, rows: Rows) -> Message | None:
        front, middle, back = strengths(rows, self.wheel_second)
        front_name, middle_name, back_name = map(row_name, rows)
        if front > middle:
            return msg(
                "Foul: the front ({front}) beats the middle ({middle})",
                front=front_name,
                middle=middle_name,
            )
        if middle > back:
            return msg(
                "Foul: the middle ({middle}) beats the back ({back})",
                middle=middle_name,
                back=back_name,
            )
        return None

    def apply(self, seat: int, move: Move) -> None:
        self.answers.give(seat, move)
        self.note(msg("{who} finished arranging", who=Who(seat)))
        if not self.answers.waiting:
            self._show_down()

    def _comparing(self) -> list[int]:
        return [seat for seat in range(self.players) if seat not in self.specials]

    def _strength(self, row: int, seat: int) -> int:
        return strength(sorted(self.rows[row][seat]), self.wheel_second)

    def row_points(self, row: int, seat: int) -> int:
        """What a row that has been shown wins from all the others, bonuses included."""
        own = self._strength(row, seat)
        others = (self._strength(row, each) for each in self._comparing() if each != seat)
        return sum(self.payments.row_points(row, own, other) for other in others)

    def _show_down(self) -> None:
        answers = self.answers.collect()
        for seat, hand in enumerate(self.hands):
            if answers.get(seat, DECLARE) == DECLARE and (found := self._special_in(hand)):
                self.specials[seat], rows = found
            else:
                rows = tuple(map(for_show, split(answers[seat].cards)))
            for row in ROWS:
                self.move(rows[row], hand, self.rows[row][seat])
        self.beat(Hold.GLANCE)
        for seat, special in self.specials.items():
            for row in ROWS:
                self.turn_up(self.rows[row][seat])
            if special in DRAGONS:
                self.achieve(seat, DRAGON_FEAT)
            else:
                self.say(seat, special.name)
            self.report(DEALT.get(special, DECLARED), seat)
            self.note(msg("{who} declared: {hand}", who=Who(seat), hand=special.name))
            self.beat(Hold.STUDY)
        if len(self._comparing()) > 1:
            for row in ROWS:
                self._reveal(row)
        else:
            self._show_unopposed()
        self._settle()

    def _show_unopposed(self) -> None:
        """Rows that have none to meet win nothing, so they are turned up all at once."""
        for seat in self._comparing():
            for row in ROWS:
                self.turn_up(self.rows[row][seat])

    def _reveal(self, row: int) -> None:
        for seat in self._comparing():
            pile = self.rows[row][seat]
            self.turn_up(pile)
            text = msg(
                "{who} · {row}: {cards}", who=Who(seat), row=ROW_NAMES[row], cards=tuple(pile)
            )
            self.note(text)
        self.rows_shown += 1
        strongest = max(self._comparing(), key=lambda seat: self._strength(row, seat))
        if bonus := self.payments.bonus(row, self._strength(row, strongest)):
            self.report(FULL_MIDDLE if bonus == MIDDLE_FULL_HOUSE else MONSTER, strongest)
        self.beat(Hold.STUDY)

    def _settle(self) -> None:
        hands = {seat: [self._strength(row, seat) for row in ROWS] for seat in self._comparing()}
        duel = self.payments.duel
        duels = {
            (seat, other): duel(hands[seat], hands[other]) for seat in hands for other in hands
        }
        home_run = None
        for seat in hands:
            swept = [other for other in hands if duels[seat, other].sweep > 0]
            self._shoot(seat, swept)
            if len(swept) == self.players - 1 and self.payments.home_runs:
                home_run = seat
                self.achieve(seat, HOME_RUN)
                self.report(HIT_A_HOME_RUN, seat, swept)
                self.beat(Hold.READ)
        lines = [
            line for seat in range(self.players) for line in self._lines(seat, duels, home_run)
        ]
        result = highest_wins(self.players, lines)
        if home_run is not None:
            result = replace(result, headline=msg("{who} hit a home run", who=Who(home_run)))
        self.result = result

    def _shoot(self, seat: int, swept: list[int]) -> None:
        """One shot at a time, so that it is plain who is hit."""
        if swept:
            others = tuple(map(Who, swept))
            self.note(msg("{who} won every row against {others}", who=Who(seat), others=others))
        for other in swept:
            self.report(SHOT, seat, [other])
            self.beat(Hold.READ)

    def _lines(
        self, seat: int, duels: dict[tuple[int, int], Duel], home_run: int | None
    ) -> Iterator[Line]:
        """One for each opponent."""
        for other in self.others(seat):
            if met := duels.get((seat, other)):
                doubled = home_run in (seat, other)
                how, points = describe(met, doubled), met.points(doubled)
            else:
                how, points = self._by_specials(seat, other)
            yield Line(seat, msg("v {who}: {how}", who=Who(other), how=how), points)

    def _by_specials(self, seat: int, other: int) -> tuple[Message, int]:
        own, theirs = (self.specials.get(each) for each in (seat, other))
        if own and (not theirs or own.points > theirs.points):
            return own.name, own.points
        assert theirs
        if own and own.points == theirs.points:
            return msg("tied with {hand}", hand=theirs.name), 0
        return msg("paid for {hand}", hand=theirs.name), -theirs.points
