"""Opponents for Sevens: open the rows that you need, and shut those that the others need."""

from functools import cached_property
from random import Random

from tablegui.core.files import fitted
from tablegui.core.moves import Move
from tablegui.core.strategy import Strategy
from tablegui.games.cards.sevens.clues import Reading, Walk
from tablegui.games.cards.sevens.policy import for_all_down, policy_for, threats
from tablegui.games.cards.sevens.position import SevensPosition
from tablegui.games.cards.sevens.rules import Sevens
from tablegui.games.mechanics.card_bits import BIT
from tablegui.search.knowledge import Knowledge
from tablegui.search.position import OVER
from tablegui.search.sampler import Clues, Deal, Sampler

# A late playout is short and has more hanging on it, so effort is shared out in cards played.
_CARDS_A_MOVE = 36_000
_FEWEST_CARDS = 16
_MOST_MOVES = 6
# A card that is lost anyway goes down first, unless another clearly gains: so many points.
_LOST_FIRST = 1
# With no more cards than this in all the hands, the ending is solved.
HORIZON = 8


class SevensKnowledge(Knowledge[Sevens, SevensPosition, int]):
    first_cut = 160

    def __init__(self, round: Sevens, seat: int) -> None:
        super().__init__(round, seat)
        self._policy = policy_for(round.rows)
        self._others = round.others(seat)

    def clues(self) -> Clues:
        """The homes are the others' hands, and then their face-down piles."""
        round = self.round
        piles = [each[other] for each in (round.hands, round.face_down) for other in self._others]
        odds = {
            BIT[card]: {
                home: 0 for home, pile in enumerate(piles) if not round.could_hold(pile, card)
            }
            for card in round.unseen(self.seat)
        }
        return Clues(list(odds), list(map(len, piles)), odds)

    def sampler(self, rng: Random) -> Walk:
        round, signs = self.round, fitted("sevens")["signs"]
        readings = [Reading(round.rows, round.turns_of(other), signs) for other in self._others]
        return Walk(Sampler(self.clues(), rng).deal(), readings, rng)

    def position(self, deal: Deal, rng: Random) -> SevensPosition:
        position, others = self._known.copy(), self._others
        for home, other in enumerate(others):
            position.hands[other] = sum(deal[home])
            position.down[other] = sum(deal[len(others) + home])
        return position

    def step_for(self, move: Move) -> int:
        return BIT[move.card]

    def policy(self, position: SevensPosition, rng: Random) -> int:
        return self._policy.choose(position, rng)

    def play_out(self, position: SevensPosition, move: Move, rng: Random) -> None:
        play, choose = position.play, self._policy.choose
        play(BIT[move.card])
        while position.to_act != OVER:
            play(choose(position, rng))

    def playouts(self, choices: int) -> int:
        cards = max(sum(map(len, self.round.hands)), _FEWEST_CARDS)
        # Where suits close, a merit depends on the whole row, and is seldom one met before.
        slowness = 2 if self.round.terms.closing else 1
        return _CARDS_A_MOVE // (cards * slowness) * min(choices, 4)

    def contenders(self) -> list[Move]:
        position, seat, lost = self._known, self.seat, self.round.lost_cards(self.seat)
        hand, dead = position.hands[seat], position.rows.cut_off(lost)
        stage = self._policy.stages[not position.down[seat]][hand.bit_count()]

        def merit(card: int) -> float:
            return _LOST_FIRST if card & dead else stage.merit(card, hand, position.laid, lost)

        cards = sorted(self._policy.worth_weighing(position), key=merit, reverse=True)[:_MOST_MOVES]
        if position.may_go_all_down(seat) and not hand & position.fitting:
            nearest = [card for _, card in threats(position)[:2]]
            cards = [*nearest, *cards] if for_all_down(position) else [*cards, *nearest]
        moves = {BIT[move.card]: move for move in self.round.legal(seat)}
        return [moves[card] for card in dict.fromkeys(cards)]

    def near_the_end(self) -> bool:
        return sum(map(len, self.round.hands)) <= HORIZON

    def seen(self, step: int) -> int:
        """A card that goes face down can't be told from one that is laid without the layout, so
        the seat is taken to see nothing. That proves less, and never too much.
        """
        return 0

    @cached_property
    def _known(self) -> SevensPosition:
        return self.round.position()


def _normal(round: Sevens, seat: int, rng: Random) -> Move:
    return SevensKnowledge(round, seat).contenders()[0]


def _easy(round: Sevens, seat: int, rng: Random) -> Move:
    """Plays whatever fits, and puts the lowest card down."""
    moves = round.legal(seat)
    if moves[0].verb == "play":
        return rng.choice(moves)
    return min(moves, key=lambda move: round.rows.number[BIT[move.card]])


STRATEGY = Strategy(_normal, _easy, search=SevensKnowledge)
