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
    if play.kind is Kind.SINGLE:
        return cmsg("climbing", "Single {card}", card=ranking.best(play.cards))
    if play.kind is Kind.FLUSH:
        return cmsg("climbing", "Flush to {card}", card=ranking.best(play.cards))
    if play.kind not in _SEQUENCES:
        return _set_name(play.kind, ranks_name(play.place))
    kind = KIND_NAMES[play.kind]
    ranks = [rank_label(card.rank) for card in laid_out(play, ranking)]
    if play.size == 5:
        a, b, c, d, e = ranks
        return cmsg("climbing", "{kind} {a}-{b}-{c}-{d}-{e}", kind=kind, a=a, b=b, c=c, d=d, e=e)
    high = rank_label(RANK_AT[play.place])
    return cmsg("climbing", "{kind} from {low} to {high}", kind=kind, low=ranks[0], high=high)


def _set_name(kind: Kind, ranks: Message) -> Message:
    return {
        Kind.PAIR: cmsg("climbing", "Pair of {ranks}", ranks=ranks),
        Kind.TRIPLE: cmsg("climbing", "Three {ranks}", ranks=ranks),
        Kind.TRIPLE_WITH_PAIR: cmsg("climbing", "Three {ranks} with a pair", ranks=ranks),
        Kind.FULL_HOUSE: cmsg("climbing", "Full house of {ranks}", ranks=ranks),
        Kind.FOUR_WITH_CARD: cmsg("climbing", "Four {ranks}", ranks=ranks),
        Kind.FOUR: cmsg("climbing", "Bomb of {ranks}", ranks=ranks),
    }[kind]
