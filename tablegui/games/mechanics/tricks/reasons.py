"""What a card does in its trick, in a sentence for a hint."""

from tablegui.core.messages import Message, msg
from tablegui.core.pieces import Card
from tablegui.games.mechanics.tricks.round import TrickRound


def _is_master(round: TrickRound, seat: int, card: Card) -> bool:
    others = [*round.unseen(seat), *(c for s in round.others(seat) for c in round.hands[s])]
    return not any(round.suit_of(each) == round.suit_of(card) and each > card for each in others)


def is_last(round: TrickRound) -> bool:
    return len(round.plays) == round.players - 1


def plain_reason(round: TrickRound, seat: int, card: Card) -> Message:
    suit = round.suit_of(card)
    if card.joker and round.would_head(card):
        if _is_master(round, seat, card):
            return msg("Nothing can beat this")
        return msg("Only the big joker can beat this")
    if not round.plays:
        if _is_master(round, seat, card):
            return msg("No higher {suit} is still out", suit=suit)
        if suit == round.trumps:
            return msg("Draws trumps from the other hands")
        if len(round.holding(seat, suit)) == 1:
            return msg("Empties your {suit}, so you won't have to follow it", suit=suit)
        return msg("Higher {suit} are still out, so someone else may take the lead", suit=suit)
    if not round.would_head(card):
        return msg("Gets rid of {card} without winning the trick", card=card)
    if is_last(round):
        return msg("You play last, so this wins the trick and the lead")
    if suit != round.led:
        return msg("You have no {suit}, so a trump heads the trick", suit=round.led)
    return msg("Heads the trick for now: those after you must beat it or let it win")
