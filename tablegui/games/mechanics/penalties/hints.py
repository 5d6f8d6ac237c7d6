"""What there is to say of a card in the games of penalties."""

from collections.abc import Iterator, Sequence
from typing import Any

from tablegui.core.facts import Fact, aim, drawback, merit
from tablegui.core.messages import Message, Who, msg, nmsg
from tablegui.core.pieces import HEARTS, SPADES, Card
from tablegui.games.mechanics.penalties.position import BLACK_QUEEN
from tablegui.games.mechanics.penalties.round import PenaltyRound
from tablegui.games.mechanics.tricks.hints import Sight, escaping, shedding

# A seat that alone has so many of the cards of a sweep is on its way to one.
LOOMING = 4


class PenaltySight(Sight):
    round: PenaltyRound[Any]

    def __init__(self, round: PenaltyRound[Any], seat: int, card: Card) -> None:
        super().__init__(round, seat, card)
        self.pot = round.scoring([*round.trick, card])
        self.is_sure = self.heads and not (self.behind and self.higher)


def of_sweeps(sight: PenaltySight, needed: frozenset[Card], goal: Message) -> Iterator[Fact]:
    """`goal` names the taking of all that is `needed`."""
    counts = [len(needed.intersection(pile)) for pile in sight.round.taken]
    most, own = max(counts), counts[sight.seat]
    if own == sum(counts):
        yield from _of_own_sweep(sight, own, goal)
    elif most == sum(counts) >= LOOMING:
        yield from _of_threat(sight, counts.index(most), bool(needed & {*sight.pot}), goal)


def _of_own_sweep(sight: PenaltySight, taken: int, goal: Message) -> Iterator[Fact]:
    tops = [
        card
        for card in sight.hand
        if not any(each.suit == card.suit and each > card for each in sight.out)
    ]
    is_strong = 3 * len(tops) >= len(sight.hand) and any(card.suit == HEARTS for card in tops)
    if sight.is_sure and (is_strong or taken >= LOOMING):
        yield aim(msg("It wins the trick, and you still have a chance of {goal}", goal=goal))


def _of_threat(sight: PenaltySight, collector: int, counts: bool, goal: Message) -> Iterator[Fact]:
    """`counts` is whether the trick holds a card that the collector needs."""
    round, who = sight.round, Who(collector)
    is_winning = bool(round.plays) and round.winning().seat == collector
    is_beaten = collector not in sight.behind and not is_winning
    if counts and not is_beaten and sight.is_sure:
        yield merit(msg("Winning this trick stops {who} from {goal}", who=who, goal=goal))
    if counts and is_winning and sight.heads and not sight.is_sure:
        yield merit(msg("It overtakes {who}, who is close to {goal}", who=who, goal=goal))
    if is_beaten and not sight.heads and sight.suit == HEARTS:
        yield merit(msg("A heart on this trick stops {who} from {goal}", who=who, goal=goal))
    if counts and is_winning and not sight.heads:
        yield drawback(
            msg("It leaves the trick to {who}, who is close to {goal}", who=who, goal=goal)
        )
    best = max(round.holding(sight.seat, HEARTS), default=None)
    could_stop = best and any(each.suit == HEARTS and each < best for each in sight.out)
    if best and could_stop and not is_beaten and not sight.heads and sight.card != best:
        words = msg(
            "It keeps {card} back, to stop {who} from {goal}", card=best, who=who, goal=goal
        )
        yield merit(words)


def of_the_queen(sight: PenaltySight) -> Iterator[Fact]:
    card, queen = sight.card, BLACK_QUEEN
    if card == queen and not sight.heads:
        yield merit(msg("It leaves {queen} to someone else", queen=queen))
    if sight.suit != SPADES:
        return
    is_out, leads = queen in sight.out, not sight.round.plays
    if is_out and card > queen and sight.exposed:
        yield drawback(msg("{queen} is still out, and could fall on it", queen=queen))
    if is_out and card > queen and not sight.exposed:
        yield merit(msg("It is a safe time to lose a spade that could catch {queen}", queen=queen))
    high = [each for each in sight.round.holding(sight.seat, SPADES) if each >= queen]
    is_about = is_out or queen in sight.hand
    if is_out and card < queen and leads and not high:
        yield merit(msg("A low spade can't win {queen}, and may drive it out", queen=queen))
    if is_about and card < queen and high and sight.round.led != SPADES:
        yield drawback(msg("It uses up a spade that guards your {cards}", cards=tuple(high)))


def of_dodging(
    sight: PenaltySight, cost: int, own_cost: int, bad: Sequence[Card]
) -> Iterator[Fact]:
    """Of the trick's `cost` with the card in it, and the card's own. `bad` are still out."""
    round, suit = sight.round, sight.suit
    if cost > 0 and sight.is_sure:
        words = nmsg(
            "It wins the trick, which costs you {n} point",
            "It wins the trick, which costs you {n} points",
            cost,
        )
        yield drawback(words, cost)
    if cost > 0 and sight.heads and not sight.is_sure and round.plays:
        words = nmsg(
            "Unless it is overtaken, it costs you {n} point",
            "Unless it is overtaken, it costs you {n} points",
            cost,
        )
        yield drawback(words, cost)
    if sight.heads and sight.lacking and bad and (sight.lower or not sight.higher):
        who = Who(sight.lacking[0])
        words = msg("No {suit} is left to {who}, who could throw points on it", suit=suit, who=who)
        yield drawback(words)
    if suit == round.led and not sight.heads and (cost > 0 or (sight.behind and bad)):
        yield merit(
            msg("It stays under {card}, so the trick can't be yours", card=round.winning().card)
        )
    if suit == HEARTS and own_cost and not sight.heads:
        words = nmsg(
            "It gives {n} point to whoever wins this trick",
            "It gives {n} points to whoever wins this trick",
            own_cost,
        )
        yield merit(words, own_cost)
    if sight.wins and not sight.pot:
        yield merit(msg("There are no points in this trick, so winning it costs nothing"))
    if sight.empties_suit:
        yield merit(
            msg("It is your last {suit}, so you can throw what you like on the next", suit=suit)
        )
    yield from shedding(sight)
    all_may_follow = not sight.lacking and sight.rivals > 2 * len(sight.behind)
    is_clean = (
        suit != HEARTS and not sight.pot and not (sight.card > BLACK_QUEEN and suit == SPADES)
    )
    if sight.exposed and all_may_follow and is_clean and sight.lower > sight.higher:
        words = msg(
            "With {out} {suit} still out all should follow, so it is a good time to play high",
            out=sight.rivals,
            suit=suit,
        )
        yield merit(words, sight.height)
    yield from escaping(sight)
    if suit != round.led and sight.held == 2 and sight.rivals > 2:
        yield merit(
            msg("It leaves you only one {suit}, so you will soon be out of them", suit=suit)
        )
    if not sight.exposed and sight.higher and not sight.lower:
        yield drawback(msg("It uses up a card that you could always duck with"))
