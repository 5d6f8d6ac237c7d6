"""A move's name in Page One, and what there is to say for and against it."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import Move
from tablegui.core.pieces import Card
from tablegui.games.cards.page_one.position import PENALTY
from tablegui.games.cards.page_one.rules import CALLS, DRAW, DRAW_WORD, PICK_UP_WORD, PageOne
from tablegui.games.cards.page_one.strategy import PageOneKnowledge
from tablegui.games.mechanics.card_bits import BIT, OF_SUIT

# With more higher cards out than this, a card is no real try for the trick.
_FEW_HIGHER = 4


def move_name(round: PageOne, seat: int, move: Move) -> Message:
    if move == DRAW:
        return PICK_UP_WORD if round.picks_up() else DRAW_WORD
    if move.words:
        call = CALLS[len(round.hands[seat])]
        return cmsg("move", "Call “{call}” and play {card}", call=call, card=move.card)
    if round.forgets(move):
        return cmsg("move", "Play {card} without calling", card=move.card)
    return plain_name(round, seat, move)


def facts(round: PageOne, seat: int, move: Move) -> Iterator[Fact]:
    if move == DRAW:
        return
    if round.forgets(move) and (cost := min(PENALTY, len(round.stock) + len(round.finished))):
        words = nmsg(
            "Without the call, this costs you {n} card",
            "Without the call, this costs you {n} cards",
            cost,
        )
        yield drawback(words)
        return
    if len(round.hands[seat]) == 1:
        yield merit(msg("It is your last card, and wins the hand"))
        return
    knowledge = PageOneKnowledge(round, seat)
    if knowledge.runs_out(BIT[move.card]):
        yield merit(msg("You can keep the lead from here until you are out"))
    if not round.led:
        yield from _of_the_suit(knowledge, move.card)
    yield from _of_the_rank(knowledge, move.card)


def _of_the_suit(knowledge: PageOneKnowledge, card: Card) -> Iterator[Fact]:
    round, suit = knowledge.round, card.suit
    others = round.others(knowledge.seat)
    lacking = [each for each in others if not knowledge.could_hold(each) & OF_SUIT[suit]]
    last_cards = [each for each in others if len(round.hands[each]) == 1 and each not in lacking]
    if last_cards:
        who = tuple(map(Who, last_cards))
        yield drawback(msg("{who} could go out on it, with one card left", who=who), len(who))
    if lacking:
        who = tuple(map(Who, lacking))
        words = msg("{who} can't have any {suit}, and would have to take cards", who=who, suit=suit)
        # It matters most against whoever is nearest to going out.
        yield merit(words, sum(1 / len(round.hands[each]) for each in lacking))
    if more := len(round.holding(knowledge.seat, suit)) - 1:
        words = nmsg(
            "You will still have {n} card of {suit} to follow with",
            "You will still have {n} cards of {suit} to follow with",
            more,
            suit=suit,
        )
        yield merit(words, more)


def _of_the_rank(knowledge: PageOneKnowledge, card: Card) -> Iterator[Fact]:
    known = knowledge.known
    heads, higher = BIT[card] > known.best, knowledge.higher_cards(BIT[card]).bit_count()
    suit = knowledge.round.holding(knowledge.seat, card.suit)
    if heads and not higher:
        yield merit(msg("Nothing that is still to come can beat it, so you lead next"))
    if heads and 0 < higher <= _FEW_HIGHER:
        words = nmsg(
            "It tries for the next lead: only {n} higher card is still out",
            "It tries for the next lead: only {n} higher cards are still out",
            higher,
        )
        yield merit(words, 1 / higher)
    if kept := tuple(each for each in suit if each > card):
        yield merit(msg("It keeps your {cards} to win a later trick", cards=kept), len(kept))
    if not heads and card != suit[0]:
        yield drawback(msg("It can't win the trick, and your {card} is lower", card=suit[0]))
    if heads and known.best and higher > _FEW_HIGHER:
        yield merit(msg("It heads the trick for now"), 1 / higher)
