"""A play as people name it and lay it down."""

from tablegui.core.messages import Message, cmsg
from tablegui.core.pieces import ACE, JACK, KING, QUEEN, Card, rank_label
from tablegui.games.mechanics.climbing.cardset import RANK_AT, TWOS, Ranking, of_rank
from tablegui.games.mechanics.climbing.plays import RUNS, Kind, Play

KIND_NAMES = {
    Kind.SINGLE: cmsg("climbing", "Single"),
    Kind.PAIR: cmsg("climbing", "Pair"),
    Kind.TRIPLE: cmsg("climbing", "Triple"),
    Kind.PAIR_RUN: cmsg("climbing", "Run of pairs"),
    Kind.STRAIGHT: cmsg("climbing", "Straight"),
    Kind.FLUSH: cmsg("climbing", "Flush"),
    Kind.FULL_HOUSE: cmsg("climbing", "Full house"),
    Kind.TRIPLE_WITH_PAIR: cmsg("climbing", "Triple with a pair"),
    Kind.PLANE: cmsg("climbing", "Plane"),
    Kind.WINGED_PLANE: cmsg("climbing", "Plane with pairs"),
    Kind.FOUR_WITH_CARD: cmsg("climbing", "Four of a kind"),
    Kind.FOUR: cmsg("climbing", "Bomb"),
    Kind.STRAIGHT_FLUSH: cmsg("climbing", "Straight flush"),
}

_PLURALS = {
    JACK: cmsg("climbing", "jacks"),
    QUEEN: cmsg("climbing", "queens"),
    KING: cmsg("climbing", "kings"),
    ACE: cmsg("climbing", "aces"),
}

_SEQUENCES = (*RUNS, Kind.PAIR_RUN, Kind.PLANE, Kind.WINGED_PLANE)
# In Chinese these follow their rank, and the smaller sets go before it.
_RANK_FIRST = (Kind.FULL_HOUSE, Kind.FOUR_WITH_CARD, Kind.FOUR)


def laid_out(play: Play, ranking: Ranking) -> tuple[Card, ...]:
    """A straight in its run, and what is attached last."""
    cards = ranking.cards_of(play.cards)
    if play.kind in RUNS and of_rank(play.cards, TWOS):
        return tuple(sorted(cards, key=lambda card: card.number))
    return tuple(sorted(cards, key=lambda card: -sum(each.rank == card.rank for each in cards)))


def ranks_name(place: int) -> Message:
    rank = RANK_AT[place]
    return _PLURALS.get(rank) or cmsg("climbing", "{rank}s", rank=rank)


def play_name(play: Play, ranking: Ranking) -> Message:
    kind = KIND_NAMES[play.kind]
    if play.kind in (Kind.SINGLE, Kind.FLUSH):
        return cmsg("climbing", "{kind}, {card}", kind=kind, card=ranking.best(play.cards))
    if play.kind in _RANK_FIRST:
        return cmsg("large set", "{kind}, {ranks}", kind=kind, ranks=ranks_name(play.place))
    if play.kind not in _SEQUENCES:
        return cmsg("climbing", "{kind}, {ranks}", kind=kind, ranks=ranks_name(play.place))
    ranks = [rank_label(card.rank) for card in laid_out(play, ranking)]
    if play.size == 5:
        a, b, c, d, e = ranks
        return cmsg("climbing", "{kind}, {a}-{b}-{c}-{d}-{e}", kind=kind, a=a, b=b, c=c, d=d, e=e)
    high = rank_label(RANK_AT[play.place])
    return cmsg("climbing", "{kind}, {low} to {high}", kind=kind, low=ranks[0], high=high)
