"""Where the unseen cards of a climbing game lie, going by each player's plays and passes."""

from tablegui.games.mechanics.card_bits import each_bit
from tablegui.games.mechanics.climbing import heuristics
from tablegui.games.mechanics.climbing.cardset import CardSet
from tablegui.games.mechanics.climbing.contest import Contest
from tablegui.games.mechanics.climbing.plays import Play
from tablegui.games.mechanics.climbing.round import Climbing
from tablegui.search.sampler import Clues

# How likely a turn is that the rules of thumb would not have made, or the rules forbid.
_ODD_TURN = 0.06
_FORBIDDEN_PASS = 0.001


def clues_of(round: Climbing) -> Clues:
    ladder, contest = round.ladder, round.contest
    known = [round.held(seat) for seat in range(round.players)]
    turns: list[list[tuple[Contest, Play | None]]] = [[] for _ in known]
    # The latest first, since short hands are quickest to judge. The opening may have been forced.
    for before, play in list(round.past())[:0:-1]:
        turns[before.turn].append((before, play))
    odd_pass = _FORBIDDEN_PASS if ladder.must_beat else _ODD_TURN

    def fit(seat: int, guessed: CardSet, needed: float) -> float:
        likelihood, hand = 1.0, known[seat] + guessed
        for before, play in turns[seat]:
            hand |= play.cards if play else 0
            expected = heuristics.choose(ladder, before, hand)
            if not play:
                if expected:
                    likelihood *= odd_pass
            elif not expected or expected.line != play.line or expected.place != play.place:
                likelihood *= _ODD_TURN
            if likelihood < needed:
                break
        return likelihood

    gaps = [size - hand.bit_count() for size, hand in zip(contest.sizes, known, strict=True)]
    unseen = list(each_bit(contest.in_play ^ sum(known)))
    lacking = round.shown_to_lack()
    odds = {card: {seat: 0.0 for seat, cards in lacking.items() if cards & card} for card in unseen}
    return Clues(unseen, gaps, odds, fit)
