"""A move's name in Gong Zhu, and what there is to say for and against it."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, aim, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import PASS, Move
from tablegui.core.pieces import CLUBS, HEARTS, Card
from tablegui.games.cards.gong_zhu.exposure import backing, is_backed
from tablegui.games.cards.gong_zhu.rules import KEEP_HIDDEN, GongZhu
from tablegui.games.cards.gong_zhu.scoring import DOUBLER, GOAT, HEART_ACE, PIG, SCORING_CARDS
from tablegui.games.mechanics.penalties.hints import (
    PenaltySight,
    of_dodging,
    of_the_prize,
    of_the_queen,
)
from tablegui.games.mechanics.penalties.search import SWEEP
from tablegui.games.mechanics.penalties.sweep_hints import Sweep
from tablegui.games.mechanics.tricks.holdings import card_of, cards_in, hand_of, pick_of

_HEARTS = frozenset(card for card in SCORING_CARDS if card.suit == HEARTS)
_UNBACKED = {
    PIG: msg("With so few low spades the pig may be driven out, and cost you 200"),
    GOAT: msg("Higher diamonds are out, and their holders would know where the goat is"),
    DOUBLER: msg("With so few low clubs you may be left with the doubler, at four times"),
    HEART_ACE: msg("With so few low hearts you may win some yourself, at double the cost"),
}


def move_name(round: GongZhu, seat: int, move: Move) -> Message:
    if move.verb == "expose":
        return cmsg("gong zhu", "Expose {cards}", cards=move.cards)
    return KEEP_HIDDEN if move == PASS else plain_name(round, seat, move)


def facts(round: GongZhu, seat: int, move: Move) -> Iterator[Fact]:
    if not round.in_play:
        yield from _of_exposing(round, seat, move)
        return
    sight = PenaltySight(round, seat, move.card)
    # Once the tables are turned, the pig and the goat are no longer what these facts take them for.
    if round.turned:
        yield from _of_turned_tables(sight, sight.cost)
        return
    sweep = Sweep(sight, _HEARTS, cmsg("goal", "taking every heart"), move.verb == SWEEP)
    yield from sweep.facts()
    if sweep.aim:
        return
    yield from of_the_prize(sight, cmsg("prize", "the goat"))
    yield from _of_a_bar(round, sight)
    yield from of_the_queen(sight)
    yield from _of_the_doubler(round, sight)
    yield from _of_a_forced_win(round, sight)
    bad = [card for card in round.scoring(sight.out) if card not in (GOAT, DOUBLER)]
    yield from of_dodging(sight, -round.worth(_HEARTS & {move.card}), bad)


def _of_exposing(round: GongZhu, seat: int, move: Move) -> Iterator[Fact]:
    hand = hand_of(round.hands[seat])
    if move.verb == SWEEP and move.cards:
        yield aim(msg("It raises the stakes, since you mean to take every heart"))
    for card in move.cards:
        if is_backed(card, hand, round.players):
            suit, _ = pick_of(card)
            backers = tuple(card_of((suit, each)) for each in cards_in(backing(card, hand)))
            yield merit(_backed(card, backers))
        else:
            yield drawback(_UNBACKED[card])
    if not move.cards:
        yield merit(msg("It doubles nothing, and gives nothing away about your hand"))


def _backed(card: Card, cards: tuple[Card, ...]) -> Message:
    if card == PIG:
        return msg("With {cards} to guard it, the pig should cost someone else 200", cards=cards)
    if card == GOAT:
        return msg("With {cards} you should win the goat yourself, for 200", cards=cards)
    if card == DOUBLER:
        return msg("With {cards} to duck with, you can wait to give the doubler away", cards=cards)
    return msg("With {cards} to duck with, the doubled hearts should go to others", cards=cards)


def _of_a_bar(round: GongZhu, sight: PenaltySight) -> Iterator[Fact]:
    for card in (PIG, DOUBLER):
        is_above = sight.card.suit == card.suit and sight.card > card
        if is_above and sight.exposed and card in sight.out and card in round.barred:
            words = msg(
                "{card} is exposed and must sit out this trick, unless it is its holder's last "
                "{suit}, so play high now",
                card=card,
                suit=card.suit,
            )
            yield merit(words, sight.height)


def _of_a_forced_win(round: GongZhu, sight: PenaltySight) -> Iterator[Fact]:
    hearts = round.holding(sight.seat, HEARTS)
    if sight.wins and sight.suit == HEARTS and all(map(round.would_head, hearts)):
        worths = [round.worth([card]) for card in hearts]
        if round.worth([sight.card]) == max(worths) > min(worths):
            yield aim(msg("You can't help winning this trick, and this heart costs you least"))


def _of_turned_tables(sight: PenaltySight, cost: int) -> Iterator[Fact]:
    if sight.heads and cost < 0:
        yield merit(msg("With the tables turned, this trick is worth {gain} to you", gain=-cost))
    if sight.heads and cost > 0:
        yield drawback(msg("With the tables turned, this trick costs you {cost}", cost=cost), cost)


def _of_the_doubler(round: GongZhu, sight: PenaltySight) -> Iterator[Fact]:
    taken, card = round.taken[sight.seat], sight.card
    if card == DOUBLER and not sight.heads:
        winner = round.winning().seat
        theirs = [*round.taken[winner], *round.scoring(round.trick)]
        if (score := round.worth(theirs)) < 0:
            words = msg(
                "It may turn the {loss} points that {who} is down into {more}",
                loss=-score,
                who=Who(winner),
                more=-round.worth([*theirs, card]),
            )
            yield merit(words)
        if round.worth(taken) <= 0:
            yield merit(msg("It leaves the doubler to someone else"))
    if sight.pot == [DOUBLER] and sight.heads and not taken:
        points = round.worth(sight.pot)
        yield merit(msg("The doubler earns {points} if you take nothing else", points=points))
    if DOUBLER in sight.pot and sight.heads and round.worth([*taken, *sight.pot]) > 0 and taken:
        yield merit(msg("The doubler would multiply your gain"))
    catches = card.suit == CLUBS and card > DOUBLER and sight.may_catch(DOUBLER)
    if catches and (score := round.worth(taken)) < 0:
        yield drawback(
            msg("The doubler could fall on it, and you are {loss} down already", loss=-score)
        )
