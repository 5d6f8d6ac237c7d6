"""`hard`: deals the unseen cards in ways that explain the play so far, and plays them out."""

from collections.abc import Sequence
from random import Random

from tablegui.core.moves import Move
from tablegui.core.strategy import Effort, Rated, lead, race
from tablegui.games.cards.climbing import thumb
from tablegui.games.cards.climbing.cardset import CardSet, each_card, highest
from tablegui.games.cards.climbing.choices import choices
from tablegui.games.cards.climbing.contest import Contest
from tablegui.games.cards.climbing.plays import BOMBS, Ladder, Play
from tablegui.games.cards.climbing.round import Climbing, move_for

PLAYOUTS = 700
_MOST_PLAYS = 9
# Each deal is the last one after so many tries at swapping two cards.
_SWAPS = 5
_FIRST_SWAPS = 60
# How many of a player's latest turns are explained, and how likely one is that the rules of
# thumb would not have made.
_TURNS_READ = 4
_ODD_PASS = 0.15
_ODD_PLAY = 0.4


def usual_play(round: Climbing, seat: int) -> Play | None:
    hand = round.held(seat)
    play = thumb.choose(round.ladder, round.contest, hand)
    if play and round.required & ~play.cards:
        return next(each for each in round.ladder.plan(hand).plays if each.cards & round.required)
    return play


def contenders(round: Climbing, seat: int) -> list[Play | None]:
    """The plays worth weighing, the usual one first."""
    ladder, hand, top = round.ladder, round.held(seat), round.contest.top
    offers = choices(round, seat)
    found = [usual_play(round, seat), *offers[:_MOST_PLAYS]]
    found += [play for play in offers if play.line == BOMBS or play.cards == hand][:2]
    best = ladder.classify(highest(hand))
    if best and not round.required and (best.beats(top) if top else 1 in round.contest.sizes):
        found.append(best)
    if top and not (ladder.must_beat and offers):
        found.append(None)
    return list(dict.fromkeys(found))


def play_out(
    ladder: Ladder, contest: Contest, hands: list[CardSet], dealt: Sequence[int], play: Play | None
) -> list[int]:
    """Everyone's score after this play, if all follow the rules of thumb from there."""
    contest, hands = contest.copy(), hands.copy()
    while True:
        if play:
            seat = contest.turn
            hands[seat] ^= play.cards
            if not hands[seat]:
                break
        contest.advance(play)
        play = thumb.choose(ladder, contest, hands[contest.turn])
    players = len(hands)
    scores = [-ladder.penalty(left, size, players) for left, size in zip(hands, dealt, strict=True)]
    scores[seat] = -sum(scores)
    return scores


class Guesser:
    """Walks among the possible deals, staying longest on those that explain the others' turns."""

    def __init__(self, round: Climbing, seat: int, rng: Random) -> None:
        self.ladder, self.in_play, self.rng = round.ladder, round.contest.in_play, rng
        self.hands = [round.held(each) for each in range(round.players)]
        self.turns: list[list[tuple[Contest, Play | None]]] = [[] for _ in self.hands]
        for before, play in list(round.past())[1:]:
            self.turns[before.turn].append((before, play))
        self.unknown = list(each_card(self.in_play ^ sum(self.hands)))
        self.owners = [
            each
            for each, hand in enumerate(self.hands)
            for _ in range(round.contest.sizes[each] - hand.bit_count())
        ]
        rng.shuffle(self.unknown)
        for owner, card in zip(self.owners, self.unknown, strict=True):
            self.hands[owner] |= card
        self.fits = [self._fit(each, hand) for each, hand in enumerate(self.hands)]
        self.walk(_FIRST_SWAPS)

    def _fit(self, seat: int, hand: CardSet) -> float:
        """How likely the seat's latest turns were, if this is what it has left."""
        likelihood = 1.0
        for before, play in self.turns[seat][: -_TURNS_READ - 1 : -1]:
            hand |= play.cards if play else 0
            expected = thumb.choose(self.ladder, before, hand)
            if not play:
                likelihood *= _ODD_PASS if expected else 1
            elif not expected or (expected.line, expected.place) != (play.line, play.place):
                likelihood *= _ODD_PLAY
        return likelihood

    def walk(self, swaps: int) -> None:
        unknown, hands, fits, rng = self.unknown, self.hands, self.fits, self.rng
        if len(set(self.owners)) < 2:
            return
        while swaps:
            first, second = rng.randrange(len(unknown)), rng.randrange(len(unknown))
            one, other = self.owners[first], self.owners[second]
            if one == other:
                continue
            swaps -= 1
            both = unknown[first] | unknown[second]
            fit, other_fit = (
                self._fit(one, hands[one] ^ both),
                self._fit(other, hands[other] ^ both),
            )
            if fit * other_fit >= rng.random() * fits[one] * fits[other]:
                unknown[first], unknown[second] = unknown[second], unknown[first]
                hands[one] ^= both
                hands[other] ^= both
                fits[one], fits[other] = fit, other_fit


def rate(round: Climbing, seat: int, effort: Effort) -> list[Rated]:
    plays = {move_for(play): play for play in contenders(round, seat)}
    guesser = Guesser(round, seat, effort.rng)
    ladder, contest, dealt = round.ladder, round.contest, round.opening.sizes

    def trial(moves: Sequence[Move]) -> list[float]:
        guesser.walk(_SWAPS)
        hands = guesser.hands
        return [lead(play_out(ladder, contest, hands, dealt, plays[move]), seat) for move in moves]

    return race(list(plays), trial, PLAYOUTS, effort)
