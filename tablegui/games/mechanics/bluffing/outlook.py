"""Weighs each move of a bluffing game by the answers it may get, and the hands those leave."""

from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile
from random import Random

from tablegui.core.moves import Move
from tablegui.core.pieces import Card
from tablegui.core.strategy import Effort, Rated
from tablegui.games.mechanics.bluffing.claims import natural_number
from tablegui.games.mechanics.bluffing.doubt import Answers, Doubt, Offer
from tablegui.games.mechanics.bluffing.plays import is_brazen, of_rank, ranks_held, spare_first
from tablegui.games.mechanics.bluffing.rules import CHALLENGE, Bluffing
from tablegui.games.mechanics.bluffing.standing import Scene, standing
from tablegui.games.mechanics.bluffing.weights import Weights
from tablegui.search.reckoner import Reckoner, among_sound

# Moves this close in value are mixed, so that `hard` can't be read.
VARIETY = 0.004
# How far off any value may be. A lie or a challenge also rests on a guess at another's mind.
_ERROR, _ERROR_OF_A_GUESS = 0.02, 0.05


class Outlook(Reckoner[Bluffing]):
    def __init__(
        self, round: Bluffing, seat: int, keen: bool = True, weights: Weights | None = None
    ) -> None:
        super().__init__(round, seat)
        self._keen, self._weights = keen, weights
        self._answers: dict[tuple[Offer, bool, int], Answers] = {}
        self._standings: dict[Scene, float] = {}

    @cached_property
    def doubt(self) -> Doubt:
        return Doubt(self.round, self.seat, self._keen, self._weights)

    def contenders(self) -> list[Move]:
        round, seat = self.round, self.seat
        moves = round.answers_open()
        if round.only_doubting:
            return moves
        if free := round.free_moves(seat):
            return free
        jokers = [card for card in round.hands[seat] if card.joker]
        for number in [round.number] if round.number else ranks_held(round, seat):
            true, spare = of_rank(round, seat, number), spare_first(round, seat, number)
            for size in range(1, round.most_cards + 1):
                if size >= len(true):
                    moves.append(round.play_of((true + spare)[:size], number))
                if spare:
                    moves.append(round.play_of(spare[:size], number))
            if jokers and spare and len(true) < round.most_cards:
                moves.append(round.play_of([*true, jokers[0]], number))
        return list(dict.fromkeys(moves))

    def sound_moves(self) -> list[Move] | None:
        round, hand = self.round, self.round.hands[self.seat]
        if round.disproved_by(self.seat) or round.has_the_last_word(self.seat):
            return [CHALLENGE]
        if round.only_doubting:
            return None
        free = round.free_moves(self.seat)
        rest = [card for card in hand if not any(card in move.cards for move in free)]
        number = round.number or natural_number(rest)
        if len(rest) <= round.most_cards and round.is_true(rest, number):
            return free or [round.play_of(rest, number)]
        return None

    def pick(self, variety: float, rng: Random) -> Move:
        moves = among_sound(self.contenders(), self.sound_moves())
        if len(moves) == 1:
            return moves[0]
        return max(moves, key=lambda move: self.value(move) + rng.uniform(0, variety))

    def rate(self, effort: Effort) -> list[Rated]:
        moves = [move for move in self.contenders() if not is_brazen(self.round, self.seat, move)]
        rated = self.compare(among_sound(moves, self.sound_moves()), effort)
        return sorted(rated, key=lambda each: effort.rng.uniform(0, VARIETY) - each.value)

    def compare(self, moves: Sequence[Move], effort: Effort) -> list[Rated]:
        def error(move: Move) -> float:
            guesses = move == CHALLENGE or (move.verb == "play" and self.round.lies(move))
            return _ERROR_OF_A_GUESS if guesses else _ERROR

        return [Rated(move, self.value(move), error(move)) for move in moves]

    def value(self, move: Move) -> float:
        round = self.round
        if move.verb == "discard":
            # It leaves every other move still to be made.
            following = round.copy()
            following.apply(self.seat, move)
            if following.result:
                return 1
            outlook = Outlook(following, self.seat, self._keen, self._weights)
            return max(map(outlook.value, outlook.contenders()))
        if move.verb == "play":
            offer = self.doubt.own_offer(round.claimed(move), len(move.cards))
            return self._answered(offer, round.lies(move), move.cards)
        offer, chance = self.doubt.open_offer, self.doubt.lie_chance
        if move == CHALLENGE:
            false, true = (self._tested(offer, lie, (), self.seat) for lie in (True, False))
        else:
            false, true = (self._answered(offer, lie, ()) for lie in (True, False))
        return chance * false + (1 - chance) * true

    def _answered(self, offer: Offer, lie: bool, shed: Sequence[Card]) -> float:
        """The value once the offer has been put to the seats that are yet to speak."""
        round, claim = self.round, offer.claim
        called = round.following(claim.number)
        value, still_open = 0.0, 1.0
        for other, answers in self._speakers(offer, lie, own=bool(shed)):
            if answers.challenge:
                value += still_open * answers.challenge * self._tested(offer, lie, shed, other)
            if answers.play:
                fewer = -min(1, len(round.hands[other]) - 1)
                turn = round.after(other), False, round.following(called)
                value += still_open * answers.play * self._standing(shed, other, fewer, *turn)
            still_open *= answers.let_go
        onward = claim.seat, True, round.led_after_passes(called)
        if round.doubts.asked:
            # The turns are all still to come, the seat's own among them.
            onward = round.after(claim.seat), False, called
        return value + still_open * self._standing(shed, claim.seat, 0, *onward)

    def _speakers(self, offer: Offer, lie: bool, own: bool) -> list[tuple[int, Answers]]:
        """Where all are asked at once, every challenge comes before any play."""
        round = self.round
        later = takewhile(lambda other: other != offer.claim.seat, round.others(self.seat))
        speakers = [(other, self._answers_of(offer, lie, other)) for other in later]
        if not round.asks_all:
            return speakers
        doubts = [(other, answers.when_asked()) for other, answers in speakers]
        turns = [(other, answers.in_turn()) for other, answers in speakers]
        if own:
            return doubts + turns
        return doubts if round.doubts.asked else turns

    def _tested(self, offer: Offer, lie: bool, shed: Sequence[Card], doubter: int) -> float:
        claim = offer.claim
        taker, leader = (claim.seat, doubter) if lie else (doubter, claim.seat)
        stake = offer.stake
        if taker == self.seat:
            shed, stake = (), stake - len(shed)
        return self._standing(shed, taker, stake, leader, True, self.round.led_after(claim, lie))

    def _answers_of(self, offer: Offer, lie: bool, other: int) -> Answers:
        if (offer, lie, other) not in self._answers:
            self._answers[offer, lie, other] = self.doubt.answers(offer, lie, other)
        return self._answers[offer, lie, other]

    def _standing(
        self,
        shed: Sequence[Card],
        taker: int,
        taken: int,
        mover: int,
        leads: bool,
        called: int | None,
    ) -> float:
        """Once the seat has shed some cards, and `taker` has so many more."""
        round, seat = self.round, self.seat
        kept = [card for card in round.hands[seat].pieces if card not in shed]
        ranks = [card.number for card in kept if not card.joker]
        held = [len(hand) for hand in round.hands]
        held[seat] = len(kept)
        held[taker] += taken
        jokers = len(kept) - len(ranks)
        scene = Scene(tuple(held), mover, leads, called, frozenset(ranks), len(kept), jokers)
        if scene not in self._standings:
            self._standings[scene] = standing(round, seat, scene, self.doubt.weights)
        return self._standings[scene]
