"""What there is to say for and against a card in Gong Zhu."""

from collections.abc import Iterable, Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Who, cmsg, msg
from tablegui.core.moves import Move
from tablegui.core.pieces import CLUBS, DIAMONDS, HEARTS, Card
from tablegui.games.cards.gong_zhu.position import DOUBLER, GOAT, SCORING_CARDS
from tablegui.games.cards.gong_zhu.rules import GongZhu
from tablegui.games.mechanics.penalties.hints import (
    PenaltySight,
    of_dodging,
    of_sweeps,
    of_the_queen,
)

_HEARTS = frozenset(card for card in SCORING_CARDS if card.suit == HEARTS)


def facts(round: GongZhu, seat: int, move: Move) -> Iterator[Fact]:
    sight = PenaltySight(round, seat, move.card)

    def cost(cards: Iterable[Card]) -> int:
        """What they would take off the seat's score as it stands."""
        return round.worth(round.taken[seat]) - round.worth([*round.taken[seat], *cards])

    # Once the tables are turned, the pig and the goat are no longer what these facts take them for.
    if round.turned:
        yield from _of_turned_tables(sight, cost(sight.pot))
        return
    yield from of_sweeps(sight, _HEARTS, cmsg("goal", "taking every heart"))
    yield from _of_the_goat(sight)
    yield from of_the_queen(sight)
    yield from _of_the_doubler(round, sight)
    bad = [card for card in round.scoring(sight.out) if card not in (GOAT, DOUBLER)]
    yield from of_dodging(sight, cost(sight.pot), -round.worth(_HEARTS & {move.card}), bad)


def _of_turned_tables(sight: PenaltySight, cost: int) -> Iterator[Fact]:
    if sight.heads and cost < 0:
        yield merit(msg("With the tables turned, this trick is worth {gain} to you", gain=-cost))
    if sight.heads and cost > 0:
        yield drawback(msg("With the tables turned, this trick costs you {cost}", cost=cost), cost)


def _of_the_goat(sight: PenaltySight) -> Iterator[Fact]:
    card = sight.card
    if GOAT in sight.pot and sight.is_sure:
        yield merit(msg("It wins the goat"))
    if GOAT in sight.round.trick and sight.heads and not sight.is_sure:
        yield merit(msg("It tries for the goat"), sight.height)
    if GOAT in sight.pot and not sight.heads:
        yield drawback(msg("It lets someone else have the goat"))
    if card == GOAT and sight.heads and not sight.is_sure:
        yield drawback(msg("A higher diamond is still out, and could take the goat"))
    if card.suit != DIAMONDS:
        return
    if GOAT in sight.out and card > GOAT and sight.exposed:
        yield merit(msg("The goat is still out, and may have to fall on it"))
    if GOAT in sight.out and card > GOAT and not sight.exposed:
        yield drawback(msg("It spends a diamond that could catch the goat"))
    hunters_out = any(each.suit == DIAMONDS and each > GOAT for each in sight.out)
    if GOAT in sight.hand and card != GOAT and hunters_out and not sight.round.plays:
        yield merit(msg("It may draw out the diamonds that could catch your goat"))


def _of_the_doubler(round: GongZhu, sight: PenaltySight) -> Iterator[Fact]:
    taken, card = round.taken[sight.seat], sight.card
    if card == DOUBLER and not sight.heads:
        winner = round.winning().seat
        if (score := round.worth([*round.taken[winner], *round.scoring(round.trick)])) < 0:
            words = msg(
                "It may double the {loss} points that {who} is down", loss=-score, who=Who(winner)
            )
            yield merit(words)
    if sight.pot == [DOUBLER] and sight.heads and not taken:
        yield merit(msg("The doubler earns 50 if you take nothing else"))
    if DOUBLER in sight.pot and sight.heads and round.worth([*taken, *sight.pot]) > 0 and taken:
        yield merit(msg("The doubler would double your gain"))
    catches = DOUBLER in sight.out and card.suit == CLUBS and card > DOUBLER and sight.exposed
    if catches and (score := round.worth(taken)) < 0:
        yield drawback(
            msg(
                "The doubler could fall on it, and double the {loss} that you are down", loss=-score
            )
        )
